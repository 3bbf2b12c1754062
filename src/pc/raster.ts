import { type CodePage, CP437 } from './code-pages/code-page.ts';
import type { Font } from './font.ts';
import type { Rgb } from './palette.ts';
import { inkOf, paperOn, type Screen, type VideoMode } from './screen.ts';

/** Pixels as red, green, blue and alpha bytes, the form of both a canvas and pngjs. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

const unpacked = new WeakMap<CodePage, WeakMap<Font, Uint16Array>>();

/** Each scan line of each character as 9 dots, leftmost in bit 8. */
export function scanLines(font: Font, codePage: CodePage): Uint16Array {
  const fonts = unpacked.get(codePage) ?? new WeakMap<Font, Uint16Array>();
  const known = fonts.get(font);
  if (known) return known;
  const { height } = font;
  const lines = new Uint16Array(256 * height);
  [...codePage.glyphs].forEach((glyph, code) => {
    // Codes 0 and 32 are both blanks in text, but a font may draw them differently.
    const usualCode = CP437.glyphs[code] === glyph ? code : CP437.glyphs.indexOf(glyph);
    const bitmap = codePage.bitmaps[height]?.[glyph] ?? font.bitmaps[usualCode];
    for (let line = 0; line < height; line++) {
      const dots = Number.parseInt(bitmap.slice(2 * line, 2 * line + 2), 16);
      // A VGA card repeats the eighth dot for 0xC0-0xDF, so that lines and blocks join.
      lines[code * height + line] = (dots << 1) | (code >= 0xc0 && code <= 0xdf ? dots & 1 : 0);
    }
  });
  unpacked.set(codePage, fonts.set(font, lines));
  return lines;
}

export function pictureSize({ columns, rows, font }: VideoMode): { width: number; height: number } {
  return { width: columns * font.width, height: rows * font.height };
}

/** Paints the cell at an offset of video memory. The scan lines of `cursor` are all ink. */
export type Painter = (bytes: Uint8Array, offset: number, cursor?: { first: number; last: number }) => void;

function pixelOf(rgb: Rgb): number {
  return new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0];
}

/** The one rasteriser, for screens that look like this one. */
export function cellPainter(picture: Picture, screen: Screen): Painter {
  const { columns, font, codePage, palette } = screen;
  const { width, height } = font;
  const lines = scanLines(font, codePage);
  const colours = palette.map(pixelOf);
  const pixels = new Uint32Array(picture.data.buffer, picture.data.byteOffset, picture.data.length / 4);
  return (bytes, offset, cursor) => {
    const cell = offset >> 1;
    const effect = screen.effects?.get(cell);
    const ink = effect?.ink ? pixelOf(effect.ink) : colours[inkOf(bytes[offset + 1])];
    // A still picture shows a blinking cell lit.
    const paper = effect?.paper ? pixelOf(effect.paper) : colours[paperOn(screen, bytes[offset + 1])];
    let start = Math.floor(cell / columns) * height * picture.width + (cell % columns) * width;
    for (let line = 0; line < height; line++, start += picture.width) {
      const isCursor = cursor && line >= cursor.first && line <= cursor.last;
      const dots = isCursor ? 511 : lines[bytes[offset] * height + line];
      for (let dot = 0; dot < width; dot++) pixels[start + dot] = dots & (256 >> dot) ? ink : paper;
    }
  };
}

/** A still picture, so without the cursor. */
export function rasterise(screen: Screen): Picture {
  const { width, height } = pictureSize(screen);
  const picture = { width, height, data: new Uint8Array(width * height * 4) };
  const paint = cellPainter(picture, screen);
  for (let offset = 0; offset < screen.bytes.length; offset += 2) paint(screen.bytes, offset);
  return picture;
}
