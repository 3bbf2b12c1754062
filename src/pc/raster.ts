import glyphs8 from '../../fonts/vga-8x8.json';
import glyphs16 from '../../fonts/vga-8x16.json';
import type { Palette } from './palette.ts';
import { COLUMNS, inkOf, type Lines, paperOf, type VideoMemory } from './screen.ts';

/** Pixels as red, green, blue and alpha bytes, the form of both a canvas and pngjs. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export const CELL_SIZES = { 25: { width: 9, height: 16 }, 43: { width: 8, height: 8 } } as const;

const fonts: Partial<Record<Lines, Uint16Array>> = {};

/** Each scan line as 9 dots, leftmost in bit 8. */
function fontFor(rows: Lines): Uint16Array {
  const { height } = CELL_SIZES[rows];
  const glyphs = rows === 25 ? glyphs16 : glyphs8;
  fonts[rows] ??= Uint16Array.from({ length: 256 * height }, (_, index) => {
    const code = Math.floor(index / height);
    const line = index % height;
    const dots = Number.parseInt(glyphs[code].slice(2 * line, 2 * line + 2), 16);
    // A VGA card repeats the eighth dot for 0xC0-0xDF, so that lines and blocks join.
    return (dots << 1) | (code >= 0xc0 && code <= 0xdf ? dots & 1 : 0);
  });
  return fonts[rows];
}

export function pictureSize(rows: Lines): { width: number; height: number } {
  return { width: COLUMNS * CELL_SIZES[rows].width, height: rows * CELL_SIZES[rows].height };
}

/** The one rasteriser: returns a function that paints the cell at an offset of video memory. */
export function cellPainter(
  picture: Picture,
  rows: Lines,
  palette: Palette,
): (bytes: Uint8Array, offset: number) => void {
  const { width, height } = CELL_SIZES[rows];
  const font = fontFor(rows);
  const colours = new Uint32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255])).buffer);
  const pixels = new Uint32Array(picture.data.buffer, picture.data.byteOffset, picture.data.length / 4);
  return (bytes, offset) => {
    const cell = offset >> 1;
    const ink = colours[inkOf(bytes[offset + 1])];
    // A still picture shows a blinking cell lit.
    const paper = colours[paperOf(bytes[offset + 1])];
    let start = Math.floor(cell / COLUMNS) * height * picture.width + (cell % COLUMNS) * width;
    for (let line = 0; line < height; line++, start += picture.width) {
      const dots = font[bytes[offset] * height + line];
      for (let dot = 0; dot < width; dot++) pixels[start + dot] = dots & (256 >> dot) ? ink : paper;
    }
  };
}

export function rasterise(screen: VideoMemory, palette: Palette): Picture {
  const { width, height } = pictureSize(screen.rows);
  const picture = { width, height, data: new Uint8Array(width * height * 4) };
  const paint = cellPainter(picture, screen.rows, palette);
  for (let offset = 0; offset < screen.bytes.length; offset += 2) paint(screen.bytes, offset);
  return picture;
}
