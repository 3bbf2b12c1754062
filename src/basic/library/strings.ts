import { type Code, converted, load, setter, text, textual } from '../compile/code.ts';
import { fail, illegal } from '../errors.ts';
import { LONGEST_STRING, sizeOf } from '../machine/memory.ts';
import { type Args, type Functions, integer, type Statements, within } from './args.ts';
import { numberText, readNumber } from './numerals.ts';

function count(value: number): number {
  return value >= 0 ? value : illegal();
}

function position(value: number): number {
  return value >= 1 ? value - 1 : illegal();
}

function ofText(change: (value: string) => string): (args: Args) => Code {
  return (args) => {
    const get = args.text();
    return text(() => change(get()));
  };
}

function inBase(base: number): (args: Args) => Code {
  return (args) => {
    const code = args.number();
    const get = converted(code, 'long');
    return text(() => (code.type === 'integer' ? get() & 0xffff : get() >>> 0).toString(base).toUpperCase());
  };
}

/** Only A to Z have a case for QBasic. */
function caseChanger(first: number, shift: number): (value: string) => string {
  const changed = (code: number): number => (code >= first && code < first + 26 ? code + shift : code);
  return (value) => {
    let result = '';
    for (let at = 0; at < value.length; at++) result += String.fromCharCode(changed(value.charCodeAt(at)));
    return result;
  };
}

export const STRING_FUNCTIONS: Functions = {
  UCASE$: ofText(caseChanger(97, -32)),
  LCASE$: ofText(caseChanger(65, 32)),
  LTRIM$: ofText((value) => {
    let start = 0;
    while (value.charCodeAt(start) === 32) start++;
    return value.slice(start);
  }),
  RTRIM$: ofText((value) => {
    let end = value.length;
    while (value.charCodeAt(end - 1) === 32) end--;
    return value.slice(0, end);
  }),
  HEX$: inBase(16),
  OCT$: inBase(8),
  LEN(args) {
    const { place, code } = args.placeOrCode();
    if (place && place.type !== 'string') {
      return { type: 'integer', get: () => sizeOf(place.type), isConstant: true };
    }
    const { get } = textual(code());
    return integer(() => get().length);
  },
  ASC(args) {
    const get = args.text();
    return integer(() => count(get().charCodeAt(0)));
  },
  CHR$(args) {
    const get = args.int();
    return text(() => String.fromCharCode(within(get(), 0, 255)));
  },
  LEFT$(args) {
    const get = args.text();
    const length = args.int();
    return text(() => get().slice(0, count(length())));
  },
  RIGHT$(args) {
    const get = args.text();
    const length = args.int();
    return text(() => {
      const value = get();
      return value.slice(Math.max(0, value.length - count(length())));
    });
  },
  MID$(args) {
    const get = args.text();
    const start = args.int();
    const length = args.optional(args.int) ?? (() => LONGEST_STRING);
    return text(() => {
      const value = get();
      const from = position(start());
      return value.slice(from, from + count(length()));
    });
  },
  INSTR(args) {
    const start = args.left > 2 ? args.int() : () => 1;
    const get = args.text();
    const wanted = args.text();
    return integer(() => {
      const from = position(start());
      const value = get();
      return from < value.length ? value.indexOf(wanted(), from) + 1 : 0;
    });
  },
  SPACE$(args) {
    const length = args.int();
    return text(() => ' '.repeat(count(length())));
  },
  STRING$(args) {
    const length = args.int();
    const code = args.code();
    const number = code.type === 'string' ? () => code.get().charCodeAt(0) : converted(code, 'integer');
    return text(() => String.fromCharCode(within(number(), 0, 255)).repeat(count(length())));
  },
  STR$(args) {
    const { type, get } = args.number();
    return text(() => numberText(get(), type));
  },
  VAL(args) {
    const get = args.text();
    return { type: 'double', get: () => readNumber(get()).value };
  },
};

/** LSET and RSET keep the length of their variable. LSET also copies between records of different types. */
function justify(args: Args, pad: (value: string, length: number) => string): void {
  const { machine } = args;
  const source = args.placeOrCode();
  const place = args.place();
  const from = source.place;
  if (from && typeof from.type === 'object' && from.type.fields) {
    const size =
      typeof place.type === 'object' ? Math.min(from.type.size, place.type.size) : fail('Type mismatch');
    args.run(() => machine.memory.bytes.copyWithin(place.address(), from.address(), from.address() + size));
    return;
  }
  const value = textual(source.code()).get;
  const old = textual(load(machine, place)).get;
  const set = setter(machine, place);
  args.run(() => set(pad(value().slice(0, old().length), old().length)));
}

export const STRING_STATEMENTS: Statements = {
  LSET: (args) => justify(args, (value, length) => value.padEnd(length)),
  RSET: (args) => justify(args, (value, length) => value.padStart(length)),
  MID$(args) {
    const value = args.text();
    const place = args.place();
    const start = args.int();
    const length = args.optional(args.int) ?? (() => LONGEST_STRING);
    const old = textual(load(args.machine, place)).get;
    const set = setter(args.machine, place);
    args.run(() => {
      const before = old();
      const from = within(start(), 1, before.length) - 1;
      const part = value().slice(0, Math.min(count(length()), before.length - from));
      set(before.slice(0, from) + part + before.slice(from + part.length));
    });
  },
};
