// XBIN: a dump with its size, and perhaps a palette and a font. www.acid.org/info/xbin/x_spec.htm
import { InputError } from '../../input/error.ts';
import type { Rgb } from '../../pc/palette.ts';
import { asciiAt, blankScreen, MOST_CELLS, type Reading, type Shot, wordAt } from '../shot.ts';

const HAS_PALETTE = 1;
const HAS_FONT = 2;
const IS_PACKED = 4;
const HAS_TWO_FONTS = 16;
const HAS_BRIGHT_PAPERS = 8;

export function isXbin(file: Uint8Array): boolean {
  return asciiAt(file, 0, 5) === 'XBIN\x1a';
}

/** Each run says in its top two bits whether the character, the attribute, or both repeat. */
function unpack(take: (count: number) => Uint8Array, cells: Uint8Array): void {
  for (let at = 0; at < cells.length; ) {
    const [run] = take(1);
    const code = run & 0x40 ? take(1)[0] : null;
    const attribute = run & 0x80 ? take(1)[0] : null;
    for (let left = run & 63; left >= 0; left--) {
      if (at >= cells.length) {
        throw new InputError('This XBIN file is damaged: a run goes past the last cell.');
      }
      cells[at++] = code ?? take(1)[0];
      cells[at++] = attribute ?? take(1)[0];
    }
  }
}

export function readXbin(file: Uint8Array, { codePage }: Reading): Shot {
  let at = 0;
  const take = (count: number): Uint8Array => {
    at += count;
    if (at > file.length) throw new InputError('This XBIN file is cut short.');
    return file.subarray(at - count, at);
  };
  const header = take(11);
  const columns = wordAt(header, 5);
  const rows = wordAt(header, 7);
  const height = header[9];
  const flags = header[10];
  if (columns * rows === 0 || columns * rows > MOST_CELLS) {
    throw new InputError(`This XBIN file has ${columns}×${rows} cells. A screen has 1 to ${MOST_CELLS}.`);
  }
  if (flags & HAS_TWO_FONTS) {
    throw new InputError('This XBIN file has a font of 512 characters, which is not supported.');
  }
  if (flags & HAS_FONT && (height < 1 || height > 32)) {
    throw new InputError(`This XBIN file has a font ${height} lines high.`);
  }
  const blank = blankScreen({ columns, rows }, flags & HAS_FONT ? undefined : codePage);
  const level = (value: number): number => Math.round(((value & 63) * 255) / 63);
  const colour = ([red, green, blue] = take(3)): Rgb => [level(red), level(green), level(blue)];
  const palette = blank.palette.map((usual) => (flags & HAS_PALETTE ? colour() : usual));
  const hex = (): string => Array.from(take(height), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const font =
    flags & HAS_FONT ? { width: 8, height, bitmaps: Array.from({ length: 256 }, hex) } : blank.font;
  if (flags & IS_PACKED) unpack(take, blank.bytes);
  else blank.bytes.set(take(blank.bytes.length));
  return {
    screen: { ...blank, palette, font, hasBrightPapers: (flags & HAS_BRIGHT_PAPERS) > 0 },
    form: 'whole',
    knowsPalette: (flags & HAS_PALETTE) > 0,
    knowsCodePage: (flags & HAS_FONT) > 0,
  };
}
