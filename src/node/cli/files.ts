import {
  closeSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { InputError, quoted } from '../../input/error.ts';
import { checkSize, MAX_INPUT_BYTES } from '../../input/text.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

function fileError(verb: string, path: string, error: unknown): InputError {
  return new InputError(`Cannot ${verb} ${quoted(path, 200)}: ${REASONS[codeOf(error)] ?? codeOf(error)}.`);
}

let hasReadInput = false;

/** Stops one byte past the limit, so that an endless input is refused at once. */
function readLimited(descriptor: number): Buffer {
  const buffer = Buffer.allocUnsafe(MAX_INPUT_BYTES + 1);
  let length = 0;
  while (length < buffer.length) {
    try {
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) break;
      length += count;
    } catch (error) {
      if (codeOf(error) === 'EOF') break;
      if (codeOf(error) !== 'EAGAIN') throw error;
      // A pipe that another program set not to block has nothing yet.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  return buffer.subarray(0, length);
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

/** Reads a file, or standard input for `-`. What `parse` refuses is reported under the file's name. */
export function readInput<T>(path: string, parse: (bytes: Buffer) => T): T {
  const bytes = readBytes(path);
  try {
    checkSize(bytes.length);
    return parse(bytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path === '-' ? 'standard input' : path}: ${error.message}`);
  }
}

/** Resolves once the text is written, so that a long run notices a closed pipe. */
export function print(content: string | Uint8Array): Promise<void> {
  if (process.stdout.listenerCount('error') === 0) {
    process.stdout.on('error', (error) => {
      if (codeOf(error) === 'EPIPE') process.exit();
      console.error(`solit: ${fileError('write', 'standard output', error).message}`);
      process.exit(2);
    });
  }
  return new Promise((resolve) => process.stdout.write(content, (error) => error ?? resolve()));
}

/** A file appears whole or not at all. */
export async function writeOutput(path: string | undefined, content: string | Uint8Array): Promise<void> {
  if (path === undefined || path === '-') {
    if (typeof content !== 'string' && process.stdout.isTTY) {
      throw new InputError('This format is binary. Give -o FILE, or pipe it to a program.');
    }
    return print(content);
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
