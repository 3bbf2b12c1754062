// A picture back into cells. Dots can have several readings, such as a space and a block in the other colour.
import { isNear, type Palette, type Rgb } from '../../pc/palette.ts';
import type { Picture } from '../../pc/raster.ts';
import { coloursAt, DOS_MODE, isSameSize, type Screen } from '../../pc/screen.ts';
import { likelyPalette, type Painted, paintedScreen } from '../painting.ts';
import { blankScreen, type Reading, type Shot } from '../shot.ts';
import { insidesOf } from './border.ts';
import type { Dots, Glyph } from './glyphs.ts';
import { type CellImage, findGrid, type Grid } from './grid.ts';

export interface ReadPicture extends Shot {
  /** Without its border. */
  readonly picture: Picture;
  /** The cells that are no character, by their number from 0. Each has the fingerprint of its pixels as what is foreign. */
  readonly unread: readonly number[];
  /** Many cells have more than two colours. */
  readonly isSmoothed: boolean;
}

/** A cell with the characters that it may be. */
interface Seen extends CellImage {
  readonly glyphs: readonly Glyph[];
}

interface Coloured extends Painted {
  readonly ink: Rgb;
  readonly paper: Rgb;
}

const FULL_BLOCK = 219;
const BLINK = 0x80;
/** A pointer or a cursor spoils a few cells. More than these, and the picture as a whole is at fault. */
export const MOST_UNREAD = 8;

/** The dots without the two to four lines of a cursor near their foot, if they have them. */
function withoutCursor(dots: Dots, width: number): Dots | null {
  const isFull = (line: number): boolean => dots.charCodeAt(line) >= 2 ** width - 2;
  const last = [1, 2].map((up) => dots.length - up).find(isFull) ?? -1;
  const height = [0, 1, 2, 3, 4].findIndex((up) => !isFull(last - up));
  return height < 2 ? null : dots.slice(0, last + 1 - height) + '\0'.repeat(height) + dots.slice(last + 1);
}

function recognised({ images, alphabet, width }: Grid, isStrict: boolean, notes: Set<string>): Seen[] {
  const shapes = new Set(images.map(({ dots }) => dots ?? ''));
  const drawnExactly = new Set([...shapes].flatMap((dots) => alphabet.exactly(dots).map(({ code }) => code)));
  const isAfterKeyb = [...shapes].some(
    (dots) => alphabet.exactly(dots).length === 0 && alphabet.afterKeyb(dots).length > 0,
  );
  if (isAfterKeyb)
    notes.add("It is in the font of DOSBox's keyb, so its characters were read, and not its dots.");
  const glyphsOf = (dots: Dots): readonly Glyph[] => {
    const afterKeyb = isAfterKeyb && /[^\0]/.test(dots) ? alphabet.afterKeyb(dots) : [];
    const exact = afterKeyb.length > 0 ? afterKeyb : alphabet.exactly(dots);
    if (dots === '' || exact.length > 0) return exact;
    // A font draws a character in one way, so a second way is damage.
    const near = isStrict ? [] : alphabet.nearly(dots).filter(({ code }) => !drawnExactly.has(code));
    if (near.length > 0)
      notes.add('Its font differs from ours by a few dots, so the nearest characters were taken.');
    return near;
  };
  const known = new Map([...shapes].map((dots) => [dots, glyphsOf(dots)]));
  const seen = images.map((image) => ({ ...image, glyphs: known.get(image.dots ?? '') ?? [] }));
  for (const [cell, image] of seen.entries()) {
    const bare = image.dots !== null && image.glyphs.length === 0 ? withoutCursor(image.dots, width) : null;
    const glyphs = bare === null ? [] : glyphsOf(bare);
    if (!bare || glyphs.length === 0) continue;
    return seen.with(cell, { ...image, glyphs, other: /[^\0]/.test(bare) ? image.other : image.first });
  }
  return seen;
}

function colouredAs({ code, isInverse }: Glyph, { first, other }: CellImage): Coloured {
  return isInverse ? { code, ink: first, paper: other } : { code, ink: other, paper: first };
}

/** The cell of `like`, if the picture shows that. So the two differ only where the eye could tell. */
function asInLike(seen: Seen, like: Screen, cell: number, { codePage }: Grid): Coloured | null {
  const { ink, paper } = coloursAt(like, cell);
  const character = like.codePage.glyphs[like.bytes[2 * cell]];
  const isFlat = String(seen.first) === String(seen.other) && seen.glyphs.length > 0;
  const isSameCharacter = (code: number): boolean => codePage.glyphs[code] === character;
  if (isFlat && isNear(seen.first, paper) && isNear(ink, paper)) {
    const code = like.codePage === codePage ? like.bytes[2 * cell] : codePage.glyphs.indexOf(character);
    if (code >= 0) return { code, ink, paper };
  }
  const fitting = seen.glyphs.filter((glyph) => {
    const shown = colouredAs(glyph, seen);
    const hasInk = isNear(shown.ink, ink) || (isFlat && !glyph.isInverse);
    const hasPaper = isNear(shown.paper, paper) || (isFlat && glyph.isInverse);
    return isSameCharacter(glyph.code) && hasInk && hasPaper;
  });
  const glyph = fitting.find(({ code }) => code === like.bytes[2 * cell]) ?? fitting[0];
  return glyph ? { code: glyph.code, ink, paper } : null;
}

/** Of several readings, the one whose paper can be a paper. */
function likeliest(seen: Seen, palette: Palette): Coloured {
  const { first, other, glyphs } = seen;
  if (glyphs.length === 0) {
    return { code: 63, ink: other, paper: first, foreign: `pixels that are no character (${seen.print()})` };
  }
  const snapped = (rgb: Rgb): Rgb => palette.find((colour) => isNear(colour, rgb)) ?? rgb;
  const isBright = (rgb: Rgb): boolean => palette.findIndex((colour) => isNear(colour, rgb)) > 7;
  const readings = glyphs.map((glyph) => colouredAs(glyph, seen));
  const { code, ink, paper } = readings.find((reading) => !isBright(reading.paper)) ?? readings[0];
  if (String(first) !== String(other)) return { code, ink: snapped(ink), paper: snapped(paper) };
  if (isBright(first) && glyphs.some((glyph) => glyph.code === FULL_BLOCK)) {
    return { code: FULL_BLOCK, ink: snapped(first), paper: palette[0] };
  }
  return { code, ink: isNear(first, palette[7]) ? palette[0] : palette[7], paper: snapped(first) };
}

/** Some letters have one shape in both alphabets. In a word with a Cyrillic letter, they are Cyrillic too. */
function spelt(cells: readonly Painted[], seen: readonly Seen[], { codePage: { glyphs } }: Grid): Painted[] {
  const isCyrillic = (text: string): boolean => /\p{Script=Cyrillic}/u.test(text);
  const mended = [...cells];
  const text = cells.map(({ code }) => glyphs[code]).join('');
  for (const { 0: word, index } of text.matchAll(/\p{L}+/gu)) {
    if (!isCyrillic(word)) continue;
    for (let cell = index; cell < index + word.length; cell++) {
      const twin = seen[cell].glyphs.find(({ code }) => isCyrillic(glyphs[code]));
      if (twin) mended[cell] = { ...cells[cell], code: twin.code };
    }
  }
  return mended;
}

/** A picture of art ends with its last row. This adds the blank rows that a screen has below. */
function withRowsBelow(picture: Picture): Picture {
  const { width, height } = picture;
  const lines = DOS_MODE.rows * DOS_MODE.font.height;
  const isShort = [640, 720].includes(width) && height % DOS_MODE.font.height === 0 && height < lines;
  if (!isShort) return picture;
  const data = Uint8Array.from({ length: 4 * width * lines }, (_, at) => (at % 4 === 3 ? 255 : 0));
  data.set(picture.data);
  return { width, height: lines, data };
}

function gridIn(picture: Picture, reading: Reading): { grid: Grid; inside: Picture } | null {
  const whole = findGrid(picture, reading);
  let best = whole && { grid: whole, inside: picture };
  const isGood = (grid: Grid): boolean => grid.unread * grid.images.length <= MOST_UNREAD;
  if (whole && isGood(whole)) return best;
  for (const inside of insidesOf(picture, reading)) {
    const grid = findGrid(inside, reading);
    if (grid && grid.unread < (best?.grid.unread ?? 0.5)) best = { grid, inside };
    if (grid?.unread === 0) break;
  }
  return best;
}

/** Null if no screen has the picture's size. With `isStrict`, no dot of a character may be off. */
export function readPicture(given: Picture, reading: Reading, isStrict = false): ReadPicture | null {
  const isShort = reading.size !== undefined && reading.size.rows < DOS_MODE.rows;
  const picture = isShort ? given : withRowsBelow(given);
  const found = gridIn(picture, reading);
  if (!found) return null;
  const { grid, inside } = found;
  const notes = new Set(inside === picture ? [] : ['The border around its screen was left out.']);
  const seen = recognised(grid, isStrict, notes);
  const like = reading.like && isSameSize(reading.like, grid.mode) ? reading.like : undefined;
  const bare = seen.map((each) => colouredAs(each.glyphs[0] ?? { code: 63, isInverse: false }, each));
  const palette = like?.palette ?? likelyPalette(bare, isNear);
  const cells = seen.map(
    (each, cell) => (like && asInLike(each, like, cell, grid)) ?? likeliest(each, palette),
  );
  const sheet = { ...blankScreen(grid.mode, grid.codePage), font: grid.mode.font, palette };
  const screen = paintedScreen(sheet, like ? cells : spelt(cells, seen, grid));
  for (const cell of reading.blinking ?? []) screen.bytes[2 * cell + 1] |= BLINK;
  return {
    screen,
    form: 'picture',
    knowsPalette: true,
    knowsCodePage: true,
    notes: [...notes],
    picture: inside,
    unread: seen.flatMap(({ glyphs }, cell) => (glyphs.length === 0 ? cell : [])),
    isSmoothed: seen.filter(({ dots }) => dots === null).length > MOST_UNREAD,
  };
}
