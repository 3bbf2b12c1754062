// Finds the cells in a picture of a text screen.
import { CODE_PAGES } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { biosMode } from '../../pc/modes.ts';
import type { Rgb } from '../../pc/palette.ts';
import type { Picture } from '../../pc/raster.ts';
import type { VideoMode } from '../../pc/screen.ts';
import { type Reading, SIZES } from '../shot.ts';
import { type Alphabet, alphabetOf, type Dots, fingerprint } from './glyphs.ts';
import { NARROW_FONT } from './narrow-font.ts';

export interface CellImage {
  /** Null for a cell with more than two colours, or with dots of uneven size. */
  readonly dots: Dots | null;
  readonly first: Rgb;
  readonly other: Rgb;
  /** A fingerprint of all its pixels. */
  print(): string;
}

/** How a mode lies on a picture: how many dots a cell is wide, and how many pixels a dot. */
interface Fitting {
  readonly mode: VideoMode;
  readonly width: number;
  readonly across: number;
  readonly down: number;
}

export interface Grid extends Fitting {
  readonly codePage: CodePage;
  readonly alphabet: Alphabet;
  readonly images: readonly CellImage[];
  /** The share of the cells that show no character of the code page. */
  readonly unread: number;
}

export function pixelsOf({ data }: Picture): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : Uint8Array.from(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

function rgbOf(pixel: number): Rgb {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

function imageAt(
  pixels: Int32Array,
  stride: number,
  start: number,
  { mode, width, across, down }: Fitting,
): CellImage {
  const { height } = mode.font;
  const first = pixels[start];
  let other = first;
  let dots = '';
  let isClean = true;
  for (let line = 0; line < height && isClean; line++) {
    let bits = 0;
    for (let dot = 0, at = start + line * down * stride; dot < width; dot++, at += across) {
      const pixel = pixels[at];
      if (pixel !== first && other === first) other = pixel;
      isClean &&= pixel === first || pixel === other;
      bits = (bits << 1) | Number(pixel !== first);
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++) isClean &&= pixels[at + y * stride + x] === pixel;
      }
    }
    dots += String.fromCharCode(bits);
  }
  function* all(): Generator<number> {
    for (let y = 0; y < height * down; y++)
      yield* pixels.subarray(start + y * stride, start + y * stride + width * across);
  }
  // What is not opaque may look like anything.
  const isOpaque = (first & other) >>> 24 === 255;
  return {
    dots: isClean && isOpaque ? dots : null,
    first: rgbOf(first),
    other: rgbOf(other),
    print: () => fingerprint(all()),
  };
}

/** Cells of 9 or 8 dots, enlarged by whole numbers. 43 rows may stand on 350 lines. */
function* fittings(picture: Picture, modes: readonly VideoMode[]): Generator<Fitting> {
  for (const mode of modes) {
    const { columns, rows, font } = mode;
    const down =
      rows === 43 && picture.height % 350 === 0 ? picture.height / 350 : picture.height / rows / font.height;
    for (const width of font === NARROW_FONT ? [8] : [9, 8]) {
      const across = picture.width / columns / width;
      if (Number.isInteger(across) && Number.isInteger(down)) yield { mode, width, across, down };
    }
  }
}

/** The screen that it is compared with comes first, in its own font and then in the usual one. */
export function modesFor({ size, like }: Reading): VideoMode[] {
  const usual = (size ? [size] : [...(like ? [like] : []), ...SIZES]).map(({ columns, rows }) =>
    biosMode(columns, rows),
  );
  const all = like && !size ? [{ columns: like.columns, rows: like.rows, font: like.font }, ...usual] : usual;
  const isSame = (one: VideoMode, other: VideoMode): boolean =>
    one.columns === other.columns && one.rows === other.rows && one.font === other.font;
  return all.filter((mode, at) => all.findIndex((other) => isSame(mode, other)) === at);
}

function unreadShare(images: readonly CellImage[], alphabet: Alphabet): number {
  const isRead = (dots: Dots): boolean =>
    alphabet.exactly(dots).length > 0 || alphabet.afterKeyb(dots).length > 0;
  return images.filter(({ dots }) => dots === null || !isRead(dots)).length / images.length;
}

/** The reading that leaves the fewest cells unread. Null if no screen has the picture's size. */
export function findGrid(picture: Picture, reading: Reading): Grid | null {
  const { codePage, like } = reading;
  const pixels = pixelsOf(picture);
  const pages = new Set(
    codePage ? [codePage] : [...(like ? [like.codePage] : []), ...Object.values(CODE_PAGES)],
  );
  let best: Grid | null = null;
  for (const fitting of fittings(picture, modesFor(reading))) {
    const { mode, width, across, down } = fitting;
    const { columns, rows, font } = mode;
    const cornerOf = (cell: number): number =>
      Math.floor(cell / columns) * font.height * down * picture.width + (cell % columns) * width * across;
    const images = Array.from({ length: columns * rows }, (_, cell) =>
      imageAt(pixels, picture.width, cornerOf(cell), fitting),
    );
    for (const page of pages) {
      const alphabet = alphabetOf(font, width, page);
      const unread = unreadShare(images, alphabet);
      if (!best || unread < best.unread) best = { ...fitting, codePage: page, alphabet, images, unread };
      if (unread === 0) return best;
    }
    // One cell may hold the cursor.
    if (best && best.unread * best.images.length <= 1) return best;
  }
  return best;
}
