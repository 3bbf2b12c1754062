// The keyboard, and the statements that switch events on and off.
import { illegal, unsupported, within } from '../../errors.ts';
import type { Event } from '../../machine/events.ts';
import { isKeyNumber } from '../../machine/keys.ts';
import type { Machine } from '../../machine/machine.ts';
import { type Functions, numberOf, type Statements, statement, stringOf } from '../builtin.ts';

const FUNCTION_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 30, 31];
const ALL_KEYS = Array.from({ length: 32 }, (_, number) => number).filter(isKeyNumber);
const LONGEST_KEY_TEXT = 15;

function switchTrap({ events }: Machine, event: Event, state: string): void {
  if (state === 'ON' || state === 'OFF' || state === 'STOP') events.switch(event, state);
}

export function showKeyTexts({ console, keyTexts, memory, clock }: Machine, isOn: boolean): void {
  const labels = FUNCTION_KEYS.map((number) => (keyTexts.get(number) ?? '').replaceAll('\r', '\x1b'));
  console.keyLabels = isOn ? labels : null;
  console.clearLastRow();
  clock.spend(console.width);
  memory.changes += 1;
}

function listKeyTexts({ console, keyTexts, memory }: Machine): void {
  for (const [at, number] of FUNCTION_KEYS.entries()) {
    console.write(`${`F${at + 1}`.padEnd(4)}${keyTexts.get(number) ?? ''}\r`);
  }
  memory.changes += 1;
}

/** A device that is not there never fires, so only switching its trap on is refused. */
function absentDevice(name: string): Statements[string] {
  return statement(['text', 'int?'], (_, state) => state === 'ON' && unsupported(`${name} ON`));
}

export const KEY_FUNCTIONS: Functions = {
  INKEY$: stringOf([], (machine) => {
    const key = machine.keys.shift();
    if (!key) {
      machine.ask();
      return '';
    }
    machine.memory.changes += 1;
    return key.code === 0 ? String.fromCharCode(0, key.scan) : String.fromCharCode(key.code);
  }),
  // There is no joystick.
  STICK: numberOf('integer', ['int'], (_, which) => 0 * within(which, 0, 3)),
  STRIG: numberOf('integer', ['int'], (_, which) => 0 * within(which, 0, 7)),
};

export const KEY_STATEMENTS: Statements = {
  KEY: statement(['int', 'text'], (machine, number, text) => {
    const isDefinition = number >= 15 && number <= 25 && text.length === 2;
    if (!FUNCTION_KEYS.includes(number) && !isDefinition) illegal();
    machine.keyTexts.set(number, text.slice(0, LONGEST_KEY_TEXT));
    if (machine.console.keyLabels) showKeyTexts(machine, true);
  }),
  'KEY switch': statement(['text'], (machine, word) =>
    word === 'LIST' ? listKeyTexts(machine) : showKeyTexts(machine, word === 'ON'),
  ),
  'KEY() switch': statement(['text', 'int'], (machine, state, number) => {
    if (number !== 0 && !isKeyNumber(number)) illegal();
    for (const key of number === 0 ? ALL_KEYS : [number]) switchTrap(machine, key, state);
  }),
  'TIMER switch': statement(['text'], (machine, state) => switchTrap(machine, 'TIMER', state)),
  'PLAY switch': statement(['text'], (machine, state) => switchTrap(machine, 'PLAY', state)),
  'PEN switch': absentDevice('PEN'),
  'COM() switch': absentDevice('COM'),
  'STRIG() switch': absentDevice('STRIG'),
  'STRIG switch': statement(['text'], () => undefined),
};
