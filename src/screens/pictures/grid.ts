// Finds the cells in a picture of a text screen.

import { CODE_PAGES } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { biosMode } from '../../pc/modes.ts';
import type { Rgb } from '../../pc/palette.ts';
import { type Picture, scanLines } from '../../pc/raster.ts';
import type { Size, VideoMode } from '../../pc/screen.ts';
import { type Reading, SIZES } from '../shot.ts';
import { NARROW_FONT } from './narrow-font.ts';

/** What a cell shows: a character for each scan line, whose bits mark the dots that differ from the first dot. */
export interface CellImage {
  readonly dots: string;
  readonly first: Rgb;
  readonly other: Rgb;
}

export interface Grid {
  readonly mode: VideoMode;
  readonly codePage: CodePage;
  /** Null for a cell with more than two colours, or with dots of uneven size. */
  readonly images: readonly (CellImage | null)[];
  /** How many cells show no character of the code page. */
  readonly unread: number;
}

export interface Shape {
  readonly dots: string;
  /** Whether the glyph's first dot is ink. */
  readonly isInverse: boolean;
}

const shapeCache = new Map<string, { shapes: Shape[]; codes: Map<string, number> }>();

/** The shape of each code, and the likeliest code for each shape. */
export function shapesOf(
  { font }: VideoMode,
  codePage: CodePage,
): { shapes: Shape[]; codes: Map<string, number> } {
  const key = `${font.width} ${font.height} ${font.bitmaps === NARROW_FONT.bitmaps} ${codePage.number}`;
  const known = shapeCache.get(key);
  if (known) return known;
  const lines = scanLines(font, codePage);
  const shapes = Array.from({ length: 256 }, (_, code) => {
    const isInverse = lines[code * font.height] >= 256;
    const rows = lines
      .subarray(code * font.height, (code + 1) * font.height)
      .map((line) => (isInverse ? line ^ 511 : line) >> (9 - font.width));
    return { dots: String.fromCharCode(...rows), isInverse };
  });
  const codes = new Map<string, number>();
  for (let step = 255; step >= 0; step--) codes.set(shapes[(step + 32) % 256].dots, (step + 32) % 256);
  shapeCache.set(key, { shapes, codes });
  return { shapes, codes };
}

function rgbOf(pixel: number): Rgb {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

function imageAt(
  pixels: Int32Array,
  stride: number,
  start: number,
  { font }: VideoMode,
  across: number,
  down: number,
): CellImage | null {
  const first = pixels[start] & 0xffffff;
  let other = first;
  let dots = '';
  for (let line = 0; line < font.height; line++) {
    let bits = 0;
    for (let dot = 0, at = start + line * down * stride; dot < font.width; dot++, at += across) {
      const pixel = pixels[at] & 0xffffff;
      if (pixel !== first && pixel !== other && other !== first) return null;
      if (pixel !== first) other = pixel;
      bits = (bits << 1) | Number(pixel !== first);
      for (let y = 0; y < down && across * down > 1; y++) {
        for (let x = 0; x < across; x++) if (pixels[at + y * stride + x] !== pixels[at]) return null;
      }
    }
    dots += String.fromCharCode(bits);
  }
  return { dots, first: rgbOf(first), other: rgbOf(other) };
}

/** Cells of 9 or 8 dots, enlarged by whole numbers. 43 rows may stand on 350 lines. */
function* fittings(
  { width, height }: Picture,
  sizes: readonly Size[],
): Generator<{ mode: VideoMode; across: number; down: number }> {
  for (const { columns, rows } of sizes) {
    const { font } = biosMode(columns, rows);
    const down = rows === 43 && height % 350 === 0 ? height / 350 : height / rows / font.height;
    for (const dots of [9, 8]) {
      const across = width / columns / dots;
      if (Number.isInteger(across) && Number.isInteger(down)) {
        for (const each of font.height === NARROW_FONT.height ? [font, NARROW_FONT] : [font]) {
          yield { mode: { columns, rows, font: { ...each, width: dots } }, across, down };
        }
      }
    }
  }
}

/** The reading that leaves the fewest cells unread. Null if no screen has the picture's size. */
export function findGrid(picture: Picture, { size, codePage, like }: Reading): Grid | null {
  const { data, width } = picture;
  const aligned = data.byteOffset % 4 === 0 ? data : Uint8Array.from(data);
  const pixels = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
  const pages = codePage ? [codePage] : [...(like ? [like.codePage] : []), ...Object.values(CODE_PAGES)];
  let best: Grid | null = null;
  for (const { mode, across, down } of fittings(
    picture,
    size ? [size] : [...(like ? [like] : []), ...SIZES],
  )) {
    const { columns, rows, font } = mode;
    const cornerOf = (cell: number): number =>
      Math.floor(cell / columns) * font.height * down * width + (cell % columns) * font.width * across;
    const images = Array.from({ length: columns * rows }, (_, cell) =>
      imageAt(pixels, width, cornerOf(cell), mode, across, down),
    );
    for (const page of pages) {
      const { codes } = shapesOf(mode, page);
      const unread = images.filter((image) => !image || !codes.has(image.dots)).length;
      if (!best || unread / images.length < best.unread / best.images.length) {
        best = { mode, codePage: page, images, unread };
      }
      if (unread === 0) return best;
    }
    // One may hold the cursor, or a letter of the other font, which comes next.
    const isLastFont = font.height !== NARROW_FONT.height || font.bitmaps === NARROW_FONT.bitmaps;
    if (best && best.unread <= 1 && isLastFont) return best;
  }
  return best;
}
