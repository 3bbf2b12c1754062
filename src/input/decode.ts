// The one place where the bytes of a file become text, for the page and for Node alike.
import { say } from '../words/phrase.ts';
import { InputError } from './error.ts';
import { checkSize } from './text.ts';

// Browsers and Node both have it, but the core compiles with the types of neither.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** UTF-16 shows by its mark, or else by the zeros of its ASCII characters. docs/architecture.md says why no library tells it. */
function unicodeLabel(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe) return 'utf-16le';
  if (mark === 0xfeff) return 'utf-16be';
  const zeros = [0, 0];
  for (let at = bytes.indexOf(0); at >= 0; at = bytes.indexOf(0, at + 1)) zeros[at % 2] += 1;
  // A stray zero in a DOS file is no sign of it.
  if (Math.abs(zeros[0] - zeros[1]) * 16 < bytes.length) return 'utf-8';
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Null if the bytes are in a code page, which only the kind of file or the user can name. */
export function decodeUnicode(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(unicodeLabel(bytes), { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** A record, a board or a list of moves: Unicode, or Notepad's "ANSI". Only a backup, which is JSON, may be large. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeUnicode(bytes) ?? new TextDecoder('windows-1252').decode(bytes);
  if (!text.trimStart().startsWith('{')) checkSize(bytes.length);
  if (text.includes('\0')) throw new InputError(say('notText'));
  return text;
}

/** A file that is Unicode after all is read as that. */
export function decodeWindowsRussian(bytes: Uint8Array): string {
  return decodeUnicode(bytes) ?? new TextDecoder('windows-1251').decode(bytes);
}

/** The letters in what may be Russian words: runs of different letters with a vowel, and no capital inside. */
function russianLetters(bytes: Uint8Array, label: string): number {
  const runs = new TextDecoder(label).decode(bytes).match(/[А-я]{4,}/g) ?? [];
  const isWord = (run: string): boolean =>
    /[аеиоу]/i.test(run) && new Set(run).size > 3 && /^(.[а-я]+|[А-Я]+)$/.test(run) && !/^[ъыь]/i.test(run);
  return runs.filter(isWord).join('').length;
}

/** The page to suggest for a file that is not Unicode, or null if it looks Russian in neither. */
export function russianCodePage(bytes: Uint8Array): 866 | 1251 | null {
  if (decodeUnicode(bytes) !== null) return null;
  const inDos = russianLetters(bytes, 'ibm866');
  const inWindows = russianLetters(bytes, 'windows-1251');
  if (inDos + inWindows === 0) return null;
  return inWindows > inDos ? 1251 : 866;
}
