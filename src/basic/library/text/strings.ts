import { illegal, within } from '../../errors.ts';
import type { Machine } from '../../machine/machine.ts';
import { bytesOf, LONGEST_STRING, sliced, textOf } from '../../machine/memory.ts';
import { asInteger, asLong } from '../../machine/numbers.ts';
import { type DataType, isNumber, isRecord, isText, type Reference } from '../../machine/types.ts';
import {
  type Functions,
  type LibraryFunction,
  numberOf,
  type Statements,
  statement,
  stringOf,
} from '../builtin.ts';
import { overwrite } from '../io/records.ts';
import { numberText, readNumber } from './numerals.ts';

function count(value: number): number {
  return value >= 0 ? value : illegal();
}

function index(position: number): number {
  return position >= 1 ? position - 1 : illegal();
}

function inBase(base: number): LibraryFunction {
  return stringOf(['number'], (_, { type, value }) =>
    (type === 'integer' ? value & 0xffff : asLong(value) >>> 0).toString(base).toUpperCase(),
  );
}

/** Only A to Z have a case for QBasic. */
function caseChanger(first: number, shift: number): LibraryFunction {
  const changed = (code: number): number => (code >= first && code < first + 26 ? code + shift : code);
  return stringOf(['text'], (_, text) =>
    text.length === 1 ? String.fromCharCode(changed(text.charCodeAt(0))) : textOf(bytesOf(text).map(changed)),
  );
}

function search({ clock }: Machine, start: number, text: string, wanted: string): number {
  const from = index(start);
  // At worst all that is wanted is compared at each place.
  clock.spendOnBlock(Math.max(0, text.length - wanted.length) * wanted.length);
  return from < text.length ? text.indexOf(wanted, from) + 1 : 0;
}

export const STRING_FUNCTIONS: Functions = {
  UCASE$: caseChanger(97, -32),
  LCASE$: caseChanger(65, 32),
  LTRIM$: stringOf(['text'], (_, text) => {
    let start = 0;
    while (text[start] === ' ') start++;
    return sliced(text, start);
  }),
  RTRIM$: stringOf(['text'], (_, text) => {
    let end = text.length;
    while (text[end - 1] === ' ') end--;
    return sliced(text, 0, end);
  }),
  HEX$: inBase(16),
  OCT$: inBase(8),
  LEN: numberOf('integer', ['size'], (_, size) => size),
  ASC: numberOf('integer', ['textPart'], (_, text) => count(text.charCodeAt(0))),
  CHR$: stringOf(['int'], (_, code) => String.fromCharCode(within(code, 0, 255))),
  LEFT$: stringOf(['textPart', 'int'], (_, text, length) => sliced(text, 0, count(length))),
  RIGHT$: stringOf(['textPart', 'int'], (_, text, length) =>
    sliced(text, Math.max(0, text.length - count(length))),
  ),
  MID$: stringOf(['textPart', 'int', 'int?'], (_, text, start, length = LONGEST_STRING) =>
    sliced(text, index(start), index(start) + count(length)),
  ),
  INSTR: numberOf('integer', ['textPart', 'textPart'], (machine, text, wanted) =>
    search(machine, 1, text, wanted),
  ),
  'INSTR from': numberOf('integer', ['int', 'textPart', 'textPart'], search),
  SPACE$: stringOf(['int'], (_, length) => ' '.repeat(count(length))),
  STRING$: stringOf(['int', 'value'], (_, length, filler) => {
    const code = filler.type === 'string' ? count(filler.value.charCodeAt(0)) : asInteger(filler.value) & 255;
    return String.fromCharCode(code).repeat(count(length));
  }),
  STR$: stringOf(['number'], (_, { type, value }) => numberText(value, type)),
  VAL: numberOf('double', ['text'], (_, text) => readNumber(text).value),
};

function textIn({ memory }: Machine, variable: Reference): string {
  return String(memory.read(variable));
}

/** `partFor` gets the old text, and how many characters there is room for. */
function replacePart(
  machine: Machine,
  variable: Reference,
  start: number,
  length: number,
  partFor: (old: string, room: number) => string,
): void {
  const old = textIn(machine, variable);
  const from = within(start, 1, old.length) - 1;
  const room = Math.min(count(length), old.length - from);
  const part = partFor(old, room).slice(0, room);
  overwrite(machine, variable, textOf(bytesOf(old.slice(0, from) + part + old.slice(from + part.length))));
}

function areAlike([value, variable]: readonly DataType[]): boolean {
  return !isNumber(variable) && isRecord(value) === isRecord(variable);
}

export const STRING_STATEMENTS: Statements = {
  /** LSET also copies between records of different types. */
  LSET: statement(
    ['bytes', 'variable'],
    (machine, text, variable) => {
      const old = textIn(machine, variable);
      const rest = isText(variable.type) ? ' '.repeat(old.length) : old;
      overwrite(machine, variable, sliced(text, 0, old.length) + sliced(rest, text.length));
    },
    areAlike,
  ),
  RSET: statement(['text', 'string'], (machine, text, variable) => {
    const { length } = textIn(machine, variable);
    overwrite(machine, variable, sliced(text, 0, length).padStart(length));
  }),
  MID$: statement(
    ['int', 'int?', 'text', 'string'],
    (machine, start, length = LONGEST_STRING, text, variable) =>
      replacePart(machine, variable, start, length, () => text),
  ),
  /** QBasic copies from the left, over what it has yet to copy. So the beginning repeats. */
  'MID$ of itself': statement(
    ['int', 'int?', 'string'],
    (machine, start, length = LONGEST_STRING, variable) =>
      replacePart(machine, variable, start, length, (old, room) =>
        ''.padEnd(room, old.slice(0, start - 1) || old),
      ),
  ),
};
