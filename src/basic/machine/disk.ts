// A disk in memory. A program never reaches a real file.
import { fail, illegal, unsupported } from '../errors.ts';
import type { Printer } from './console.ts';

export const DISK_BYTES = 4 * 1024 * 1024;
/** Even an empty file takes a cluster, so that files cannot be made without end. */
const CLUSTER = 512;
const MOST_OPEN = 16;

export interface DiskFile {
  bytes: Uint8Array;
  length: number;
}

export class OpenFile implements Printer {
  readonly mode: string;
  readonly stored: DiskFile;
  readonly record: Uint8Array;
  /** Counted from 0, in bytes. */
  position = 0;
  column = 1;
  width = Number.POSITIVE_INFINITY;
  isPastEnd = false;
  /** The variables that FIELD has laid over the record. */
  readonly fields = new Map<number, { readonly offset: number; readonly length: number }>();
  /** Set for "SCRN:" and "CONS:". */
  device: Printer | null = null;
  private readonly disk: Disk;

  constructor(disk: Disk, mode: string, stored: DiskFile, recordLength: number) {
    this.disk = disk;
    this.mode = mode;
    this.stored = stored;
    this.record = new Uint8Array(recordLength);
  }

  writeBytes(bytes: ArrayLike<number>): void {
    this.disk.grow(this.stored, this.position + bytes.length);
    this.stored.bytes.set(bytes, this.position);
    this.position += bytes.length;
  }

  /** Past the end there are zeros. */
  readInto(target: Uint8Array): void {
    const { bytes, length } = this.stored;
    target
      .fill(0)
      .set(bytes.subarray(Math.min(length, this.position), Math.min(length, this.position + target.length)));
    this.position += target.length;
    this.isPastEnd = this.position > length;
  }

  /** The next byte of a text, or -1 at its end or its Ctrl+Z. */
  peek(): number {
    const byte = this.position < this.stored.length ? this.stored.bytes[this.position] : -1;
    return byte === 26 ? -1 : byte;
  }

  write(text: string): void {
    this.writeBytes(Array.from(text, (character) => character.charCodeAt(0)));
    const end = text.lastIndexOf('\r');
    this.column = end < 0 ? this.column + text.length : text.length - end;
  }

  newLine(): void {
    this.writeBytes([13, 10]);
    this.column = 1;
  }
}

export class Disk {
  /** By their full names in capitals, such as "DATA\SCORES.TXT". */
  readonly files = new Map<string, DiskFile>();
  readonly folders = new Set(['']);
  readonly open = new Map<number, OpenFile>();
  folder = '';
  private used = 0;

  /** DOS ignores case, and what a name has beyond 8 and 3 characters. */
  fullName(path: string): string {
    const upper = path.trim().toUpperCase().replaceAll('/', '\\');
    if (/^(LPT\d|PRN|COM\d|AUX|KYBD)(:|$)/.test(upper)) unsupported(`The device ${upper.slice(0, 4)}`);
    if (/^[ABD-Z]:/.test(upper)) fail('Path not found');
    const rest = upper.replace(/^[A-Z]:/, '');
    const parts = rest.startsWith('\\') ? [] : this.folder.split('\\').filter(Boolean);
    for (const part of rest.split('\\')) {
      const [stem, ending = ''] = part.split('.');
      if (part === '..') parts.pop();
      else if (stem) parts.push(stem.slice(0, 8) + (ending ? `.${ending.slice(0, 3)}` : ''));
    }
    return parts.join('\\');
  }

  /** The full name of a file that exists or could. */
  fileName(path: string): string {
    const name = this.fullName(path);
    if (path.trim() === '' || /[*?"<>|]/.test(name)) fail('Bad file name');
    if (!this.folders.has(name.slice(0, Math.max(0, name.lastIndexOf('\\'))))) fail('Path not found');
    return this.folders.has(name) ? fail('Path/File access error') : name;
  }

  find(path: string): DiskFile {
    return this.files.get(this.fileName(path)) ?? fail('File not found');
  }

  get free(): number {
    return DISK_BYTES - this.used;
  }

  reserve(bytes = CLUSTER): void {
    if (this.used + bytes > DISK_BYTES) fail('Disk full');
    this.used += bytes;
  }

  create(name: string, content: Uint8Array = new Uint8Array(0)): DiskFile {
    this.remove(name);
    this.reserve(CLUSTER + content.length);
    const stored = { bytes: Uint8Array.from(content), length: content.length };
    this.files.set(name, stored);
    return stored;
  }

  remove(name: string): void {
    const stored = this.files.get(name);
    if (!stored) return;
    if ([...this.open.values()].some((file) => file.stored === stored)) fail('File already open');
    this.used -= CLUSTER + stored.length;
    this.files.delete(name);
  }

  grow(stored: DiskFile, length: number): void {
    if (length <= stored.length) return;
    this.reserve(length - stored.length);
    stored.length = length;
    if (length <= stored.bytes.length) return;
    const larger = new Uint8Array(2 * length);
    larger.set(stored.bytes);
    stored.bytes = larger;
  }

  /** `mode` is the first letter of INPUT, OUTPUT, APPEND, RANDOM or BINARY. */
  openFile(number: number, mode: string, path: string, recordLength: number, screen: Printer): void {
    if (number < 1 || number > 255) fail('Bad file name or number');
    if (this.open.has(number)) fail('File already open');
    if (!/^[IOARB]$/.test(mode)) fail('Bad file mode');
    if (recordLength < 1) illegal();
    if (this.open.size >= MOST_OPEN) fail('Too many files');
    const isScreen = /^(SCRN:|CONS:|CON)$/i.test(path) && mode !== 'I';
    const name = isScreen ? '' : this.fileName(path);
    const known = mode === 'I' ? this.find(path) : mode !== 'O' && this.files.get(name);
    const stored = isScreen ? { bytes: new Uint8Array(0), length: 0 } : known || this.create(name);
    const file = new OpenFile(this, mode, stored, recordLength);
    if (mode === 'A') file.position = stored.length - Number(stored.bytes[stored.length - 1] === 26);
    if (isScreen) file.device = screen;
    this.open.set(number, file);
  }

  file(number: number, modes = 'IOARB'): OpenFile {
    const file = this.open.get(number) ?? fail('Bad file name or number');
    return modes.includes(file.mode) ? file : fail('Bad file mode');
  }
}
