import { text } from '../compile/code.ts';
import { illegal, unsupported } from '../errors.ts';
import { TIMER_TRAP, trapFor } from '../machine/events.ts';
import type { Machine } from '../machine/machine.ts';
import { type Args, type Functions, integer, type Statements, within } from './args.ts';

function switchTrap(machine: Machine, number: number, state: string): void {
  const trap = trapFor(machine, number);
  if (number === TIMER_TRAP && trap.state === 'OFF') machine.timerDue = machine.ticks + machine.timerTicks;
  trap.state = state;
  trap.isPending &&= state !== 'OFF';
}

/** KEY ON shows the function keys' texts in the last row. */
function showKeyTexts({ console, video, keyTexts }: Machine, isOn: boolean): void {
  const row = console.rowsOf(video.rows, video.rows);
  const labels = Array.from({ length: video.columns / 8 }, (_, at) =>
    `${at + 1}${(keyTexts.get(at + 1) ?? '').replaceAll('\r', '\x1b').slice(0, 6)}`.padEnd(8).slice(0, 8),
  );
  for (const [at, character] of [...labels.join('')].entries()) {
    const isText = isOn && at % 8 >= (at < 72 ? 1 : 2) && at % 8 < (at < 72 ? 7 : 8);
    row.set([isOn ? character.charCodeAt(0) : 32, isText ? 0x70 : console.attribute], 2 * at);
  }
}

/** A device that is not there never fires, so only switching its trap on is refused. */
function absentDevice(name: string): (args: Args) => void {
  return (args) => {
    args.rest(args.code);
    args.run(() => args.words[0] !== 'ON' || unsupported(`${name} ON`));
  };
}

function noJoystick(args: Args): ReturnType<typeof integer> {
  const which = args.int();
  return integer(() => within(which(), 0, 7) && 0);
}

export const KEY_FUNCTIONS: Functions = {
  INKEY$({ machine, compiler: { pc } }) {
    return text(() => {
      const key = machine.keys.shift();
      if (key) machine.memory.changes += 1;
      else machine.ask(pc);
      return !key ? '' : key.code === 0 ? String.fromCharCode(0, key.scan) : String.fromCharCode(key.code);
    });
  },
  STICK: noJoystick,
  STRIG: noJoystick,
};

export const KEY_STATEMENTS: Statements = {
  KEY(args) {
    const number = args.int();
    const value = args.text();
    args.run(() =>
      args.machine.keyTexts.set(
        number() >= 11 && number() <= 14 ? illegal() : within(number(), 1, 31),
        value().slice(0, 15),
      ),
    );
  },
  'KEY switch'(args) {
    const { machine, words } = args;
    const list = (): string[] =>
      Array.from(
        { length: 12 },
        (_, at) => `${`F${at + 1}`.padEnd(4)}${machine.keyTexts.get(at < 10 ? at + 1 : at + 20) ?? ''}\r`,
      );
    args.run(() =>
      words[0] === 'LIST' ? machine.console.write(list().join('')) : showKeyTexts(machine, words[0] === 'ON'),
    );
  },
  'KEY() switch'(args) {
    const get = args.int();
    args.run(() => {
      const number = within(get(), 0, 31);
      for (let key = number || 1; key <= (number || 31); key++) switchTrap(args.machine, key, args.words[0]);
    });
  },
  'TIMER switch': (args) => args.run(() => switchTrap(args.machine, TIMER_TRAP, args.words[0])),
  'PLAY switch': absentDevice('PLAY'),
  'PEN switch': absentDevice('PEN'),
  'COM() switch': absentDevice('COM'),
  'STRIG switch': (args) => args.run(() => undefined),
  'STRIG() switch': absentDevice('STRIG'),
};
