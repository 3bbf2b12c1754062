// The record that art programs put at the end of a file: www.acid.org/info/sauce/sauce.htm

import { CODE_PAGES } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { asciiAt, wordAt } from '../shot.ts';

const RECORD = 128;
const COMMENT_LINE = 64;
const ICE_COLOURS = 1;
const CHARACTER = 1;
const BINARY_TEXT = 5;

export interface Sauce {
  /** The file without the record, its comments and the Ctrl+Z before them. */
  readonly content: Uint8Array;
  readonly kind?: 'text' | 'cells';
  readonly columns?: number;
  readonly codePage?: CodePage;
  readonly hasBrightPapers?: boolean;
  /** It asks for the font of 43 and 50 lines. */
  readonly hasSmallFont?: boolean;
}

export function readSauce(file: Uint8Array): Sauce {
  const start = file.length - RECORD;
  if (asciiAt(file, start, 7) !== 'SAUCE00') return { content: file };
  const comments = start - 5 - COMMENT_LINE * file[start + 104];
  const end = asciiAt(file, comments, 5) === 'COMNT' ? comments : start;
  const [dataType, fileType] = file.subarray(start + 94);
  const font = asciiAt(file, start + 106, 22);
  const codePage = Object.values(CODE_PAGES).find(({ number }) => font.includes(` ${number}`));
  // Cells come in pairs of bytes, so the last attribute may look like a Ctrl+Z.
  const hasEndMark = file[end - 1] === 0x1a && (dataType !== BINARY_TEXT || end % 2 === 1);
  const content = file.subarray(0, hasEndMark ? end - 1 : end);
  const art = {
    content,
    codePage,
    hasBrightPapers: (file[start + 105] & ICE_COLOURS) > 0,
    hasSmallFont: /VGA50|EGA43/.test(font),
  };
  if (dataType === BINARY_TEXT) return { ...art, kind: 'cells', columns: 2 * fileType || undefined };
  if (dataType !== CHARACTER || fileType > 2) return { content, codePage };
  return { ...art, kind: 'text', columns: wordAt(file, start + 96) || undefined };
}
