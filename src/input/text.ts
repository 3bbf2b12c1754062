import { say } from '../words/phrase.ts';
import { InputError } from './error.ts';

// Browsers and Node both have it, but the core compiles with the types of neither.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export const MAX_INPUT_BYTES = 1024 * 1024;

export function checkSize(length: number): void {
  if (length > MAX_INPUT_BYTES) throw new InputError(say('tooLarge'));
}

/** Reads UTF-8, UTF-16 in either byte order (with or without a mark), or Notepad's "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const text = decodeUnicode(bytes) ?? new TextDecoder('windows-1252').decode(bytes);
  if (text.includes('\0')) throw new InputError(say('notText'));
  return text;
}

function utf16Order(bytes: Uint8Array): string | null {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe) return 'utf-16le';
  if (mark === 0xfeff) return 'utf-16be';
  const zeros = [0, 0];
  for (let at = bytes.indexOf(0); at >= 0; at = bytes.indexOf(0, at + 1)) zeros[at % 2] += 1;
  // A stray zero in a DOS file is no sign of it.
  if (Math.abs(zeros[0] - zeros[1]) * 16 < bytes.length) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Null if the bytes are neither UTF-8 nor UTF-16. */
export function decodeUnicode(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
  /** The same with its spaces and tabs, for text that stands in columns. */
  readonly spaced?: string;
}

/** Takes any line ends. Carriage returns before a line feed are part of it. */
export function splitLines(text: string): string[] {
  return text.replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\n'.repeat(end.length))).split('\n');
}

/** Sorting a run of accents takes the square of its length, and no language needs more than a few. */
export function normalised(text: string, form: 'NFC' | 'NFKC'): string {
  return text.replace(/(?:\p{M}|\uff9e|\uff9f)+/gu, (marks) => marks.slice(0, 8)).normalize(form);
}

function undecorated(text: string): string {
  return normalised(text, 'NFKC')
    .replace(/\p{Cc}\[[\d;]*m/gu, '') // a terminal's colours
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('\x1a', '') // the end-of-file mark of DOS
    .replace(/[\p{Pd}\u2212\x96\x97]/gu, '-')
    .replace(/[\u0085\u2028\u2029]/g, '\n');
}

/** The lines that hold something, without what editors, terminals and chat programs do to text. */
export function tidyLines(text: string): Line[] {
  checkSize(text.length);
  return splitLines(undecorated(text))
    .map((line, index) => {
      const spaced = line.replace(/^[\s>]*>|```\w*$|`/g, '');
      return { number: index + 1, text: spaced.replace(/\s+/g, ' ').trim(), spaced };
    })
    .filter((line) => line.text !== '');
}

export function wordsOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter((word) => word !== '');
}
