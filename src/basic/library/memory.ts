import { fail, illegal } from '../errors.ts';
import { type Machine, TICKS_A_SECOND } from '../machine/machine.ts';
import { DATA_END, DATA_SEGMENT, DATA_START } from '../machine/memory.ts';
import { type Args, type Functions, integer, type Statements, within } from './args.ts';
import { secondsToday } from './time.ts';

const BIOS_START = 0x400;
const BIOS_END = 0x500;
const SHIFT_FLAGS = 0x417;
const KEYS_HEAD = 0x41a;
const KEYS_TAIL = 0x41c;
const KEYS_START = 0x41e;
const BSAVE_MARK = 0xfd;

/** An address or a segment, which a program may write with or without a sign. */
export function word(args: Args): () => number {
  const get = args.long();
  return () => (get() >= -32768 && get() <= 65535 ? get() & 0xffff : fail('Overflow'));
}

function signed(value: number): number {
  return (value << 16) >> 16;
}

/** The BIOS's bytes are filled in when they are read. */
function refreshBios(machine: Machine): void {
  const { memory, video, console, keys } = machine;
  const { view, bytes } = memory;
  const waiting = keys.slice(0, 15);
  view.setUint16(0x410, 0x0026, true); // a colour card, a mouse and a coprocessor
  view.setUint16(0x413, 640, true);
  view.setUint16(KEYS_HEAD, KEYS_START - BIOS_START, true);
  view.setUint16(KEYS_TAIL, KEYS_START - BIOS_START + 2 * waiting.length, true);
  bytes.set(
    waiting.flatMap(({ code, scan }) => [code, scan]),
    KEYS_START,
  );
  bytes.set(
    [
      video.columns === 80 ? 3 : 1,
      video.columns,
      0,
      0,
      video.pageSize >> 8,
      0,
      0,
      console.column - 1,
      console.row - 1,
    ],
    0x449,
  );
  bytes.set([video.visiblePage, 0xd4, 0x03], 0x462);
  view.setUint32(0x46c, Math.round(secondsToday(machine) * TICKS_A_SECOND), true);
  bytes.set([video.rows - 1, video.rows === 25 ? 16 : 8], 0x484);
}

export function peek(machine: Machine, address: number, site: number): number {
  if (address >= BIOS_START && address < BIOS_END) {
    refreshBios(machine);
    if (address >= SHIFT_FLAGS && address <= KEYS_TAIL && machine.keys.length === 0) machine.ask(site);
    else machine.poll(site);
  }
  // Programs look for the mouse driver at its interrupt's vector.
  return address >= 0xcc && address <= 0xcf
    ? [0x10, 0, 0, 0xc8][address - 0xcc]
    : machine.memory.bytes[address];
}

export function poke(machine: Machine, address: number, value: number): void {
  const { memory, laidOut } = machine;
  if (memory.bytes[address] !== value) memory.changes += 1;
  memory.bytes[address] = value;
  // Making the buffer's head and tail equal is how programs empty it.
  if (address === KEYS_HEAD || address === KEYS_TAIL) machine.keys.length = 0;
  if (address < DATA_END - SPARE || address >= DATA_END) return;
  for (const [variable, start] of laidOut) {
    const { length } = memory.strings[variable >> 2];
    if (address >= start && address < start + length) {
      memory.setString(variable, memory.readText(start, length));
    }
  }
}

/** The top of the data segment, where SADD lays strings out in turn. */
export const SPARE = 0x2000;

function layOut(machine: Machine, variable: number): number {
  const { memory, laidOut } = machine;
  const text = memory.strings[variable >> 2];
  if (text.length > SPARE) fail('Out of string space');
  const known = laidOut.get(variable);
  if (known && memory.readText(known, text.length) === text) return known;
  const end = Math.max(
    DATA_END - SPARE,
    ...[...laidOut].map(([other, start]) => start + memory.strings[other >> 2].length),
  );
  const isFull = end + text.length > DATA_END || laidOut.size > 32;
  if (isFull) laidOut.clear();
  const start = isFull ? DATA_END - SPARE : end;
  laidOut.set(variable, start);
  memory.writeText(start, text);
  return start;
}

/** A variable has the data segment, and an array a segment of its own. */
function farAddress(args: Args): () => { segment: number; offset: number } {
  const { address } = args.place();
  const { arrays } = args.machine.memory;
  return () => {
    const at = address();
    let start = DATA_START;
    if (at >= DATA_END) {
      for (const array of arrays.values()) {
        if (at >= array.address && at < array.address + array.size) start = array.address;
      }
    }
    return start < 0xa0000 && at - start <= 0xffff ? { segment: start >> 4, offset: at - start } : illegal();
  };
}

export const MEMORY_FUNCTIONS: Functions = {
  PEEK(args) {
    const {
      machine,
      compiler: { pc },
    } = args;
    const offset = word(args);
    return integer(() => peek(machine, 16 * machine.segment + offset(), pc));
  },
  VARSEG(args) {
    const far = farAddress(args);
    return integer(() => signed(far().segment));
  },
  VARPTR(args) {
    const far = farAddress(args);
    return integer(() => signed(far().offset));
  },
  SADD(args) {
    const { type, address } = args.place();
    return type === 'string'
      ? integer(() => signed(layOut(args.machine, address()) - DATA_START))
      : fail('Type mismatch');
  },
};

function withEnding(path: string): string {
  return path.includes('.') ? path : `${path}.BAS`;
}

export const MEMORY_STATEMENTS: Statements = {
  'DEF SEG'(args) {
    const { machine } = args;
    const segment = args.left > 0 ? word(args) : () => DATA_SEGMENT;
    args.run(() => {
      machine.segment = segment();
    });
  },
  POKE(args) {
    const { machine } = args;
    const offset = word(args);
    const value = args.int();
    args.run(() => poke(machine, 16 * machine.segment + offset(), value() & 255));
  },
  BSAVE(args) {
    const { machine } = args;
    const path = args.text();
    const getOffset = word(args);
    const getLength = word(args);
    args.run(() => {
      const offset = getOffset();
      const length = getLength();
      const { segment, disk, memory } = machine;
      const file = new Uint8Array(7 + length);
      file.set([BSAVE_MARK, ...new Uint8Array(Uint16Array.of(segment, offset, length).buffer)]);
      file.set(memory.bytes.subarray(16 * segment + offset, 16 * segment + offset + length), 7);
      machine.left -= length >> 6;
      disk.create(disk.fileName(withEnding(path())), file);
    });
  },
  BLOAD(args) {
    const { machine } = args;
    const path = args.text();
    const offset = args.left > 0 ? word(args) : null;
    args.run(() => {
      const { bytes, length } = machine.disk.find(withEnding(path()));
      if (length < 7 || bytes[0] !== BSAVE_MARK) fail('Bad file mode');
      const [segment, start, size] = new Uint16Array(bytes.slice(1, 7).buffer);
      const address = offset ? 16 * machine.segment + offset() : 16 * segment + start;
      machine.left -= size >> 6;
      machine.memory.changes += 1;
      machine.memory.bytes.set(bytes.subarray(7, Math.min(length, 7 + size)), within(address, 0, 0x10ffef));
    });
  },
};
