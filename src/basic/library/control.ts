// Ending, errors, arrays and the environment.
import { type Code, text } from '../compile/code.ts';
import { isSameType } from '../compile/scope.ts';
import { fail, illegal, numberedFault } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { DATA_END, sizeOf } from '../machine/memory.ts';
import { clearVariables } from '../machine/restart.ts';
import { type Args, type Functions, integer, type Statements, within } from './args.ts';

function end(args: Args): void {
  const { machine, compiler } = args;
  args.optional(args.int);
  compiler.waitUntil(() => {
    machine.hasEnded = true;
    return false;
  });
}

function bound(isUpper: boolean): (args: Args) => Code {
  return (args) => {
    const array = args.array();
    const dimension = args.optional(args.int) ?? (() => 1);
    return integer(() => {
      const { lowers, counts } = array();
      const at = dimension() - 1;
      return counts[at] ? lowers[at] + (isUpper ? counts[at] - 1 : 0) : fail('Subscript out of range');
    });
  };
}

const environments = new WeakMap<Machine, Map<string, string>>();

function environmentOf(machine: Machine): Map<string, string> {
  const environment =
    environments.get(machine) ??
    new Map([
      ['PATH', 'C:\\DOS'],
      ['COMSPEC', 'C:\\COMMAND.COM'],
    ]);
  environments.set(machine, environment);
  return environment;
}

export const CONTROL_FUNCTIONS: Functions = {
  LBOUND: bound(false),
  UBOUND: bound(true),
  ERR: ({ machine }) => integer(() => machine.errorNumber),
  ERL: ({ machine }) => ({ type: 'long', get: () => machine.errorLine }),
  // Only QuickBASIC has it.
  COMMAND$: () => text(() => fail('Advanced feature unavailable')),
  ENVIRON$(args) {
    const code = args.code();
    return text(() => {
      const environment = environmentOf(args.machine);
      if (code.type === 'string') return environment.get(code.get()) ?? '';
      return [...environment][within(Math.round(code.get()), 1, 255) - 1]?.join('=') ?? '';
    });
  },
  /** What is left of the heap's first megabyte with -1, and else of the data segment. */
  FRE(args) {
    const { machine } = args;
    const { get } = args.code();
    return {
      type: 'long',
      get: () =>
        get() === -1 ? Math.max(0, 0xa0000 - machine.memory.lowWater) : DATA_END - machine.stackTop,
    };
  },
};

export const CONTROL_STATEMENTS: Statements = {
  END: end,
  STOP: end,
  SYSTEM: end,
  TROFF: (args) => args.run(() => undefined),
  ERROR(args) {
    const number = args.int();
    args.run(() => {
      throw numberedFault(within(number(), 1, 255));
    });
  },
  CLEAR(args) {
    args.rest(() => args.optional(args.real));
    args.run(() => (args.machine.calls.length > 0 ? illegal() : clearVariables(args.machine, false)));
  },
  ERASE(args) {
    const { machine } = args;
    for (const find of args.rest(args.array)) {
      args.run(() => {
        const array = find();
        machine.left -= array.size >> 8;
        if (array.isStatic) machine.memory.clear(array.address, array.size, array.type === 'string');
        else machine.memory.erase(array);
      });
    }
  },
  SWAP(args) {
    const { bytes, strings } = args.machine.memory;
    const one = args.place();
    const other = args.place();
    const size = isSameType(one.type, other.type) ? sizeOf(one.type) : fail('Type mismatch');
    args.run(() => {
      const first = one.address();
      const second = other.address();
      if (one.type === 'string') {
        [strings[first >> 2], strings[second >> 2]] = [strings[second >> 2], strings[first >> 2]];
      }
      for (let at = 0; at < size; at++) {
        [bytes[first + at], bytes[second + at]] = [bytes[second + at], bytes[first + at]];
      }
      args.machine.memory.changes += 1;
    });
  },
  ENVIRON(args) {
    const get = args.text();
    args.run(() => {
      const [, name, value] = /^([^= ]+)[= ](.*)$/s.exec(get()) ?? illegal();
      const environment = environmentOf(args.machine);
      if (environment.size > 100) fail('Out of memory');
      if (value === '' || value === ';') environment.delete(name.toUpperCase());
      else environment.set(name.toUpperCase(), value);
    });
  },
};
