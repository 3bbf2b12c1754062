// A program's text as people have it, and as QBasic wants it.

import { TextEncoder } from '@exodus/bytes/encoding-lite.js';
import { decodeUnicode } from '../input/decode.ts';
import { InputError } from '../input/error.ts';
import { checkSize, normalised, splitLines } from '../input/text.ts';
import { decodeBytes, exactCode, pageFor, pageNumbered } from '../pc/code-pages/all.ts';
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

const BINARY_BODY = /(\0[^\0]{1,500}){16}/;

/** DOS stops reading at Ctrl+Z, so a file can name its code page after that. QBasic needs a line end before it. */
const PAGE_NOTE = '\r\n\x1aCode page ';
const UTF8_MARK = [0xef, 0xbb, 0xbf];

function pageNamedIn(file: Uint8Array): CodePage | undefined {
  const end = decodeBytes(file.subarray(-20), CP437).split(PAGE_NOTE)[1];
  return pageNumbered(Number(end));
}

function textOf(
  file: Uint8Array,
  codePage: CodePage,
  namesPage: boolean,
): { text: string; isUnicode: boolean } {
  if (file.subarray(0, 3).join() === JPEG) throw new InputError(say('notText'));
  // A few letters of a code page may be good UTF-8 by chance.
  const unicode = namesPage ? null : decodeUnicode(file);
  if (unicode === null && TOKENISED.includes(file[0])) throw new InputError(say('tokenised'));
  const text = unicode ?? decodeBytes(file, codePage);
  if (BINARY_HEAD.test(text)) throw new InputError(say('notText'));
  return { text, isUnicode: unicode !== null };
}

/** DOS stops at Ctrl+Z, though some files have one inside a string. DOS never wrote a file with a byte order mark. */
function endOf(text: string, hasMark: boolean): number {
  const pattern = hasMark ? `${'\x1a'}\\s*$(?![^])` : `^${'\x1a'}|${'\x1a'}(?![^\\n"]{0,255}")`;
  return text.search(new RegExp(pattern, 'm'));
}

/** A file that is not Unicode is in `given`, or else in the page that it names, or else in `usual`. */
export function readSource(file: string | Uint8Array, given?: CodePage, usual = CP437): Source {
  checkSize(file.length);
  const isString = typeof file === 'string';
  const hasMark = !isString && UTF8_MARK.every((byte, at) => file[at] === byte);
  const named = isString || hasMark ? undefined : pageNamedIn(file);
  const page = given ?? named ?? usual;
  const { text: decoded, isUnicode } = isString
    ? { text: file, isUnicode: true }
    : textOf(file, page, named !== undefined);
  const whole = isUnicode && !hasMark ? normalised(decoded, 'NFC') : decoded;
  const end = named ? whole.lastIndexOf(PAGE_NOTE) : endOf(whole, hasMark);
  const text = splitLines((end < 0 ? whole : whole.slice(0, end)).replace(/^\ufeff/, '')).join('\n');
  if (BINARY_BODY.test(text)) throw new InputError(say('notText'));
  return { text, codePage: given ?? (isUnicode ? pageFor(text) : page) };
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

/** The characters that a file in this code page cannot hold: those that it lacks, and those that DOS would obey. */
export function misfitsIn({ text, codePage }: Source): string[] {
  const isHeld = (character: string): boolean =>
    exactCode(codePage, character) >= (character < ' ' ? 1 : 128) && character !== '\x1a';
  return [...new Set(text.match(/[^ -\x7f]/gu))].filter((character) => !isHeld(character));
}

/** The file to download, which reads back as the same text anywhere. It is for DOS if it can be, and else UTF-8. */
export function fileOf(source: Source): { bytes: Uint8Array<ArrayBuffer>; isForDos: boolean } {
  const { text, codePage } = source;
  const isPlain = codePage === CP437 && !/[^\0-\x7f]/.test(text);
  const forDos = encodeText(isPlain ? text : text + PAGE_NOTE + codePage.number, codePage);
  try {
    if (readSource(forDos).text === text) return { bytes: forDos, isForDos: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const unicode = new TextEncoder().encode(splitLines(text).join('\r\n'));
  return { bytes: Uint8Array.from([...UTF8_MARK, ...unicode]), isForDos: false };
}

/** The text that the same bytes are under another reading. A letter that its code page lacks was typed, and stays. */
export function reread({ text, codePage }: Source, decode: (bytes: Uint8Array) => string): string {
  return text.replace(/[^\0-\x7f]/gu, (character) => {
    const code = exactCode(codePage, character);
    return code < 128 ? character : decode(Uint8Array.of(code));
  });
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
