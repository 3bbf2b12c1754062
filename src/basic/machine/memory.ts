// One address space, as on a PC: the BIOS's bytes, the program's data segment, its arrays, and video memory.
import { fail } from '../errors.ts';
import type { Clock } from './clock.ts';
import { Heap } from './heap.ts';
import { asDouble, asInteger, asLong, asSingle } from './numbers.ts';
import { type DataType, type Reference, sizeOf, type Value } from './types.ts';

export const DATA_SEGMENT = 0x1000;
export const DATA_START = DATA_SEGMENT * 16;
export const DATA_END = DATA_START + 0x10000;
/** The top of the data segment, where SADD lays strings out in turn. */
export const SPARE_START = DATA_END - 0x2000;
export const VIDEO_START = 0xb8000;
export const VIDEO_BYTES = 0x8000;
export const LONGEST_STRING = 32767;
/** The last segment, and 64 kB that are loaded at its end. */
const ADDRESSES = 0x120000;
const LARGEST_ARRAY = 0x10000;
const ARRAY_BYTES = 160 * 1024;
/** Strings get far more room than DOS has for them. */
const STRING_BYTES = 1024 * 1024;
const STRING_ELEMENTS = 1024 * 1024;

export interface Dimensioned {
  readonly type: DataType;
  readonly address: number;
  readonly size: number;
  readonly lowers: readonly number[];
  readonly counts: readonly number[];
  /** It was made as the program was loaded, and ERASE only clears it. */
  readonly isStatic: boolean;
}

/** What an array is before its DIM and after its ERASE. */
const NO_ARRAY: Dimensioned = {
  type: 'integer',
  address: 0,
  size: 0,
  lowers: [],
  counts: [],
  isStatic: false,
};

export function readNumberAt(view: DataView, type: DataType, address: number): number {
  if (type === 'integer') return view.getInt16(address, true);
  if (type === 'single') return view.getFloat32(address, true);
  return type === 'long' ? view.getInt32(address, true) : view.getFloat64(address, true);
}

export function writeNumberAt(view: DataView, type: DataType, address: number, value: number): void {
  if (type === 'integer') view.setInt16(address, asInteger(value), true);
  else if (type === 'single') view.setFloat32(address, asSingle(value), true);
  else if (type === 'long') view.setInt32(address, asLong(value), true);
  else view.setFloat64(address, asDouble(value), true);
}

export function textOf(bytes: Uint8Array): string {
  return Reflect.apply(String.fromCharCode, null, bytes);
}

export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** An engine may keep all of a long string alive for a slice of it. Joining makes a copy. */
export function sliced(text: string, start: number, end = text.length): string {
  const part = text.slice(start, end);
  return part.length > 12 && part.length < text.length ? ` ${part}`.slice(1) : part;
}

export class Memory {
  readonly bytes = new Uint8Array(ADDRESSES);
  readonly view = new DataView(this.bytes.buffer);
  /** A string or an array takes four bytes of memory, as in QBasic. Its value is here, at a quarter of that address. */
  readonly strings = new Array<string>(DATA_END / 4).fill('');
  readonly arrays = new Array<Dimensioned>(DATA_END / 4).fill(NO_ARRAY);
  readonly heap = new Heap(DATA_END, ARRAY_BYTES);
  /** Its addresses lead only into `strings`. */
  private readonly stringHeap = new Heap(DATA_END, 4 * STRING_ELEMENTS);
  /** Counts changes that the bytes do not show, so that an idle loop can be told. */
  changes = 0;
  private stringBytes = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  setString(address: number, text: string): void {
    const old = this.strings[address >> 2];
    const growth = text.length - old.length;
    if (growth === 0 && text.length < 9 && old === text) return;
    if (this.stringBytes + growth > STRING_BYTES) fail('Out of string space');
    this.stringBytes += growth;
    this.changes += 1;
    this.strings[address >> 2] = text;
  }

  readText(address: number, length: number): string {
    return textOf(this.bytes.subarray(address, address + length));
  }

  writeText(address: number, text: string): void {
    for (let at = 0; at < text.length; at++) this.bytes[address + at] = text.charCodeAt(at);
  }

  read({ type, address }: Reference): Value {
    if (type === 'string') return this.strings[address >> 2];
    return typeof type === 'object'
      ? this.readText(address, type.size)
      : readNumberAt(this.view, type, address);
  }

  write({ type, address }: Reference, value: Value): void {
    if (typeof value === 'number') writeNumberAt(this.view, type, address, value);
    else if (typeof type === 'object') this.writeText(address, value.slice(0, type.size).padEnd(type.size));
    else this.setString(address, value);
  }

  private heapFor(type: DataType): Heap {
    return type === 'string' ? this.stringHeap : this.heap;
  }

  private empty({ type, address, size }: Dimensioned): void {
    if (type !== 'string') {
      this.clock.spendOnBlock(size);
      this.bytes.fill(0, address, address + size);
      return;
    }
    this.clock.spendOnEach(size);
    while (this.strings.length < (address + size) / 4) this.strings.push('');
    for (let at = address; at < address + size; at += 4) this.setString(at, '');
  }

  /** `slot` is the address of the array's own four bytes. `bounds` has each lower one before its upper one. */
  dimension(slot: number, type: DataType, bounds: readonly number[], isStatic: boolean): void {
    const lowers = bounds.filter((_, at) => at % 2 === 0);
    const counts = lowers.map((lower, at) => bounds[2 * at + 1] - lower + 1);
    const needed = counts.reduce((total, count) => total * count, sizeOf(type));
    const isTooLarge = needed > (type === 'string' ? 4 * STRING_ELEMENTS : LARGEST_ARRAY);
    if (isTooLarge || counts.some((count) => count < 1)) fail('Subscript out of range');
    const size = Math.ceil(needed / 16) * 16;
    const address = this.heapFor(type).take(size);
    const array = { type, address, size, lowers, counts, isStatic };
    this.arrays[slot >> 2] = array;
    this.changes += 1;
    this.empty(array);
  }

  erase(slot: number): void {
    const array = this.arrays[slot >> 2];
    if (array === NO_ARRAY) return;
    this.empty(array);
    if (array.isStatic) return;
    this.heapFor(array.type).giveBack(array.address, array.size);
    this.arrays[slot >> 2] = NO_ARRAY;
  }

  /** Gives a function that puts back the variables below `top`, the arrays and the screen as they are now. */
  checkpoint(top: number): () => void {
    const { bytes, strings, arrays, stringBytes } = this;
    const spans = [
      [DATA_START, top],
      [DATA_END, this.heap.highWater],
      [VIDEO_START, VIDEO_START + VIDEO_BYTES],
    ].map(([start, end]) => ({ start, copy: bytes.slice(start, end) }));
    const first = DATA_START >> 2;
    const ownStrings = strings.slice(first, top >> 2);
    const ownArrays = arrays.slice(first, top >> 2);
    const elements = strings.slice(DATA_END >> 2);
    const heaps = [this.heap.checkpoint(), this.stringHeap.checkpoint()];
    return () => {
      for (const { start, copy } of spans) bytes.set(copy, start);
      for (let at = 0; at < ownStrings.length; at++) {
        strings[first + at] = ownStrings[at];
        arrays[first + at] = ownArrays[at];
      }
      for (let at = 0; at < elements.length; at++) strings[(DATA_END >> 2) + at] = elements[at];
      for (const restore of heaps) restore();
      this.stringBytes = stringBytes;
      this.changes += 1;
    };
  }

  /** Empties the variables in a part of the data segment, with their strings and arrays. */
  clear(start: number, end: number): void {
    this.clock.spendOnEach(end - start);
    for (let at = start; at < end; at += 4) {
      this.view.setInt32(at, 0);
      this.setString(at, '');
      this.erase(at);
    }
  }
}
