// INPUT, LINE INPUT and INPUT$, from the keyboard and from files, and READ.
import { Fault, fail, within } from '../../errors.ts';
import type { Datum, Machine } from '../../machine/machine.ts';
import { LONGEST_STRING, textOf } from '../../machine/memory.ts';
import { NARROWERS } from '../../machine/numbers.ts';
import type { OpenFile } from '../../machine/open-file.ts';
import { type DataType, isNumber, type Value } from '../../machine/types.ts';
import { awaited, type Functions, type Statements, statement, type Waiting, waiting } from '../builtin.ts';
import { splitItems, withoutTrailing } from '../text/items.ts';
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

/** What INPUT # reads from: a file, or KYBD:. */
interface Reader {
  /** Takes text for as long as its bytes pass, up to `most` of them. */
  take(passes: (byte: number) => boolean, most: number): Waiting<string>;
  /** Fails at the end of a file. */
  checkMore(): void;
  /** Called after a carriage return. */
  skipLineFeed(): void;
}

function fileReader(file: OpenFile): Reader {
  return {
    // biome-ignore lint/correctness/useYield: only the keyboard has to wait
    *take(passes, most): Waiting<string> {
      return file.takeWhile(passes, most);
    },
    checkMore: () => file.peek() < 0 && file.failAtEnd(),
    skipLineFeed: () => file.takeWhile((byte) => byte === 10, 1),
  };
}

/** Nothing is shown and nothing can be edited. The keyboard has no end, not even at Ctrl+Z. */
function keyReader(machine: Machine): Reader {
  return {
    *take(passes, most): Waiting<string> {
      let text = '';
      while (text.length < most && passes((yield* machine.peekKey()).code)) {
        text += String.fromCharCode((yield* machine.nextKey()).code);
      }
      return text;
    },
    checkMore: () => undefined,
    skipLineFeed: () => undefined,
  };
}

function readerAt(machine: Machine, number: number): Reader {
  const file = machine.disk.file(number, ['INPUT', 'OUTPUT', 'APPEND', 'RANDOM']);
  machine.memory.changes += 1;
  return file.device === 'KYBD:' ? keyReader(machine) : fileReader(file);
}

function* readUpTo({ take }: Reader, ends: string): Waiting<string> {
  const text = yield* take((byte) => !ends.includes(String.fromCharCode(byte)), LONGEST_STRING);
  return text.replaceAll('\0', '');
}

/** Returns what it has skipped. */
function skip({ take }: Reader, characters: string, most = LONGEST_STRING): Waiting<string> {
  return take((byte) => characters.includes(String.fromCharCode(byte)), most);
}

function* skipEnd(reader: Reader, ends: string): Waiting {
  if ((yield* skip(reader, ends, 1)) === '\r') reader.skipLineFeed();
}

function* readItem(reader: Reader, type: DataType): Waiting<Value> {
  yield* skip(reader, isNumber(type) ? ' \t\n' : ' \n');
  reader.checkMore();
  let value: Value;
  if (isNumber(type)) {
    value = readNumber(yield* readUpTo(reader, ', \r\n')).value;
  } else if (yield* skip(reader, '"', 1)) {
    value = yield* readUpTo(reader, '"');
    yield* skip(reader, '"', 1);
  } else {
    value = withoutTrailing(' ', yield* readUpTo(reader, ',\r'));
  }
  yield* skip(reader, ' ');
  yield* skipEnd(reader, ',\n\r');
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
  'INPUT # item': waiting(['scalar'], function* (machine, variable) {
    machine.memory.write(variable, yield* readItem(readerAt(machine, machine.channel), variable.type));
  }),
  'LINE INPUT #': waiting(['int', 'string'], function* (machine, number, variable) {
    const reader = readerAt(machine, number);
    reader.checkMore();
    machine.memory.write(variable, yield* readUpTo(reader, '\r'));
    yield* skipEnd(reader, '\r');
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
    const file = number === undefined ? null : machine.disk.file(number);
    if (file && file.device !== 'KYBD:') return readCharacters(file, count);
    return yield* keyReader(machine).take(() => true, count);
  }),
};
