// INPUT, LINE INPUT and INPUT$, from the keyboard and from files, and READ.
import { Fault, fail, within } from '../../errors.ts';
import type { Datum, Machine } from '../../machine/machine.ts';
import { LONGEST_STRING, textOf } from '../../machine/memory.ts';
import { NARROWERS } from '../../machine/numbers.ts';
import type { OpenFile } from '../../machine/open-file.ts';
import { type DataType, isNumber, type Value } from '../../machine/types.ts';
import { awaited, type Functions, type Statements, statement, type Waiting, waiting } from '../builtin.ts';
import { splitItems } from '../text/items.ts';
import { readNumber } from '../text/numerals.ts';
import { LineEditor } from './line-editor.ts';

function* askForLine(machine: Machine, prompt: string, staysInLine: boolean): Waiting<string> {
  machine.console.write(prompt);
  machine.memory.changes += 1;
  const editor = new LineEditor(machine);
  machine.isEditing = true;
  while (!editor.take(yield* machine.nextKey()));
  machine.isEditing = false;
  if (!staysInLine) machine.console.newLine();
  return editor.text;
}

function valueOfItem({ text, form }: Datum, type: DataType): Value {
  if (form === 'spoilt') fail('Syntax error');
  if (!isNumber(type)) return text;
  const { value, isAll } = readNumber(text);
  return isAll && form === 'plain' ? NARROWERS[type](value) : fail('Syntax error');
}

export function* askForItems(
  machine: Machine,
  prompt: string,
  staysInLine: boolean,
  types: readonly DataType[],
): Waiting<Value[]> {
  for (;;) {
    const items = splitItems(yield* askForLine(machine, prompt, staysInLine));
    try {
      if (items.length === types.length) return types.map((type, at) => valueOfItem(items[at], type));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error.message === 'Overflow') machine.console.write('\rOverflow');
    }
    machine.console.write('\rRedo from start\r');
  }
}

function readUpTo(file: OpenFile, ends: string): string {
  return file
    .takeWhile((byte) => !ends.includes(String.fromCharCode(byte)), LONGEST_STRING)
    .replaceAll('\0', '');
}

/** Returns whether there was any. */
function skip(file: OpenFile, characters: string, most = LONGEST_STRING): boolean {
  return file.takeWhile((byte) => characters.includes(String.fromCharCode(byte)), most) !== '';
}

function textFile({ disk, memory }: Machine, number: number): OpenFile {
  memory.changes += 1;
  return disk.file(number, ['INPUT', 'OUTPUT', 'APPEND', 'RANDOM']);
}

function readItem(file: OpenFile, type: DataType): Value {
  skip(file, isNumber(type) ? ' \t\n' : ' \n');
  if (file.peek() < 0) file.failAtEnd();
  let value: Value;
  if (isNumber(type)) {
    value = readNumber(readUpTo(file, ', \r\n')).value;
  } else if (skip(file, '"', 1)) {
    value = readUpTo(file, '"');
    skip(file, '"', 1);
  } else {
    value = readUpTo(file, ',\r').trimEnd();
  }
  skip(file, ' ');
  if (!skip(file, ',\n', 1) && skip(file, '\r', 1)) skip(file, '\n', 1);
  return value;
}

export const INPUT_STATEMENTS: Statements = {
  INPUT: waiting(['text', 'text', 'type+'], function* (machine, prompt, stay, ...types) {
    machine.answers.unshift(...(yield* askForItems(machine, prompt, stay !== '', types)));
  }),
  'INPUT item': statement(['scalar'], ({ memory, answers }, variable) =>
    memory.write(variable, answers.shift() ?? fail('Internal error')),
  ),
  'LINE INPUT': waiting(['text', 'text', 'string'], function* (machine, prompt, stay, variable) {
    machine.memory.write(variable, yield* askForLine(machine, prompt, stay !== ''));
  }),
  'INPUT #': statement(['int'], (machine, number) => {
    machine.channel = number;
  }),
  'INPUT # item': statement(['scalar'], (machine, variable) =>
    machine.memory.write(variable, readItem(textFile(machine, machine.channel), variable.type)),
  ),
  'LINE INPUT #': statement(['int', 'string'], (machine, number, variable) => {
    const file = textFile(machine, number);
    if (file.peek() < 0) file.failAtEnd();
    machine.memory.write(variable, readUpTo(file, '\r'));
    if (skip(file, '\r', 1)) skip(file, '\n', 1);
  }),
  READ: statement(['scalar'], (machine, variable) => {
    const datum = machine.data[machine.nextData] ?? fail('Out of DATA');
    machine.clock.spendOnEach(datum.text.length);
    machine.memory.write(variable, valueOfItem(datum, variable.type));
    machine.nextData += 1;
  }),
};

function readCharacters(file: OpenFile, count: number): string {
  if (file.mode === 'BINARY') return textOf(file.readBytes(count));
  const text = file.takeWhile(() => true, count);
  return text.length < count ? file.failAtEnd() : text;
}

export const INPUT_FUNCTIONS: Functions = {
  INPUT$: awaited(['int', 'int?'], function* (machine, count, number) {
    within(count, 0, LONGEST_STRING);
    machine.memory.changes += 1;
    if (number !== undefined) return readCharacters(machine.disk.file(number), count);
    let text = '';
    while (text.length < count) text += String.fromCharCode((yield* machine.nextKey()).code);
    return text;
  }),
};
