// Ending, errors, arrays and the environment.
import { fail, illegal, numberedFault, unsupported, within } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { DATA_END } from '../machine/memory.ts';
import { asInteger } from '../machine/numbers.ts';
import { clearVariables } from '../machine/restart.ts';
import { isSameType, isText } from '../machine/types.ts';
import {
  type Functions,
  type LibraryFunction,
  numberOf,
  perMachine,
  type Statements,
  statement,
  stringOf,
  waiting,
} from './builtin.ts';

const LARGEST_ENVIRONMENT = 2048;

const environmentOf = perMachine(
  () =>
    new Map([
      ['PATH', 'C:\\DOS'],
      ['COMSPEC', 'C:\\COMMAND.COM'],
    ]),
);

const end = waiting([], function* (machine) {
  machine.hasEnded = true;
  yield;
});

function boundsOf({ memory }: Machine, slot: number, dimension = 1): { lower: number; upper: number } {
  const { lowers, counts } = memory.arrays[slot >> 2];
  const count = counts[dimension - 1] ?? fail('Subscript out of range');
  return { lower: lowers[dimension - 1], upper: lowers[dimension - 1] + count - 1 };
}

function absent(name: string): LibraryFunction {
  const run = (): never => unsupported(name);
  return name.endsWith('$') ? stringOf(['real?'], run) : numberOf('integer', ['real?', 'real?'], run);
}

export const CONTROL_FUNCTIONS: Functions = {
  LBOUND: numberOf('integer', ['array', 'int?'], (machine, slot, at) => boundsOf(machine, slot, at).lower),
  UBOUND: numberOf('integer', ['array', 'int?'], (machine, slot, at) => boundsOf(machine, slot, at).upper),
  ERR: numberOf('integer', [], ({ errorNumber }) => errorNumber),
  ERL: numberOf('long', [], ({ errorLine }) => errorLine),
  // No device here ever fails.
  ERDEV: numberOf('integer', [], () => 0),
  ERDEV$: stringOf([], () => ''),
  // Only QuickBASIC has it.
  COMMAND$: stringOf([], () => fail('Advanced feature unavailable')),
  ENVIRON$: stringOf(['value'], (machine, which) => {
    const environment = environmentOf(machine);
    if (which.type === 'string') return environment.get(which.value || illegal()) ?? '';
    return [...environment][within(asInteger(which.value), 1, 255) - 1]?.join('=') ?? '';
  }),
  /** What is left for arrays with -1, and else of the data segment. */
  FRE: numberOf('long', ['value'], ({ memory, stack }, { value }) =>
    value === -1 ? memory.heap.freeBytes : DATA_END - stack.top,
  ),
  ...Object.fromEntries(
    ['POINT', 'PMAP', 'LPOS', 'PEN', 'IOCTL$', 'SETMEM'].map((name) => [name, absent(name)]),
  ),
};

export const CONTROL_STATEMENTS: Statements = {
  END: end,
  STOP: waiting([], function* (machine) {
    if (machine.hasDebugger) return;
    machine.hasEnded = true;
    yield;
  }),
  SYSTEM: end,
  TROFF: statement([], () => undefined),
  'RUN file': statement(['text'], () => unsupported('RUN of another file')),
  ERROR: statement(['int'], (_, number) => {
    throw numberedFault(within(number, 1, 255));
  }),
  CLEAR: statement(['real?', 'real?', 'real?'], (machine) => {
    if (machine.stack.calls.length > 0) illegal();
    clearVariables(machine);
  }),
  ERASE: statement(['array'], ({ memory }, slot) => memory.erase(slot)),
  SWAP: statement(
    ['variable', 'variable'],
    ({ memory }, one, other) => {
      const value = memory.read(one);
      memory.write(one, memory.read(other));
      memory.write(other, value);
    },
    ([one, other]) => isSameType(one, other) || (isText(one) && isText(other)),
  ),
  ENVIRON: statement(['text'], (machine, setting) => {
    const [, name, value] = /^([^= ]+)[= ](.*)$/s.exec(setting) ?? illegal();
    const environment = environmentOf(machine);
    machine.clock.spend(environment.size);
    if ([...environment].join().length + setting.length > LARGEST_ENVIRONMENT) fail('Out of memory');
    if (value === '' || value === ';') environment.delete(name.toUpperCase());
    else environment.set(name.toUpperCase(), value);
  }),
};
