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

export function readSource(file: string | Uint8Array, codePage?: CodePage): Source {
  if (typeof file !== 'string' && file.subarray(0, 3).join() === JPEG) throw new InputError(say('notText'));
  checkSize(file.length);
  const isTokenised = typeof file !== 'string' && TOKENISED.includes(file[0]) && file[1] !== 0xfe;
  if (isTokenised) throw new InputError(say('tokenised'));
  const unicode = typeof file === 'string' ? file : decodeUnicode(file);
  const whole =
    typeof file === 'string' || unicode !== null
      ? normalised(unicode ?? '', 'NFC')
      : decodeBytes(file, codePage ?? CP437);
  // DOS stops at Ctrl+Z. Some files have one inside a string all the same.
  const end = whole.search(new RegExp(`^${'\x1a'}|${'\x1a'}(?![^\\n"]{0,255}")`, 'm'));
  const text = splitLines((end < 0 ? whole : whole.slice(0, end)).replace(/^\ufeff/, '')).join('\n');
  return { text, codePage: codePage ?? (unicode === null ? CP437 : pageFor(text)) };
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
