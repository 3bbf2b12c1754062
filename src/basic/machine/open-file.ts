import { fail } from '../errors.ts';
import type { Clock } from './clock.ts';
import type { Printer } from './console.ts';
import { bytesOf, textOf } from './memory.ts';

export const MODES = ['INPUT', 'OUTPUT', 'RANDOM', 'APPEND', 'BINARY'] as const;
export type Mode = (typeof MODES)[number];

/** QBasic's own devices. They take no handle from DOS. */
export const DEVICES = ['SCRN:', 'CONS:', 'KYBD:'] as const;
export type Device = (typeof DEVICES)[number];

export interface DiskFile {
  bytes: Uint8Array;
  length: number;
}

interface Disk {
  readonly clock: Clock;
  grow(stored: DiskFile, length: number): void;
}

const END_MARK = 26;

export class OpenFile implements Printer {
  readonly mode: Mode;
  readonly stored: DiskFile;
  /** Counted from 0, in bytes. */
  position = 0;
  /** What ACCESS allows. */
  access = 'READWRITE';
  column = 1;
  width = Number.POSITIVE_INFINITY;
  isPastEnd = false;
  /** A random file's buffer, which PRINT # and INPUT # work on, and their place in it. */
  readonly record: Uint8Array;
  placeInRecord = 0;
  /** The variables that FIELD has laid over the record, by address. */
  readonly fields = new Map<number, { readonly offset: number; readonly length: number }>();
  /** Where the next of them starts. */
  fieldsEnd = 0;
  device: Device | null = null;
  /** For a device of DOS, such as NUL, it takes what a file would store. */
  sink: ((text: string) => void) | null = null;
  private readonly disk: Disk;

  constructor(disk: Disk, mode: Mode, stored: DiskFile, recordLength: number) {
    this.disk = disk;
    this.mode = mode;
    this.stored = stored;
    this.record = new Uint8Array(recordLength);
    if (mode === 'APPEND')
      this.position = stored.length - Number(stored.bytes[stored.length - 1] === END_MARK);
  }

  writeBytes(bytes: Uint8Array): void {
    if (this.access === 'READ') fail('Path/File access error');
    this.disk.clock.spendOnBlock(bytes.length);
    if (this.sink) {
      this.sink(textOf(bytes));
      return;
    }
    this.disk.grow(this.stored, this.position + bytes.length);
    this.stored.bytes.set(bytes, this.position);
    this.position += bytes.length;
  }

  /** At the end of the file it gives fewer. */
  readBytes(count: number): Uint8Array {
    if (this.access === 'WRITE') fail('Path/File access error');
    const { bytes, length } = this.stored;
    const part = bytes.subarray(this.position, Math.min(length, this.position + count));
    this.disk.clock.spendOnEach(count);
    this.position += part.length;
    this.isPastEnd = part.length < count;
    return part;
  }

  /** The next byte of a text, or -1 at its end or its Ctrl+Z. */
  peek(): number {
    if (this.mode === 'RANDOM') return this.record[this.placeInRecord] ?? -1;
    const isThere = this.mode === 'INPUT' && this.position < this.stored.length;
    const byte = isThere ? this.stored.bytes[this.position] : -1;
    return byte === END_MARK ? -1 : byte;
  }

  /** Takes text for as long as its bytes pass, up to `most` of them. */
  takeWhile(passes: (byte: number) => boolean, most: number): string {
    const bytes: number[] = [];
    for (let byte = this.peek(); byte >= 0 && bytes.length < most && passes(byte); byte = this.peek()) {
      bytes.push(byte);
      if (this.mode === 'RANDOM') this.placeInRecord += 1;
      else this.position += 1;
    }
    this.disk.clock.spendOnEach(bytes.length);
    return textOf(Uint8Array.from(bytes));
  }

  failAtEnd(): never {
    return fail(this.mode === 'RANDOM' ? 'FIELD overflow' : 'Input past end of file');
  }

  write(text: string): void {
    if (this.mode !== 'RANDOM') {
      this.writeBytes(bytesOf(text));
    } else if (this.placeInRecord + text.length <= this.record.length) {
      this.record.set(bytesOf(text), this.placeInRecord);
      this.placeInRecord += text.length;
    } else {
      this.failAtEnd();
    }
    const end = text.lastIndexOf('\r');
    this.column = end < 0 ? this.column + text.length : text.length - end;
  }

  newLine(): void {
    this.write('\r\n');
    this.column = 1;
  }
}
