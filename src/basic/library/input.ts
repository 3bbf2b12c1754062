import { type Location, load, narrowed, setter, textual } from '../compile/code.ts';
import { Fault, fail } from '../errors.ts';
import type { OpenFile } from '../machine/disk.ts';
import { type DataType, LONGEST_STRING } from '../machine/memory.ts';
import { type Args, type Functions, type Statements, within } from './args.ts';
import { splitItems } from './items.ts';
import { LineEditor } from './line-editor.ts';
import { readNumber } from './numerals.ts';

type Value = number | string;

function isText(type: DataType): type is Exclude<DataType, 'integer' | 'long' | 'single' | 'double'> {
  return type === 'string' || typeof type === 'object';
}

/** Asks until `accept` gives no complaint. */
function askForLine(args: Args, prompt: string, accept: (line: string) => string | null): void {
  const { machine, compiler } = args;
  const { console } = machine;
  let editor: LineEditor | null = null;
  compiler.waitUntil(() => {
    for (;;) {
      if (!editor) console.write(prompt);
      editor ??= new LineEditor(machine);
      const key = machine.needKey();
      machine.isEditing = !key;
      if (!key) return false;
      if (!editor.take(key)) continue;
      const line = editor.text;
      editor = null;
      if (!args.words.includes('same line')) console.newLine();
      const complaint = accept(line);
      if (complaint === null) return true;
      console.write(`${complaint}\rRedo from start\r`);
    }
  });
}

export function askForItems(
  args: Args,
  prompt: string,
  types: readonly DataType[],
  use: (values: Value[]) => void,
): void {
  askForLine(args, prompt, (line) => {
    const items = splitItems(line);
    if (items.length !== types.length) return '';
    let values: (Value | null)[];
    try {
      values = types.map((type, at) => {
        if (isText(type)) return items[at].text;
        const { value, isWhole } = readNumber(items[at].text);
        return isWhole && !items[at].isQuoted ? narrowed(type, value) : null;
      });
    } catch (error) {
      if (error instanceof Fault) return '\rOverflow';
      throw error;
    }
    if (values.includes(null)) return '';
    use(values.filter((value) => value !== null));
    return null;
  });
}

function readUpTo(file: OpenFile, ends: string): string {
  let text = '';
  for (
    ;
    file.peek() >= 0 && text.length < LONGEST_STRING && !ends.includes(String.fromCharCode(file.peek()));
    file.position++
  ) {
    text += String.fromCharCode(file.peek());
  }
  return text;
}

function skip(file: OpenFile, characters: string, most = Number.POSITIVE_INFINITY): boolean {
  const start = file.position;
  while (file.position - start < most && characters.includes(String.fromCharCode(file.peek()))) {
    file.position++;
  }
  return file.position > start;
}

function unended(file: OpenFile): OpenFile {
  return file.peek() < 0 ? fail('Input past end of file') : file;
}

function readItem(file: OpenFile, type: DataType): Value {
  skip(file, isText(type) ? ' \n' : ' \t\n');
  const isQuoted = skip(unended(file), isText(type) ? '"' : '', 1);
  const text = readUpTo(file, isQuoted ? '"' : isText(type) ? ',\r\n' : ', \r\n');
  skip(file, isQuoted ? '"' : '', 1);
  skip(file, ' ');
  if (!skip(file, ',\n', 1) && skip(file, '\r', 1)) skip(file, '\n', 1);
  return isQuoted ? text : isText(type) ? text.trimEnd() : readNumber(text).value;
}

function settersOf(args: Args): { types: DataType[]; setters: ((value: Value) => void)[] } {
  const places: Location[] = [args.place(), ...args.rest(args.place)];
  return {
    types: places.map(({ type }) => type),
    setters: places.map((place) => setter(args.machine, place)),
  };
}

function textSetter(args: Args): (value: Value) => void {
  const place = args.place();
  textual(load(args.machine, place));
  return setter(args.machine, place);
}

export const INPUT_STATEMENTS: Statements = {
  INPUT(args) {
    const prompt = args.text()();
    const { types, setters } = settersOf(args);
    askForItems(args, prompt, types, (values) => values.map((value, at) => setters[at](value)));
  },
  'LINE INPUT'(args) {
    const prompt = args.text()();
    const set = textSetter(args);
    askForLine(args, prompt, (line) => {
      set(line);
      return null;
    });
  },
  'INPUT #'(args) {
    const number = args.int();
    const { types, setters } = settersOf(args);
    args.run(() =>
      types.map((type, at) => setters[at](readItem(args.machine.disk.file(number(), 'IRB'), type))),
    );
  },
  'LINE INPUT #'(args) {
    const number = args.int();
    const set = textSetter(args);
    args.run(() => {
      const file = unended(args.machine.disk.file(number(), 'IRB'));
      set(readUpTo(file, '\r\n'));
      skip(file, '\r', 1);
      skip(file, '\n', 1);
    });
  },
  READ(args) {
    const { machine, compiler } = args;
    const { types, setters } = settersOf(args);
    for (const [at, type] of types.entries()) {
      args.run(() => {
        const { text, isQuoted } = compiler.data[machine.nextData] ?? fail('Out of DATA');
        const number = isText(type) ? null : readNumber(text);
        if (number && (isQuoted || !number.isWhole)) fail('Syntax error');
        setters[at](number ? number.value : text);
        machine.nextData += 1;
      });
    }
  },
};

export const INPUT_FUNCTIONS: Functions = {
  /** It may have to wait, so it is an op of its own. */
  INPUT$(args) {
    const { machine, compiler } = args;
    const length = args.int();
    const number = args.optional(args.int);
    const place = compiler.temporary('string');
    const set = setter(machine, place);
    let text = '';
    compiler.waitUntil(() => {
      const wanted = within(length(), 1, LONGEST_STRING);
      const file = number && machine.disk.file(number(), 'IRB');
      if (file) {
        const bytes = new Uint8Array(Math.max(0, Math.min(wanted, file.stored.length - file.position)));
        if (bytes.length < wanted && file.mode === 'I') fail('Input past end of file');
        file.readInto(bytes);
        file.isPastEnd = bytes.length < wanted;
        text = String.fromCharCode(...bytes);
      }
      while (!file && text.length < wanted) {
        const key = machine.needKey();
        if (!key) return false;
        text += String.fromCharCode(key.code);
      }
      set(text);
      text = '';
      return true;
    });
    return load(machine, place);
  },
};
