import { ALT, CTRL, characterKey, type Key, SHIFT } from '../../pc/keyboard.ts';
import type { Machine } from './machine.ts';

export const SHIFT_FLAGS = 0x417;
export const KEY_BUFFER = 15;
/** The scan codes of KEY(1) to KEY(14): F1 to F10, and the arrows. KEY(30) and KEY(31) are F11 and F12. */
const SCANS = [59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 72, 75, 77, 80];
const F11 = 87;

export function isKeyNumber(number: number): boolean {
  return (number >= 1 && number <= 25) || number === 30 || number === 31;
}

function numberOf({ code, cap, shifts }: Key): number {
  if (code !== 0 || shifts !== 0) return 0;
  return cap === F11 || cap === F11 + 1 ? 30 + cap - F11 : SCANS.indexOf(cap) + 1;
}

/** KEY 15 to KEY 25 define a key by its shift flags and its scan code. */
function definedNumbers({ keyTexts }: Machine, { cap, shifts }: Key): number[] {
  const isIt = (text: string): boolean => {
    const flags = text.charCodeAt(0);
    return text.charCodeAt(1) === cap && ((flags & (CTRL | ALT)) | (flags & 3 ? SHIFT : 0)) === shifts;
  };
  return [...keyTexts]
    .filter(([number, text]) => number >= 15 && number <= 25 && isIt(text))
    .map(([at]) => at);
}

/** A trapped key never reaches the keyboard's buffer. */
export function strikeKey(machine: Machine, key: Key): void {
  const { keys, events } = machine;
  const number = numberOf(key);
  machine.scanCode = key.cap;
  machine.memory.bytes[SHIFT_FLAGS] = key.shifts;
  machine.keysPressed += 1;
  if ([number, ...definedNumbers(machine, key)].some((each) => events.raise(each))) return;
  if (keys.length >= KEY_BUFFER) return;
  const text = machine.keyTexts.get(number);
  if (text) keys.push(...Array.from(text, (character) => characterKey(character.charCodeAt(0))));
  else keys.push(key);
}

export function releaseKey(machine: Machine): void {
  if (machine.scanCode > 0) machine.scanCode |= 0x80;
  machine.memory.bytes[SHIFT_FLAGS] &= ~(SHIFT | CTRL | ALT);
}
