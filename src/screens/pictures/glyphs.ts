// Which characters a cell's dots can be.

import keybPrints from '../../../fonts/keyb-prints.json' with { type: 'json' };
import { exactCode } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { FONT_9X16, type Font } from '../../pc/font.ts';
import { FONT_8X8 } from '../../pc/modes.ts';
import { scanLines } from '../../pc/raster.ts';
import { NARROW_FONT } from './narrow-font.ts';

/** A character for each scan line. Its bits mark the dots that differ from the cell's first dot. */
export type Dots = string;

export interface Glyph {
  readonly code: number;
  /** Whether the cell's first dot is ink. */
  readonly isInverse: boolean;
}

export interface Alphabet {
  /** The likeliest first. A space and a block have the same dots, and so have A and its Cyrillic twin. */
  exactly(dots: Dots): readonly Glyph[];
  /** The same in the font that DOSBox's `keyb` loads. */
  afterKeyb(dots: Dots): readonly Glyph[];
  /** For a font that differs from ours by a few dots. None, unless one shape is clearly the nearest. */
  nearly(dots: Dots): readonly Glyph[];
}

/** Four dots are all that tell ü from u. */
const MOST_DOTS_OFF = 3;
const CLEAR_LEAD = 4;

const KEYB_PRINTS: Readonly<Record<string, string>> = keybPrints;

/** FNV-1a, in hexadecimal. */
export function fingerprint(values: Iterable<number>): string {
  let hash = 0x811c9dc5;
  for (const value of values) hash = Math.imul(hash ^ value, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function linesOf(dots: Dots): number[] {
  return Array.from(dots, (line) => line.charCodeAt(0));
}

function dotsApart(one: Dots, other: Dots): number {
  let count = 0;
  for (let line = 0; line < one.length; line++) {
    for (let bits = one.charCodeAt(line) ^ other.charCodeAt(line); bits > 0; bits &= bits - 1) count += 1;
  }
  return count;
}

function shapesOf(font: Font, width: number, codePage: CodePage): Map<Dots, Glyph[]> {
  const shapes = new Map<Dots, Glyph[]>();
  // A card has narrower letters for cells of 8 dots, and emulators draw either kind in either width.
  for (const each of [FONT_9X16, NARROW_FONT].includes(font) ? [FONT_9X16, NARROW_FONT] : [font]) {
    const lines = scanLines(each, codePage);
    for (let step = 0; step < 256; step++) {
      const code = (step + 32) % 256;
      const isInverse = lines[code * font.height] >= 256;
      const rows = lines.subarray(code * font.height, (code + 1) * font.height);
      const dots = String.fromCharCode(...rows.map((line) => (isInverse ? line ^ 511 : line) >> (9 - width)));
      shapes.set(dots, [...(shapes.get(dots) ?? []), { code, isInverse }]);
    }
  }
  return shapes;
}

function makeAlphabet(font: Font, width: number, codePage: CodePage): Alphabet {
  const shapes = shapesOf(font, width, codePage);
  const printed = (lines: readonly number[], isInverse: boolean): Glyph[] =>
    [...(KEYB_PRINTS[fingerprint(lines)] ?? '')]
      .map((character) => ({ code: exactCode(codePage, character), isInverse }))
      .filter(({ code }) => code >= 0);
  const exactly = (dots: Dots): readonly Glyph[] => shapes.get(dots) ?? [];
  // A screen's own font has no other editions.
  if (![FONT_9X16, NARROW_FONT, FONT_8X8].includes(font))
    return { exactly, afterKeyb: () => [], nearly: () => [] };
  return {
    exactly,
    afterKeyb(dots) {
      const lines = linesOf(dots).map((line) => line >> (width - 8));
      const inverse = lines.map((line) => line ^ 255);
      return [...printed(lines, false), ...printed(inverse, true)];
    },
    nearly(dots) {
      const ranked = [...shapes]
        .map(([shape, glyphs]) => ({ distance: dotsApart(shape, dots), glyphs }))
        .sort((one, other) => one.distance - other.distance);
      const [best] = ranked;
      const rival = ranked.find(({ glyphs }) => glyphs[0].code !== best.glyphs[0].code);
      const isClear =
        best.distance <= MOST_DOTS_OFF && (!rival || rival.distance >= best.distance + CLEAR_LEAD);
      // Stray dots on a blank are not a font's doing.
      return isClear && best.glyphs[0].code !== 32 ? best.glyphs : [];
    },
  };
}

const alphabets = new WeakMap<Font, Map<string, Alphabet>>();

export function alphabetOf(font: Font, width: number, codePage: CodePage): Alphabet {
  const known = alphabets.get(font) ?? new Map<string, Alphabet>();
  const key = `${width} ${codePage.number}`;
  const alphabet = known.get(key) ?? makeAlphabet(font, width, codePage);
  alphabets.set(font, known.set(key, alphabet));
  return alphabet;
}
