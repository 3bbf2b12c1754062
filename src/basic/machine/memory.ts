// One address space, as on a PC: the BIOS's bytes, the program's data segment, a heap, and video memory.
import { fail } from '../errors.ts';
import type { NumberType } from '../syntax/tree.ts';

export interface RecordType {
  readonly name: string;
  readonly size: number;
  /** Null for a string of fixed length. */
  readonly fields: ReadonlyMap<string, { readonly type: DataType; readonly offset: number }> | null;
}
export type DataType = NumberType | 'string' | RecordType;

export const DATA_SEGMENT = 0x1000;
export const DATA_START = DATA_SEGMENT * 16;
export const DATA_END = DATA_START + 0x10000;
export const VIDEO_START = 0xb8000;
const LOW_END = 0xa0000;
const HIGH_START = 0x110000;
const MOST_BYTES = 16 * 1024 * 1024;
export const LONGEST_STRING = 32767;

const SIZES = { integer: 2, long: 4, single: 4, double: 8, string: 4 };

export function sizeOf(type: DataType): number {
  return typeof type === 'object' ? type.size : SIZES[type];
}

/** An array. Until DIM has run, its counts are empty. */
export interface Dimensioned {
  readonly type: DataType;
  address: number;
  size: number;
  lowers: number[];
  counts: number[];
  /** ERASE only clears an array whose bounds are constants. */
  isStatic: boolean;
}

export function undimensioned(type: DataType): Dimensioned {
  return { type, address: 0, size: 0, lowers: [], counts: [], isStatic: false };
}

export class Memory {
  readonly bytes = new Uint8Array(HIGH_START + MOST_BYTES);
  readonly view = new DataView(this.bytes.buffer);
  /** A string or an array takes four bytes of memory, as in QBasic. Its value is here, at a quarter of that address. */
  readonly strings: string[] = new Array<string>(DATA_END / 4).fill('');
  readonly arrays = new Map<number, Dimensioned>();
  /** Counts changes that the data segment's bytes do not show, so that an idle loop can be told. */
  changes = 0;
  private used = 0;
  private holes: { start: number; end: number }[] = [];
  /** Where the heap's first megabyte is untouched from. */
  lowWater = DATA_END;

  constructor() {
    this.forgetHeap();
  }

  private forgetHeap(): void {
    this.holes = [
      { start: DATA_END, end: LOW_END },
      { start: HIGH_START, end: this.bytes.length },
    ];
  }

  setString(address: number, text: string): void {
    const old = this.strings[address >> 2];
    const growth = text.length - old.length;
    if (growth === 0 && text.length < 9 && old === text) return;
    if (this.used + growth > MOST_BYTES) fail('Out of string space');
    this.used += growth;
    this.changes += 1;
    this.strings[address >> 2] = text;
  }

  readText(address: number, length: number): string {
    return String.fromCharCode(...this.bytes.subarray(address, address + length));
  }

  writeText(address: number, text: string): void {
    for (let index = 0; index < text.length; index++) this.bytes[address + index] = text.charCodeAt(index);
  }

  /** Empties what holds no arrays. */
  clear(address: number, size: number, hasStrings: boolean): void {
    this.bytes.fill(0, address, address + size);
    for (let at = address; hasStrings && at < address + size; at += 4) this.setString(at, '');
  }

  dimension(array: Dimensioned, lowers: number[], counts: number[]): void {
    const size = Math.ceil(counts.reduce((total, count) => total * count, sizeOf(array.type)) / 16) * 16;
    const hole = this.used + size <= MOST_BYTES && this.holes.find(({ start, end }) => end - start >= size);
    if (!hole) fail('Out of memory');
    array.address = hole.start;
    array.size = size;
    array.lowers = lowers;
    array.counts = counts;
    hole.start += size;
    this.used += size;
    this.lowWater = Math.max(this.lowWater, hole.start);
    while (array.type === 'string' && this.strings.length < hole.start / 4) this.strings.push('');
  }

  erase(array: Dimensioned): void {
    const { address, size, type } = array;
    if (size === 0) return;
    this.clear(address, size, type === 'string');
    this.used -= size;
    array.size = 0;
    array.counts = [];
    array.isStatic = false;
    const after = this.holes.findIndex(({ start }) => start > address);
    const next = this.holes[after];
    const hole = next.start === address + size ? next : { start: address, end: address + size };
    if (hole !== next) this.holes.splice(after, 0, hole);
    hole.start = address;
    if (this.holes[after - 1]?.end === address) hole.start = this.holes.splice(after - 1, 1)[0].start;
  }

  /** As for RUN and CLEAR. */
  clearAll(): void {
    for (const array of this.arrays.values()) this.erase(array);
    this.clear(DATA_START, DATA_END - DATA_START, true);
  }
}
