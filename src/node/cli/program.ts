// What `run`, `draw` and `diff` share: a BASIC program from a file, run to its rest.

import { describeFault } from '../../basic/errors.ts';
import { loadFaults } from '../../basic/load-faults.ts';
import { DISK_BYTES } from '../../basic/machine/disk.ts';
import type { Source } from '../../basic/source.ts';
import { decodeUnicode, decodeWindowsRussian } from '../../input/decode.ts';
import { InputError, printable, quoted } from '../../input/error.ts';
import { decodeBytes } from '../../pc/code-pages/all.ts';
import { CP866 } from '../../pc/code-pages/cp866.ts';
import type { PictureShot, Reading, Shot } from '../../screens/shot.ts';
import { readingOf, shotOf } from '../read-screen.ts';
import { isWindowsRussian, LoadError, MOST_SECONDS, sourceOf, startBasic } from '../run-basic.ts';
import { type Arguments, ProgramCrash, ProgramError, wholeNumber } from './arguments.ts';
import { nameOf, readFolder, readInput, underName } from './files.ts';

export const PROGRAM_OPTIONS = ['input', 'input-file', 'seconds', 'clock', 'codepage', 'disk'];

/** A line of a program that cannot be loaded is reported as compilers do it. */
function atLineOf<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof LoadError
      ? new ProgramError(`${nameOf(path)}:${error.line}: ${error.reason}`)
      : error;
  }
}

/** Gives all its errors together, a line for each. */
export function checkLoads(path: string, source: Source): void {
  const lines = loadFaults(source).map((fault) => `${nameOf(path)}:${fault.line}: ${describeFault(fault)}`);
  for (const line of lines.slice(0, -1)) console.error(printable(line));
  if (lines.length > 0) throw new ProgramError(lines[lines.length - 1]);
}

function inputOf(options: Arguments['options'], { codePage }: Source): string | undefined {
  const path = options['input-file'];
  if (path !== undefined && options.input !== undefined) {
    throw new InputError('Give --input or --input-file, not both.');
  }
  if (path === undefined) return options.input;
  const decode = (bytes: Uint8Array): string =>
    isWindowsRussian(options.codepage)
      ? decodeWindowsRussian(bytes)
      : (decodeUnicode(bytes) ?? decodeBytes(bytes, codePage));
  return readInput(path, (bytes) => decode(bytes).replaceAll('\x1a', ''));
}

export function basicOptions(
  options: Arguments['options'],
  source: Source,
): { input?: string; seconds: number; clock: number; disk: Record<string, Uint8Array> } {
  const { seconds = '60', disk } = options;
  if (!/^\d+(\.\d+)?$/.test(seconds) || Number(seconds) > MOST_SECONDS) {
    throw new InputError(`--seconds takes a number from 0 to ${MOST_SECONDS}, not ${quoted(seconds)}.`);
  }
  return {
    input: inputOf(options, source),
    seconds: Number(seconds),
    clock: wholeNumber('clock', options.clock ?? '0', 0, MOST_SECONDS - 1),
    disk: disk === undefined ? {} : readFolder(disk, DISK_BYTES),
  };
}

export function runFile(
  path: string,
  source: Source,
  options: Arguments['options'],
): ReturnType<typeof startBasic> {
  return atLineOf(path, () => startBasic(source, basicOptions(options, source)));
}

let hasNotedCodePage = false;

/** A command says it once, even of two files. */
function noteCodePage(path: string, others: string): void {
  const advice = `If its letters look wrong, add --codepage ${others}.`;
  if (!hasNotedCodePage)
    console.error(printable(`solit: ${nameOf(path)} was read in code page 437. ${advice}`));
  hasNotedCodePage = true;
}

export function readProgram(path: string, { codepage }: Arguments['options']): Source {
  const bytes = readInput(path, (content) => content);
  const source = underName(path, () => sourceOf(bytes, codepage));
  if (codepage === undefined && decodeUnicode(bytes) === null) noteCodePage(path, '850, 866 or 1251');
  return source;
}

/** For a screen whose file names no code page. The lines and blocks of a dump or of art are no letters. */
export function noteAssumedPage(path: string, { screen, form, knowsCodePage }: Shot): void {
  const mayBeLetter = (byte: number, at: number): boolean =>
    at % 2 === 0 && byte > 127 && (form === 'text' || /\p{L}/u.test(CP866.glyphs[byte]));
  if (knowsCodePage || !screen.bytes.some(mayBeLetter)) return;
  noteCodePage(path, form === 'text' ? '850, 866 or 1251' : '850 or 866');
}

export function readQBasic(path: string): Uint8Array {
  return readInput(path, (bytes) => {
    if (bytes.toString('latin1', 0, 2) === 'MZ') return bytes;
    throw new InputError('This is no DOS program. --qbasic takes your own QBASIC.EXE.');
  });
}

/** A source in Windows-1251 runs in code page 866, so that is the page of the screens. */
export function screenReading(options: Arguments['options']): Reading {
  return readingOf(isWindowsRussian(options.codepage) ? { ...options, codepage: 866 } : options);
}

/** Only text can be in Windows-1251. */
function shotOfFile(bytes: Uint8Array, reading: Reading, codepage: string | undefined): Shot | PictureShot {
  const shot = shotOf(bytes, reading);
  const isText = 'form' in shot && (shot.form === 'text' || shot.form === 'ansi');
  return isText && isWindowsRussian(codepage) ? shotOf(decodeWindowsRussian(bytes), reading) : shot;
}

/** Reads a file once, and gives its screen under any reading. A listing may be shown on a screen too, so a program goes by its name. */
export function screenFile(
  path: string,
  options: Arguments['options'],
): (reading: Reading) => Shot | PictureShot {
  if (!/\.bas$/i.test(path)) {
    const bytes = readInput(path, (content) => content);
    return (reading) => underName(path, () => shotOfFile(bytes, reading, options.codepage));
  }
  const { running, program } = runFile(path, readProgram(path, options), options);
  const complaint = `${path}:${running.line}: ${running.error}`;
  if (program.machine.fault?.kind === 'unsupported') throw new ProgramError(complaint);
  if (running.error) throw new ProgramCrash(complaint);
  return (reading) => shotOf(running, reading);
}
