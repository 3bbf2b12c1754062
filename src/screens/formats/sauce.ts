// The record that art programs put at the end of a file: www.acid.org/info/sauce/sauce.htm

import { quoted } from '../../input/error.ts';
import { CODE_PAGES } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import type { Font } from '../../pc/font.ts';
import { FONT_8X8 } from '../../pc/modes.ts';
import { NARROW_FONT } from '../pictures/narrow-font.ts';
import { asciiAt, wordAt } from '../shot.ts';

const RECORD = 128;
const COMMENT_LINE = 64;
const ICE_COLOURS = 1;
const LETTER_SPACING = 6;
const EIGHT_DOTS = 2;
const FONTS_AT_HAND = /^(|IBM (VGA|VGA50|EGA43)( (437|850|866))?)$/;
const CHARACTER = 1;
const BINARY_TEXT = 5;

export interface Sauce {
  /** The file without the record, its comments and the Ctrl+Z before them. */
  readonly content: Uint8Array;
  readonly kind?: 'text' | 'cells';
  readonly columns?: number;
  readonly codePage?: CodePage;
  readonly hasBrightPapers?: boolean;
  /** Where it asks for the font of 43 and 50 lines, or for letters 8 dots apart. */
  readonly font?: Font;
  /** What it asks for that is not used. */
  readonly note?: string;
}

function fontFor(name: string, flags: number): Font | undefined {
  if (/VGA50|EGA43/.test(name)) return FONT_8X8;
  return (flags & LETTER_SPACING) === EIGHT_DOTS ? NARROW_FONT : undefined;
}

export function readSauce(file: Uint8Array): Sauce {
  const start = file.length - RECORD;
  if (asciiAt(file, start, 7) !== 'SAUCE00') return { content: file };
  const comments = start - 5 - COMMENT_LINE * file[start + 104];
  const end = asciiAt(file, comments, 5) === 'COMNT' ? comments : start;
  const [dataType, fileType] = file.subarray(start + 94);
  const font = asciiAt(file, start + 106, 22)
    .split('\0')[0]
    .trim();
  const codePage = Object.values(CODE_PAGES).find(({ number }) => font.includes(` ${number}`));
  // Cells come in pairs of bytes, so the last attribute may look like a Ctrl+Z.
  const hasEndMark = file[end - 1] === 0x1a && (dataType !== BINARY_TEXT || end % 2 === 1);
  const content = file.subarray(0, hasEndMark ? end - 1 : end);
  const art = {
    content,
    codePage,
    hasBrightPapers: (file[start + 105] & ICE_COLOURS) > 0,
    font: fontFor(font, file[start + 105]),
    note: FONTS_AT_HAND.test(font)
      ? undefined
      : `The font ${quoted(font)} that its SAUCE record names was not used.`,
  };
  if (dataType === BINARY_TEXT) return { ...art, kind: 'cells', columns: 2 * fileType || undefined };
  if (dataType !== CHARACTER || fileType > 2) return { content, codePage };
  return { ...art, kind: 'text', columns: wordAt(file, start + 96) || undefined };
}
