// A picture back into cells. An image can have several readings, such as a space and a block in the other colour.
import {
  isNear,
  nearestColour,
  type Palette,
  type Rgb,
  SOLIT_PALETTE,
  VGA_PALETTE,
} from '../../pc/palette.ts';
import { inkOf, paperOf, type Screen } from '../../pc/screen.ts';
import { blankScreen } from '../shot.ts';
import { type CellImage, type Grid, type Shape, shapesOf } from './grid.ts';

export interface ReadPicture {
  readonly screen: Screen;
  /** The cells that are no character in two of the palette's colours, by their number from 0. */
  readonly unread: ReadonlySet<number>;
}

const FULL_BLOCK = 219;

function shows(
  { dots, first, other }: CellImage,
  shape: Shape,
  attribute: number,
  palette: Palette,
): boolean {
  const ink = palette[inkOf(attribute)];
  const paper = palette[paperOf(attribute)];
  const isFlat = String(first) === String(other);
  // A blinking cell may be caught dark.
  const mayHideGlyph = isNear(ink, paper) || attribute > 127;
  if (isFlat && mayHideGlyph && isNear(first, paper)) return true;
  // The top bit of an attribute may give a bright paper in place of blinking.
  const isPaper = (rgb: Rgb): boolean => isNear(rgb, paper) || isNear(rgb, palette[attribute >> 4]);
  if (dots !== shape.dots || !(shape.isInverse ? isNear(first, ink) : isPaper(first))) return false;
  return isFlat || (shape.isInverse ? isPaper(other) : isNear(other, ink));
}

/** The code and attribute of an image. Of two readings, the one whose paper can be a paper. */
function readImage(image: CellImage, grid: Grid, palette: Palette): number[] | null {
  const { shapes, codes } = shapesOf(grid.mode, grid.codePage);
  const first = nearestColour(palette, image.first);
  const other = nearestColour(palette, image.other);
  const likeliest = codes.get(image.dots);
  if (
    likeliest === undefined ||
    !isNear(palette[first], image.first) ||
    !isNear(palette[other], image.other)
  ) {
    return null;
  }
  if (first === other) return first < 8 ? [32, (first << 4) | (first === 7 ? 0 : 7)] : [FULL_BLOCK, first];
  const attributeFor = (code: number): number =>
    shapes[code].isInverse ? (other << 4) | first : (first << 4) | other;
  const code =
    attributeFor(likeliest) < 128
      ? likeliest
      : shapes.findIndex(({ dots }, at) => dots === image.dots && attributeFor(at) < 128);
  return code < 0 ? [likeliest, attributeFor(likeliest)] : [code, attributeFor(code)];
}

/** The image without the two lines of a cursor near its foot, if it has them. */
function withoutCursor(image: CellImage, { mode }: Grid): CellImage | null {
  const { width, height } = mode.font;
  const full = [2 ** width - 1, 2 ** width - 2].map((bits) => String.fromCharCode(bits, bits));
  const at = Math.max(...full.map((lines) => image.dots.lastIndexOf(lines)));
  if (at < height - 3) return null;
  const dots = `${image.dots.slice(0, at)}\0\0${image.dots.slice(at + 2)}`;
  return { ...image, dots, other: /[^\0]/.test(dots) ? image.other : image.first };
}

/** Some letters have one shape in both alphabets. In a word with a Cyrillic letter, they are Cyrillic too. */
function spellWords(bytes: Uint8Array, { mode, codePage }: Grid): void {
  const { shapes } = shapesOf(mode, codePage);
  const isCyrillic = (text: string): boolean => /\p{Script=Cyrillic}/u.test(text);
  const codes = bytes.filter((_, at) => at % 2 === 0);
  const text = Array.from(codes, (code) => codePage.glyphs[code]).join('');
  for (const { 0: word, index } of text.matchAll(/\p{L}+/gu)) {
    for (let cell = index; cell < index + word.length && isCyrillic(word); cell++) {
      const twin = shapes.findIndex(
        ({ dots }, code) => dots === shapes[codes[cell]].dots && isCyrillic(codePage.glyphs[code]),
      );
      if (twin >= 0) bytes[2 * cell] = twin;
    }
  }
}

function readIn(grid: Grid, palette: Palette, like: Screen | undefined): ReadPicture & { foreign: number } {
  const { shapes } = shapesOf(grid.mode, grid.codePage);
  const { bytes, ...blank } = blankScreen(grid.mode, grid.codePage);
  const unread = new Set<number>();
  let foreign = 0;
  let hasCursor = false;
  const read = (image: CellImage, cell: number): number[] | null => {
    const [code, attribute] = like
      ? [like.bytes[2 * cell], like.bytes[2 * cell + 1]]
      : [bytes[2 * cell - 2] ?? 32, bytes[2 * cell - 1] ?? 7];
    if (shows(image, shapes[code], attribute, palette) && (like || code === 32)) return [code, attribute];
    foreign += 1;
    return readImage(image, grid, palette);
  };
  grid.images.forEach((image, cell) => {
    let found = image && read(image, cell);
    const bare = image && !found && !hasCursor && withoutCursor(image, grid);
    if (bare) {
      found = read(bare, cell);
      hasCursor = true;
    }
    if (found) bytes.set(found, 2 * cell);
    else unread.add(cell);
  });
  if (!like) spellWords(bytes, grid);
  return { screen: { ...blank, bytes, palette }, unread, foreign };
}

/** Where the picture shows what `like` holds, it is read as that. So it differs only where the eye could tell. */
export function readGrid(grid: Grid, like?: Screen): ReadPicture {
  let best: ReturnType<typeof readIn> | null = null;
  for (const palette of new Set([like?.palette ?? VGA_PALETTE, VGA_PALETTE, SOLIT_PALETTE])) {
    const read = readIn(grid, palette, like);
    const cost = ({ unread, foreign, screen }: typeof read): number =>
      unread.size + (like ? foreign : screen.bytes.filter((byte, at) => at % 2 === 1 && byte > 127).length);
    if (cost(read) === 0) return read;
    if (!best || cost(read) < cost(best)) best = read;
  }
  return best ?? readIn(grid, VGA_PALETTE, like);
}
