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
  const text = decodeAs(utf16Order(bytes), bytes);
  if (text.includes('\0')) throw new InputError(say('notText'));
  return text;
}

function utf16Order(bytes: Uint8Array): string | null {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe) return 'utf-16le';
  if (mark === 0xfeff) return 'utf-16be';
  const zero = bytes.indexOf(0);
  if (zero < 0) return null;
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

function decodeAs(encoding: string | null, bytes: Uint8Array): string {
  try {
    return new TextDecoder(encoding ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (encoding) throw new InputError(say('notText'));
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

const TERMINAL_COLOURS = /\p{Cc}\[[\d;]*m/gu;

/** The lines that hold something, without what editors, terminals and chat programs do to text. */
export function tidyLines(text: string): Line[] {
  checkSize(text.length);
  return text
    .normalize('NFKC')
    .replace(TERMINAL_COLOURS, '')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('\x1a', '') // the end-of-file mark of DOS
    .replace(/[\p{Pd}\u2212\x96\x97]/gu, '-')
    .split(/\r*\n|[\r\u0085\u2028\u2029]/)
    .map((line, index) => ({
      number: index + 1,
      text: line
        .replace(/^[\s>]+|```\w*$|`/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    }))
    .filter((line) => line.text !== '');
}

export function wordsOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter((word) => word !== '');
}
