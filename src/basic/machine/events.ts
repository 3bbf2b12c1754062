// ON KEY and ON TIMER.
import type { Key } from '../../pc/keyboard.ts';
import type { Machine, Trap } from './machine.ts';

export const TIMER_TRAP = 0;
const KEY_BUFFER = 15;
/** The scan codes of KEY(11) to KEY(14). */
const ARROWS = [72, 75, 77, 80];

export function trapFor({ traps }: Machine, number: number): Trap {
  const trap = traps.get(number) ?? { handler: -1, state: 'OFF', isPending: false, depth: 0 };
  traps.set(number, trap);
  return trap;
}

function isKeyOf({ keyTexts }: Machine, number: number, { code, scan }: Key): boolean {
  if (number <= 10) return code === 0 && scan === 58 + number;
  if (number <= 14) return code === 0 && scan === ARROWS[number - 11];
  // A key of the program's own is its shift flags and its scan code. Ctrl and Alt never come as input.
  const text = keyTexts.get(number) ?? '';
  return text.charCodeAt(1) === scan && (text.charCodeAt(0) & 0x0c) === 0;
}

export function trapsKeys({ traps }: Machine): boolean {
  return [...traps].some(([number, { state }]) => number !== TIMER_TRAP && state === 'ON');
}

/** A trapped key never reaches the keyboard's buffer. */
export function strikeKey(machine: Machine, key: Key): void {
  machine.scanCode = key.scan;
  machine.keysPressed += 1;
  const [, trap] =
    [...machine.traps].find(
      ([number, { state }]) => number !== TIMER_TRAP && state !== 'OFF' && isKeyOf(machine, number, key),
    ) ?? [];
  const text = key.code === 0 && key.scan >= 59 && key.scan <= 68 && machine.keyTexts.get(key.scan - 58);
  if (trap) {
    trap.isPending = true;
  } else if (text) {
    machine.keys.push(...Array.from(text, (character) => ({ code: character.charCodeAt(0), scan: 0 })));
  } else if (machine.keys.length < KEY_BUFFER) {
    machine.keys.push(key);
  }
}

/** The trap whose handler should run now, if there is one. */
export function dueTrap(machine: Machine): Trap | undefined {
  const timer = machine.traps.get(TIMER_TRAP);
  if (timer && timer.state !== 'OFF' && machine.ticks >= machine.timerDue) {
    timer.isPending = true;
    machine.timerDue = machine.ticks + machine.timerTicks;
  }
  if (machine.failedAt !== null) return undefined;
  return [...machine.traps.values()].find(
    ({ isPending, state, handler, depth }) => isPending && state === 'ON' && handler >= 0 && depth === 0,
  );
}
