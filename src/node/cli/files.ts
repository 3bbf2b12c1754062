import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { InputError, quoted } from '../../input/error.ts';
import { checkSize, MAX_INPUT_BYTES } from '../../input/text.ts';
import { isPng, LARGEST_PNG } from '../png.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

function fileError(verb: string, path: string, error: unknown): InputError {
  return new InputError(
    `Cannot ${verb} ${quoted(path, 200)}: ${REASONS[errorCode(error)] ?? errorCode(error)}.`,
  );
}

let hasReadInput = false;

/** Stops one byte past the limit, so that an endless input is refused at once. Only a PNG may go on past 1 MB. */
function readLimited(descriptor: number, start: Buffer = Buffer.alloc(0)): Buffer {
  const buffer = Buffer.allocUnsafe((start.length > 0 ? LARGEST_PNG : MAX_INPUT_BYTES) + 1);
  let length = start.copy(buffer);
  while (length < buffer.length) {
    try {
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) break;
      length += count;
    } catch (error) {
      if (errorCode(error) === 'EOF') break;
      if (errorCode(error) !== 'EAGAIN') throw error;
      // A pipe that another program set not to block has nothing yet.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  return start.length === 0 && length === buffer.length && isPng(buffer)
    ? readLimited(descriptor, buffer)
    : buffer.subarray(0, length);
}

function readBytes(path: string): Buffer {
  if (path === '-' && hasReadInput) throw new InputError('Standard input (-) can be read only once.');
  hasReadInput ||= path === '-';
  try {
    const descriptor = path === '-' ? 0 : openSync(path, 'r');
    const bytes = readLimited(descriptor);
    if (descriptor !== 0) closeSync(descriptor);
    return bytes;
  } catch (error) {
    throw fileError('read', path, error);
  }
}

export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** What `action` refuses is reported under the file's name. */
export function underName<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${nameOf(path)}: ${error.message}`);
  }
}

/** Reads a file, or standard input for `-`. */
export function readInput<T>(path: string, parse: (bytes: Buffer) => T): T {
  const bytes = readBytes(path);
  return underName(path, () => {
    if (!isPng(bytes)) checkSize(bytes.length);
    else if (bytes.length > LARGEST_PNG) throw new InputError('A PNG holds at most 66 MB.');
    return parse(bytes);
  });
}

/** The files under a folder, by their paths from it. Links are not followed. */
export function readFolder(folder: string, mostBytes: number): Record<string, Uint8Array> {
  const files: [string, Uint8Array][] = [];
  let room = mostBytes;
  const enter = (inner: string): void => {
    for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
      const path = join(inner, entry.name);
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) enter(path);
      room -= 512 + (entry.isFile() ? statSync(join(folder, path)).size : 0);
      if (room < 0) {
        throw new InputError(`The folder ${quoted(folder, 200)} holds more than the disk's 4 MB.`);
      }
      if (entry.isFile()) files.push([path, readFileSync(join(folder, path))]);
    }
  };
  try {
    enter('');
  } catch (error) {
    throw error instanceof InputError ? error : fileError('read', folder, error);
  }
  return Object.fromEntries(files);
}

function endOnOutputError(error: unknown): never {
  // Windows calls a closed pipe EOF.
  if (['EPIPE', 'EOF'].includes(errorCode(error))) process.exit();
  console.error(`solit: ${fileError('write', 'standard output', error).message}`);
  process.exit(2);
}

process.stdout.on('error', endOnOutputError);

/** Resolves once the text is written, so that a long run notices a closed pipe. */
export function printOut(content: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(content, (error) => (error ? endOnOutputError(error) : resolve()));
  });
}

/** A file appears whole or not at all. */
export async function writeOutput(path: string | undefined, content: string | Uint8Array): Promise<void> {
  if (path === undefined || path === '-') {
    if (typeof content !== 'string' && process.stdout.isTTY) {
      throw new InputError('This format is binary. Give -o FILE, or pipe it to a program.');
    }
    return printOut(content);
  }
  let partial: string | null = null;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = existing ? realpathSync(path) : path;
    partial = `${target}.${process.pid}.part`;
    writeFileSync(partial, content, { mode: existing?.mode });
    renameSync(partial, target);
  } catch (error) {
    if (partial) rmSync(partial, { force: true });
    throw fileError('write', path, error);
  }
}
