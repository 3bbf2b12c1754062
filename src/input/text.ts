import { say } from '../words/phrase.ts';
import { InputError } from './error.ts';

export const MAX_INPUT_BYTES = 1024 * 1024;

export function checkSize(length: number): void {
  if (length > MAX_INPUT_BYTES) throw new InputError(say('tooLarge'));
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
    .replaceAll('\ufffd', ' ') // a byte that is not Unicode, such as a no-break space from Notepad
    .replace(/[\p{Pd}\u2212]/gu, '-')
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
