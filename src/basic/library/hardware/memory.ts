// Addresses, and what is read and written at them.
import { fail } from '../../errors.ts';
import type { Machine } from '../../machine/machine.ts';
import { DATA_END, DATA_SEGMENT, DATA_START, SPARE_START } from '../../machine/memory.ts';
import { isNumber, type Reference } from '../../machine/types.ts';
import { type Functions, numberOf, perMachine, type Statements, statement, stringOf } from '../builtin.ts';
import { laidOutOf, peek, poke } from './bios.ts';

const BSAVE_MARK = 0xfd;
const BSAVE_HEADER = 7;
const MOST_LAID_OUT = 32;
const POINTER_TYPES = { integer: 2, long: 20, single: 4, double: 8 };
const STRING_POINTER = 3;

/** The variable that each result of VARPTR$ stands for. */
export const pointersOf = perMachine(() => new Map<string, Reference>());

function signed(value: number): number {
  return (value << 16) >> 16;
}

/** A string has no bytes in memory until SADD asks for them. */
function layOut(machine: Machine, variable: number): number {
  const { memory } = machine;
  const laidOut = laidOutOf(machine);
  const text = memory.strings[variable >> 2];
  if (SPARE_START + text.length > DATA_END) fail('Out of string space');
  const known = laidOut.get(variable);
  if (known && memory.readText(known, text.length) === text) return known;
  const ends = [...laidOut].map(([other, start]) => start + memory.strings[other >> 2].length);
  const end = Math.max(SPARE_START, ...ends);
  const isFull = end + text.length > DATA_END || laidOut.size > MOST_LAID_OUT;
  const start = isFull ? SPARE_START : end;
  if (isFull) laidOut.clear();
  laidOut.set(variable, start);
  memory.writeText(start, text);
  return start;
}

export const MEMORY_FUNCTIONS: Functions = {
  PEEK: numberOf('integer', ['word'], (machine, offset) => peek(machine, 16 * machine.segment + offset)),
  VARSEG: numberOf('integer', ['variable'], (_, { start }) => signed(start >> 4)),
  VARPTR: numberOf('integer', ['variable'], (_, { start, address }) => signed(address - start)),
  VARPTR$: stringOf(['scalar'], (machine, variable) => {
    const { type, address } = variable;
    const code = isNumber(type) ? POINTER_TYPES[type] : STRING_POINTER;
    const pointer = String.fromCharCode(code, address & 255, (address >> 8) & 255);
    pointersOf(machine).set(pointer, variable);
    return pointer;
  }),
  SADD: numberOf('integer', ['string'], (machine, { type, address }) =>
    signed((type === 'string' ? layOut(machine, address) : address) - DATA_START),
  ),
};

function withEnding(path: string): string {
  return path.includes('.') ? path : `${path}.BAS`;
}

export const MEMORY_STATEMENTS: Statements = {
  'DEF SEG': statement(['word?'], (machine, segment = DATA_SEGMENT) => {
    machine.segment = segment;
  }),
  POKE: statement(['word', 'int'], (machine, offset, value) =>
    poke(machine, 16 * machine.segment + offset, value & 255),
  ),
  BSAVE: statement(['text', 'word', 'word'], ({ segment, disk, memory, clock }, path, offset, length) => {
    const file = new Uint8Array(BSAVE_HEADER + length);
    const address = 16 * segment + offset;
    clock.spendOnEach(length);
    file.set([BSAVE_MARK, ...new Uint8Array(Uint16Array.of(segment, offset, length).buffer)]);
    file.set(memory.bytes.subarray(address, address + length), BSAVE_HEADER);
    disk.create(disk.fileName(withEnding(path)), file);
  }),
  BLOAD: statement(['text', 'word?'], ({ segment, disk, memory, clock }, path, offset) => {
    const { bytes, length } = disk.find(withEnding(path));
    if (length < BSAVE_HEADER || bytes[0] !== BSAVE_MARK) fail('Bad file mode');
    const [savedSegment, savedOffset, size] = new Uint16Array(bytes.slice(1, BSAVE_HEADER).buffer);
    const address = offset === undefined ? 16 * savedSegment + savedOffset : 16 * segment + offset;
    clock.spendOnBlock(size);
    memory.changes += 1;
    memory.bytes.set(bytes.subarray(BSAVE_HEADER, Math.min(length, BSAVE_HEADER + size)), address);
  }),
};
