// A program's text as people have it, and as QBasic wants it.

import { decodeUnicode } from '../input/decode.ts';
import { InputError } from '../input/error.ts';
import { checkSize, normalised, splitLines } from '../input/text.ts';
import { decodeBytes, exactCode, pageFor } from '../pc/code-pages/all.ts';
import { type CodePage, CP437 } from '../pc/code-pages/code-page.ts';
import { say } from '../words/phrase.ts';

export interface Source {
  /** Its lines end in a line feed. */
  readonly text: string;
  readonly codePage: CodePage;
}

const TOKENISED = [0xfc, 0xff];

/** A JPEG starts with the byte that a tokenised program does, and then these. */
const JPEG = '255,216,255';

/** Pictures, archives and programs for DOS have a zero among their first bytes. Zeros that only pad a file do not count. */
const BINARY_HEAD = /^.{0,32}\0[^\0]/s;

function textOf(file: Uint8Array, codePage: CodePage): { text: string; isUnicode: boolean } {
  if (file.subarray(0, 3).join() === JPEG) throw new InputError(say('notText'));
  const unicode = decodeUnicode(file);
  if (unicode === null && TOKENISED.includes(file[0])) throw new InputError(say('tokenised'));
  const text = unicode ?? decodeBytes(file, codePage);
  if (BINARY_HEAD.test(text)) throw new InputError(say('notText'));
  return { text, isUnicode: unicode !== null };
}

/** A file that is not Unicode is in `codePage`, or else in 437. */
export function readSource(file: string | Uint8Array, codePage?: CodePage): Source {
  checkSize(file.length);
  const { text: decoded, isUnicode } =
    typeof file === 'string' ? { text: file, isUnicode: true } : textOf(file, codePage ?? CP437);
  const whole = isUnicode ? normalised(decoded, 'NFC') : decoded;
  // DOS stops at Ctrl+Z. Some files have one inside a string all the same.
  const end = whole.search(new RegExp(`^${'\x1a'}|${'\x1a'}(?![^\\n"]{0,255}")`, 'm'));
  const text = splitLines((end < 0 ? whole : whole.slice(0, end)).replace(/^\ufeff/, '')).join('\n');
  return { text, codePage: codePage ?? (isUnicode ? pageFor(text) : CP437) };
}

/** A text as DOS saves it. A character that the page lacks becomes a question mark. */
export function encodeText(text: string, codePage: CodePage): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(splitLines(text).join('\r\n'), (character) =>
    exactCode(codePage, character) < 0 ? 63 : exactCode(codePage, character),
  );
}

/** A file that real QBasic loads. */
export function writeSource({ text, codePage }: Source): Uint8Array<ArrayBuffer> {
  return encodeText(text.endsWith('\n') ? text : `${text}\n`, codePage);
}

const CYRILLIC = 'АВЕКМНОРСТУХІаеорсухівкмнтЗбЅѕЈј';
const LATIN = 'ABEKMHOPCTYXIaeopcyxibkmht36SsJj';
const PUNCTUATION: Readonly<Record<string, string>> = {
  '“': '"',
  '”': '"',
  '„': '"',
  '«': '"',
  '»': '"',
  '‘': "'",
  '’': "'",
  '–': '-',
  '—': '-',
  '−': '-',
};

export function lookAlike(character: string): string | undefined {
  return LATIN[CYRILLIC.indexOf(character)] ?? PUNCTUATION[character];
}
