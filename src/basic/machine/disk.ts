// A disk in memory. A program never reaches a real file.
import { fail, unsupported } from '../errors.ts';
import type { Clock } from './clock.ts';
import { type DiskFile, MODES, type Mode, type OpenFile } from './open-file.ts';

export const DISK_BYTES = 4 * 1024 * 1024;
/** Even an empty file takes a cluster, so that files cannot be made without end. */
const CLUSTER = 512;
const LONGEST_PATH = 128;

/** QBasic makes an ending of what a name without a dot has beyond 8 characters. */
function shortName(part: string): string {
  const [stem, ending, ...more] = part.split('.');
  if (more.length > 0 || stem === '' || (stem.length > 8 && ending !== undefined)) fail('Bad file name');
  return [stem.slice(0, 8), (ending ?? stem.slice(8)).slice(0, 3)].filter(Boolean).join('.');
}

/** The name that a file from outside gets: in capitals, and cut to 8 and 3 characters. */
export function importedName(path: string): string {
  const parts = path.toUpperCase().replace(/^C:/, '').split(/[/\\]/);
  const cut = (part: string): string => {
    const [stem, ending = ''] = part.trim().split('.');
    return stem && ending ? `${stem.slice(0, 8)}.${ending.slice(0, 3)}` : stem.slice(0, 8);
  };
  return parts.map(cut).filter(Boolean).join('\\');
}

export function checkNoPort(path: string): void {
  const port = /^(?:(LPT[1-3]|COM[1-4])(?::|$)|(PRN|AUX)$)/i.exec(path);
  if (port) unsupported(`The device ${(port[1] ?? port[2]).toUpperCase()}`);
}

/** Any colon but that of C: names another drive or a device. */
export function isOnDisk(path: string): boolean {
  return /^(C:)?[^:]*$/i.test(path.trim());
}

export class Disk {
  /** By their full names in capitals, such as "DATA\SCORES.TXT". */
  readonly files = new Map<string, DiskFile>();
  readonly folders = new Set(['']);
  readonly open = new Map<number, OpenFile>();
  folder = '';
  readonly clock: Clock;
  private used = 0;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  fullName(path: string): string {
    const upper = path.trim().toUpperCase().replaceAll('/', '\\');
    checkNoPort(upper);
    if (!isOnDisk(upper)) fail(/^([^C]|PIPE):/.test(upper) ? 'Device unavailable' : 'Bad file name');
    const rest = upper.replace(/^C:/, '');
    const parts = rest.startsWith('\\') ? [] : this.folder.split('\\').filter(Boolean);
    for (const part of rest.split('\\')) {
      if (part === '..') parts.pop();
      else if (part !== '' && part !== '.') parts.push(shortName(part));
    }
    const name = parts.join('\\');
    return name.length > LONGEST_PATH ? fail('Bad file name') : name;
  }

  /** The full name of a file that exists or could. */
  fileName(path: string): string {
    const name = this.fullName(path);
    if (path.trim() === '') fail('Bad file name or number');
    if (/[*?"<>|+=;,[\]]/.test(name)) fail('Bad file name');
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

  checkClosed(stored: DiskFile): void {
    if ([...this.open.values()].some((file) => file.stored === stored)) fail('File already open');
  }

  remove(name: string): void {
    const stored = this.files.get(name);
    if (!stored) return;
    this.checkClosed(stored);
    this.used -= CLUSTER + stored.length;
    this.files.delete(name);
  }

  grow(stored: DiskFile, length: number): void {
    if (length <= stored.length) return;
    this.reserve(length - stored.length);
    stored.length = length;
    if (length <= stored.bytes.length) return;
    this.clock.spendOnBlock(length);
    const larger = new Uint8Array(2 * length);
    larger.set(stored.bytes);
    stored.bytes = larger;
  }

  file(number: number, modes: readonly Mode[] = MODES): OpenFile {
    const file = this.open.get(number) ?? fail('Bad file name or number');
    return modes.includes(file.mode) ? file : fail('Bad file mode');
  }
}
