import type { Code } from '../compile/code.ts';
import { fail } from '../errors.ts';
import type { OpenFile } from '../machine/disk.ts';
import { type Memory, sizeOf } from '../machine/memory.ts';
import { type Args, type Functions, integer, type Statements } from './args.ts';

const USUAL_RECORD = 128;

function unitOf({ mode, record }: OpenFile): number {
  return mode === 'R' ? record.length : 1;
}

function seek(file: OpenFile, number: number): void {
  file.position = (number >= 1 ? number - 1 : fail('Bad record number')) * unitOf(file);
  file.isPastEnd = false;
}

function ofFile(read: (file: OpenFile) => number): (args: Args) => Code {
  return (args) => {
    const number = args.int();
    return { type: 'long', get: () => read(args.machine.disk.file(number())) };
  };
}

function showFields({ fields, record }: OpenFile, memory: Memory): void {
  for (const [address, { offset, length }] of fields) {
    memory.setString(address, String.fromCharCode(...record.subarray(offset, offset + length)));
  }
}

function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** In a record, a string stands after its length. */
function transfer(isPut: boolean): (args: Args) => void {
  return (args) => {
    const { memory, disk } = args.machine;
    const number = args.int();
    const where = args.optional(args.long);
    const place = args.optional(args.place);
    args.run(() => {
      const file = disk.file(number(), 'RB');
      const { record, mode } = file;
      const address = place?.address() ?? 0;
      const text = place?.type === 'string' ? memory.strings[address >> 2] : null;
      const header =
        text !== null && mode === 'R' ? String.fromCharCode(text.length & 255, text.length >> 8) : '';
      const value = !place
        ? record
        : text === null
          ? memory.bytes.subarray(address, address + sizeOf(place.type))
          : bytesOf(header + text);
      if (where) seek(file, where());
      if (mode === 'B' && !place) fail('Variable required');
      if (mode === 'R' && value.length > record.length && (isPut || text === null)) fail('Bad record length');
      args.machine.left -= value.length >> 5;
      memory.changes += 1;
      if (isPut) {
        for (const [field, { offset, length }] of place ? [] : file.fields) {
          record.set(bytesOf(memory.strings[field >> 2].slice(0, length)), offset);
        }
        if (mode === 'R') record.set(value);
        file.writeBytes(mode === 'R' ? record : value);
        return;
      }
      file.readInto(mode === 'R' ? record : value);
      if (!place) {
        showFields(file, memory);
      } else if (text !== null) {
        memory.setString(
          address,
          String.fromCharCode(
            ...(mode === 'R' ? record.subarray(2, 2 + record[0] + 256 * record[1]) : value),
          ),
        );
      } else if (mode === 'R') {
        value.set(record.subarray(0, value.length));
      }
    });
  };
}

/** No other program shares the disk, so a lock only needs its file to be open. */
function lock(args: Args): void {
  const number = args.int();
  args.rest(() => args.optional(args.long));
  args.run(() => args.machine.disk.file(number()));
}

export const FILE_STATEMENTS: Statements = {
  OPEN(args) {
    const { disk, console, memory } = args.machine;
    const mode = args.text();
    const number = args.int();
    const path = args.text();
    const length = args.optional(args.int);
    args.run(() => {
      memory.changes += 1;
      disk.openFile(number(), mode().charAt(0).toUpperCase(), path(), length?.() ?? USUAL_RECORD, console);
    });
  },
  CLOSE(args) {
    const { open } = args.machine.disk;
    const numbers = args.rest(args.int);
    args.run(() => (numbers.length === 0 ? open.clear() : numbers.map((number) => open.delete(number()))));
  },
  RESET: (args) => args.run(() => args.machine.disk.open.clear()),
  GET: transfer(false),
  PUT: transfer(true),
  LOCK: lock,
  UNLOCK: lock,
  SEEK(args) {
    const number = args.int();
    const where = args.long();
    args.run(() => seek(args.machine.disk.file(number()), where()));
  },
  FIELD(args) {
    const { disk, memory } = args.machine;
    const number = args.int();
    const fields = Array.from({ length: args.left / 2 }, () => ({ width: args.int(), place: args.place() }));
    if (fields.some(({ place }) => place.type !== 'string')) fail('Type mismatch');
    args.run(() => {
      const file = disk.file(number(), 'R');
      let offset = 0;
      for (const { width, place } of fields) {
        const length = Math.max(0, width());
        if (offset + length > file.record.length) fail('FIELD overflow');
        file.fields.set(place.address(), { offset, length });
        offset += length;
      }
      showFields(file, memory);
    });
  },
};

export const FILE_FUNCTIONS: Functions = {
  EOF(args) {
    const number = args.int();
    return integer(() => {
      const file = args.machine.disk.file(number(), 'IRB');
      return (file.mode === 'I' ? file.peek() < 0 : file.isPastEnd) ? -1 : 0;
    });
  },
  LOF: ofFile(({ stored }) => stored.length),
  LOC: ofFile((file) =>
    'RB'.includes(file.mode)
      ? file.position / unitOf(file)
      : Math[file.mode === 'I' ? 'ceil' : 'floor'](file.position / USUAL_RECORD),
  ),
  SEEK: ofFile((file) => Math.floor(file.position / unitOf(file)) + 1),
  FILEATTR(args) {
    const number = args.int();
    const which = args.int();
    return integer(() =>
      which() === 1 ? 1 << 'IORA B'.indexOf(args.machine.disk.file(number()).mode) : number() + 4,
    );
  },
  FREEFILE({ machine: { disk } }) {
    return integer(() => {
      let number = 1;
      while (disk.open.has(number)) number++;
      return number;
    });
  },
};
