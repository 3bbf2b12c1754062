import { InputError } from '../input/error.ts';
import { describeCell, differingCells, listCells } from '../pc/compare.ts';
import { isSamePalette, SOLIT_PALETTE, VGA_PALETTE } from '../pc/palette.ts';
import { type Picture, rasterise } from '../pc/raster.ts';
import {
  type Cell,
  cellAtOffset,
  inkOf,
  isSameSize,
  offsetOf,
  paperOf,
  type Screen,
  type Size,
} from '../pc/screen.ts';
import { completed } from './completion.ts';
import { drawRows } from './differing-rows.ts';
import { differencePicture, isSamePixel } from './pictures/difference-picture.ts';
import { findGrid, type Grid, shapesOf } from './pictures/grid.ts';
import { type ReadPicture, readGrid } from './pictures/picture.ts';
import { isInRegions, type Region } from './regions.ts';
import { type PictureShot, type Reading, type Shot, sizeText } from './shot.ts';

export interface Comparison {
  /** A count, and a line for each cell. Null if the two are the same. */
  readonly report: string | null;
  /** The differing rows, expected above actual, with marks under the changes. */
  readonly rows?: string;
  /** Absent if the sizes differ. */
  picture?(): Picture;
}

export interface CompareOptions extends Reading {
  readonly ignore?: readonly Region[];
  /** How many cells the report names. */
  readonly most?: number;
}

/** A pointer or a cursor spoils a few cells. More than these, and the picture as a whole is at fault. */
const MOST_UNREAD = 8;

const NONE: ReadonlySet<number> = new Set();

const RAW_PICTURE =
  'If it is smoothed or stretched, take a raw one: Ctrl+F5 in DOSBox, or "raw screenshot" in DOSBox-X and DOSBox Staging.';

function sizeMismatch(expected: Size, actual: Size): Comparison {
  const name = (size: Size): string =>
    expected.columns === actual.columns ? `${size.rows} rows` : sizeText(size);
  return { report: `The sizes differ: expected ${name(expected)}, found ${name(actual)}` };
}

/** The cells of these numbers, row by row, less those that are ignored. */
function cellsOutside(ignore: readonly Region[], numbers: ReadonlySet<number>, size: Size): Cell[] {
  return [...numbers]
    .sort((one, other) => one - other)
    .map((cell) => cellAtOffset(size, 2 * cell))
    .filter((cell) => !isInRegions(ignore, cell));
}

/** The ink and the paper of a cell as the palette shows them. */
function coloursAt({ palette, bytes }: Screen, cell: number): string {
  const attribute = bytes[2 * cell + 1];
  return `RGB ${palette[inkOf(attribute)]} on ${palette[paperOf(attribute)]}`;
}

function compareScreens(
  one: ReadPicture,
  other: ReadPicture,
  { ignore = [], most }: CompareOptions,
): Comparison {
  const expected = one.screen;
  const actual = other.screen;
  const numberOf = ({ row, column }: Cell): number => offsetOf(expected, row, column) / 2;
  const numbers = new Set([
    ...differingCells(expected, actual).map(numberOf),
    ...one.unread,
    ...other.unread,
  ]);
  const glyphOf = ({ codePage, bytes }: Screen, cell: number): string => codePage.glyphs[bytes[2 * cell]];
  for (let cell = 0; cell < expected.bytes.length / 2; cell++) {
    if (glyphOf(expected, cell) !== glyphOf(actual, cell)) numbers.add(cell);
  }
  const recoloured = new Set<number>();
  for (let cell = 0; expected.palette !== actual.palette && cell < expected.bytes.length / 2; cell++) {
    if (!numbers.has(cell) && coloursAt(expected, cell) !== coloursAt(actual, cell)) recoloured.add(cell);
  }
  const cells = cellsOutside(ignore, new Set([...numbers, ...recoloured]), expected);
  const picture = (): Picture =>
    differencePicture(rasterise(expected), rasterise({ ...actual, font: expected.font }));
  if (cells.length === 0) return { report: null, picture };
  const describe = ({ screen, unread }: ReadPicture, cell: Cell): string => {
    if (unread.has(numberOf(cell))) return 'pixels that are no character in these colours';
    return recoloured.has(numberOf(cell)) ? coloursAt(screen, numberOf(cell)) : describeCell(screen, cell);
  };
  const report = listCells(
    cells,
    (cell) => `expected ${describe(one, cell)}, found ${describe(other, cell)}`,
    most,
  );
  const isBlurred = one.unread.size + other.unread.size > MOST_UNREAD;
  return {
    report: isBlurred ? `${report}\n${RAW_PICTURE}` : report,
    rows: drawRows(expected, actual, cells),
    picture,
  };
}

/** Pictures of no screen's size count as 80 columns by 25 rows. */
function comparePixels(
  expected: Picture,
  actual: Picture,
  size: Size,
  { ignore = [], most }: CompareOptions,
): Comparison {
  const { width, height } = expected;
  const numbers = new Set<number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (isSamePixel(expected, actual, 4 * pixel)) continue;
    const above = Math.floor((Math.floor(pixel / width) * size.rows) / height);
    const left = Math.floor(((pixel % width) * size.columns) / width);
    numbers.add(above * size.columns + left);
  }
  const cells = cellsOutside(ignore, numbers, size);
  return {
    report: cells.length === 0 ? null : listCells(cells, () => 'the pixels differ', most),
    picture: () => differencePicture(expected, actual),
  };
}

function pixelMismatch(expected: string, actual: string): Comparison {
  return { report: `The sizes differ: expected ${expected}, found ${actual}` };
}

function pixelsText({ width, height }: Picture): string {
  return `${width}×${height}`;
}

/** Without colours a space and a block look alike, and so do ▀ and ▄ in some fonts. The text says which it is. */
function withGlyphsOf(text: Screen, read: ReadPicture, { mode, codePage }: Grid): ReadPicture {
  const { shapes } = shapesOf(mode, codePage);
  const bytes = read.screen.bytes.map((byte, at) =>
    at % 2 === 0 && shapes[byte].dots === shapes[text.bytes[at]].dots ? text.bytes[at] : byte,
  );
  return { ...read, screen: { ...read.screen, bytes } };
}

function withPicture(
  shot: Shot,
  picture: Picture,
  isPictureFirst: boolean,
  options: CompareOptions,
): Comparison {
  const inOrder = <T>(ofShot: T, ofPicture: T): [T, T] =>
    isPictureFirst ? [ofPicture, ofShot] : [ofShot, ofPicture];
  const grid = findGrid(picture, {
    ...options,
    codePage: options.codePage ?? (shot.knowsCodePage ? shot.screen.codePage : undefined),
    like: shot.screen,
  });
  if (!grid) {
    const { report } = pixelMismatch(...inOrder(pixelsText(rasterise(shot.screen)), pixelsText(picture)));
    return { report: `${report}. The picture is no text screen. ${RAW_PICTURE}` };
  }
  if (!isSameSize(grid.mode, shot.screen)) return sizeMismatch(...inOrder<Size>(shot.screen, grid.mode));
  const seen =
    shot.form === 'text' ? withGlyphsOf(shot.screen, readGrid(grid), grid) : readGrid(grid, shot.screen);
  // A picture is read in the game's palette or the standard one. A program's own must not pass for either.
  const hasOwnPalette = ![VGA_PALETTE, SOLIT_PALETTE].some((usual) =>
    isSamePalette(usual, shot.screen.palette),
  );
  const screen = completed(
    { ...shot, knowsPalette: shot.knowsPalette && hasOwnPalette },
    { screen: seen.screen, form: 'cells', knowsPalette: true, knowsCodePage: true },
  );
  return compareScreens(...inOrder({ screen, unread: NONE }, seen), options);
}

function comparePictures(expected: Picture, actual: Picture, options: CompareOptions): Comparison {
  const grid = findGrid(expected, options);
  const read = grid && readGrid(grid);
  const isSameShape = pixelsText(expected) === pixelsText(actual);
  if (read && (read.unread.size === 0 || !isSameShape)) {
    return withPicture(
      { screen: read.screen, form: 'cells', knowsPalette: true, knowsCodePage: true },
      actual,
      false,
      options,
    );
  }
  return isSameShape
    ? comparePixels(expected, actual, grid?.mode ?? { columns: 80, rows: 25 }, options)
    : pixelMismatch(pixelsText(expected), pixelsText(actual));
}

export function compareShots(
  expected: Shot | PictureShot,
  actual: Shot | PictureShot,
  options: CompareOptions = {},
): Comparison {
  if (expected.form === 'picture') {
    return actual.form === 'picture'
      ? comparePictures(expected.picture, actual.picture, options)
      : withPicture(actual, expected.picture, true, options);
  }
  if (actual.form === 'picture') return withPicture(expected, actual.picture, false, options);
  if (!isSameSize(expected.screen, actual.screen)) return sizeMismatch(expected.screen, actual.screen);
  return compareScreens(
    { screen: completed(expected, actual), unread: NONE },
    { screen: completed(actual, expected), unread: NONE },
    options,
  );
}

/** The cells of any shot. A picture must show nothing but characters. */
export function cellsOf(shot: Shot | PictureShot, reading: Reading): Shot {
  if (shot.form !== 'picture') return shot;
  const grid = findGrid(shot.picture, reading);
  if (!grid) {
    throw new InputError(
      `A picture of ${pixelsText(shot.picture)} is no text screen, nor one enlarged by whole numbers. ${RAW_PICTURE}`,
    );
  }
  const { screen, unread } = readGrid(
    grid,
    reading.like && isSameSize(reading.like, grid.mode) ? reading.like : undefined,
  );
  const [first] = unread;
  if (first === undefined) return { screen, form: 'cells', knowsPalette: true, knowsCodePage: true };
  const { row, column } = cellAtOffset(screen, 2 * first);
  throw new InputError(
    `${unread.size} of the picture's cells show no VGA character in two of the 16 colours. The first is on row ${row}, column ${column}. ${RAW_PICTURE}`,
  );
}
