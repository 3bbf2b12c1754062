// Compares two screens of any form. pc/compare.ts judges the cells; this says what it means, for every matcher and command.
import { InputError } from '../input/error.ts';
import {
  type Aspect,
  countOfCells,
  type Difference,
  describeCell,
  differencesBetween,
  listCells,
} from '../pc/compare.ts';
import { isSameColour, isSamePalette, SOLIT_PALETTE } from '../pc/palette.ts';
import type { Picture } from '../pc/raster.ts';
import {
  cellAtOffset,
  DOS_MODE,
  inkOf,
  isSameSize,
  offsetOf,
  paperOf,
  type Screen,
  type Size,
} from '../pc/screen.ts';
import { drawRows } from './differing-rows.ts';
import { pixelsOf } from './pictures/grid.ts';
import { MOST_UNREAD, type ReadPicture, readPicture } from './pictures/picture.ts';
import { isInRegions, type Region } from './regions.ts';
import { type Form, type PictureShot, type Reading, type Shot, sizeText } from './shot.ts';
import { picturedOf, type Side } from './side.ts';

/** The one result that a message, a picture and the review page are all made from. */
export interface Comparison {
  readonly expected: Side;
  readonly actual: Side;
  /** Less those that are ignored. */
  readonly cells: readonly Difference[];
  /** One line, such as "2 cells differ". Null if the two are the same. */
  readonly caption: string | null;
  /** The same with a line for each cell, and with what a form could not hold. */
  readonly report: string | null;
  /** The differing rows, expected above actual, with marks under the changes. */
  readonly rows?: string;
  /** What a user should know even where they are the same. */
  readonly notes: readonly string[];
}

export interface CompareOptions extends Reading {
  readonly ignore?: readonly Region[];
  readonly ignoreColours?: boolean;
  /** How many cells the report names. */
  readonly most?: number;
}

const RAW_PICTURE =
  'If it is smoothed or stretched, take a raw one: Ctrl+F5 in DOSBox, or "raw screenshot" in DOSBox-X and DOSBox Staging. Of a canvas, take toDataURL(), or use solit/playwright.';
const OTHER_FONT = 'Its font is not the VGA font of code page 437, 850 or 866, or it shows graphics.';
const GAME_PALETTE = "One side names no palette, so it was read in the game's.";
export const OLD_SNAPSHOT =
  'A snapshot of format 1 records no palette or font, so those were not compared. Update it, and they will be.';
const USE_SNAPSHOT = 'A .screen file holds all that a screen shows.';

/** What each form cannot hold, in words and as the ways in which a cell then differs. */
const LACKS: Readonly<Record<Form, { words: string; aspects: readonly Aspect[] }>> = {
  whole: { words: '', aspects: [] },
  snapshot1: { words: '', aspects: [] },
  dump: {
    words: `A dump holds no palette, font, bright papers or styles. ${USE_SNAPSHOT}`,
    aspects: ['palette', 'font', 'blink', 'style'],
  },
  ansi: {
    words: `ANSI holds no font, and no palette for its numbered colours. ${USE_SNAPSHOT}`,
    aspects: ['palette', 'font'],
  },
  text: {
    words: `Plain text holds no colours. To compare only the characters, give ignoreColours or --ignore-colours. ${USE_SNAPSHOT}`,
    aspects: ['colour', 'palette', 'blink', 'font', 'style'],
  },
  picture: { words: `A picture cannot show that a cell blinks. ${USE_SNAPSHOT}`, aspects: ['blink'] },
};

/** These hold a screen's video memory, byte for byte. */
const EXACT_FORMS: readonly Form[] = ['whole', 'snapshot1', 'dump'];

function sizesDiffer(expected: string, actual: string): string {
  return `The sizes differ: expected ${expected}, found ${actual}`;
}

function sizeMismatch(expected: Size, actual: Size): string {
  if (expected.columns === actual.columns) return sizesDiffer(`${expected.rows} rows`, `${actual.rows} rows`);
  return sizesDiffer(sizeText(expected), sizeText(actual));
}

function pixelsText({ width, height }: Picture): string {
  return `${width}×${height}`;
}

function whyUnread({ isSmoothed }: ReadPicture): string {
  return isSmoothed ? RAW_PICTURE : OTHER_FONT;
}

/** What may explain these differences by the form of one side, and not by its content. */
function adviceOn(shot: Shot | ReadPicture, other: Shot, cells: readonly Difference[]): string[] {
  const { words, aspects } = LACKS[shot.form];
  const page = other.screen.codePage.number;
  const mayBeOtherPage = !shot.knowsCodePage && shot.screen.codePage.number !== page;
  const explains = ({ aspect }: Difference): boolean => aspects.includes(aspect);
  return [
    ...(cells.some(explains) && shot.form !== other.form ? [words] : []),
    ...(mayBeOtherPage
      ? [
          `A file that is not Unicode holds no code page. If it is in ${page}, give that as the codepage. ${USE_SNAPSHOT}`,
        ]
      : []),
    ...('unread' in shot && shot.unread.length > MOST_UNREAD ? [whyUnread(shot)] : []),
  ];
}

const BLANKS = [0, 32, 255];

/** Whether a palette gives a cell's ink the colour of its paper. */
function hidesText({ bytes, palette }: Screen): boolean {
  return bytes.some((attribute, at) => {
    if (at % 2 === 0 || BLANKS.includes(bytes[at - 1]) || inkOf(attribute) === paperOf(attribute))
      return false;
    return isSameColour(palette[inkOf(attribute)], palette[paperOf(attribute)]);
  });
}

/**
 * A form with no palette stands for the standard one or the game's. A snapshot of format 1 was written for any
 * palette and font, and so stands for any that leaves its text in sight.
 */
function inPaletteOf({ palette, font }: Screen, shot: Shot): Shot {
  const { screen, form, notes = [] } = shot;
  if (shot.knowsPalette || form === 'text') return shot;
  if (form === 'snapshot1') {
    const isAlike = isSamePalette(palette, screen.palette) && font === screen.font;
    if (isAlike || hidesText({ ...screen, palette })) return shot;
    return { ...shot, notes: [...notes, OLD_SNAPSHOT], screen: { ...screen, palette, font } };
  }
  if (!isSamePalette(palette, SOLIT_PALETTE)) return shot;
  return { ...shot, notes: [...notes, GAME_PALETTE], screen: { ...screen, palette } };
}

function isForeign(screen: Screen, { row, column }: Difference): boolean {
  return screen.effects?.get(offsetOf(screen, row, column) / 2)?.foreign !== undefined;
}

function compareCells(
  one: Shot | ReadPicture,
  other: Shot | ReadPicture,
  options: CompareOptions,
): Comparison {
  const { ignore = [], ignoreColours, most } = options;
  const expected = inPaletteOf(other.screen, one);
  const actual = inPaletteOf(one.screen, other);
  const comparesBytes = [one, other].every(({ form }) => EXACT_FORMS.includes(form));
  const isIgnored = (cell: Difference): boolean =>
    cell.aspect !== 'size' &&
    (isInRegions(ignore, cell) || (ignoreColours === true && cell.aspect !== 'character'));
  const cells = differencesBetween(expected.screen, actual.screen, comparesBytes).filter(
    (cell) => !isIgnored(cell),
  );
  const notes = [...new Set([...(expected.notes ?? []), ...(actual.notes ?? [])])];
  const result = { expected, actual, cells, notes };
  if (cells.length === 0) return { ...result, caption: null, report: null };
  if (!isSameSize(one.screen, other.screen)) {
    const caption = sizeMismatch(one.screen, other.screen);
    const isDump = [one, other].some(({ form }) => form === 'dump');
    const advice = `. A dump holds no size, so give that if its length has two meanings. ${USE_SNAPSHOT}`;
    return { ...result, caption, report: isDump ? caption + advice : caption };
  }
  const detail = (cell: Difference): string =>
    `expected ${describeCell(expected.screen, cell, cell.aspect)}, found ${describeCell(actual.screen, cell, cell.aspect)}`;
  // Two pictures cannot show this difference, so the caption says it.
  const isDrawn = cells.some(
    (cell) => !['style', 'blink'].includes(cell.aspect) && !isForeign(expected.screen, cell),
  );
  const advice = new Set([...adviceOn(one, other, cells), ...adviceOn(other, one, cells)]);
  return {
    ...result,
    caption: isDrawn ? countOfCells(cells) : listCells(cells, detail, 1).replaceAll('\n ', ';'),
    report: [listCells(cells, detail, most), ...advice].join('\n'),
    rows: drawRows(expected.screen, actual.screen, cells),
  };
}

/** Pictures of no screen's size count as 80 columns by 25 rows. */
function comparePixels(
  expected: Picture,
  actual: Picture,
  { ignore = [], most }: CompareOptions,
): Comparison {
  const { width, height } = expected;
  const theirs = pixelsOf(actual);
  const numbers = new Set<number>();
  pixelsOf(expected).forEach((pixel, at) => {
    if (pixel === theirs[at]) return;
    const above = Math.floor((Math.floor(at / width) * DOS_MODE.rows) / height);
    numbers.add(above * DOS_MODE.columns + Math.floor(((at % width) * DOS_MODE.columns) / width));
  });
  const cells = [...numbers]
    .sort((one, other) => one - other)
    .map((cell): Difference => ({ ...cellAtOffset(DOS_MODE, 2 * cell), aspect: 'style' }))
    .filter((cell) => !isInRegions(ignore, cell));
  return {
    expected: { picture: expected },
    actual: { picture: actual },
    cells,
    caption: cells.length === 0 ? null : countOfCells(cells),
    report: cells.length === 0 ? null : listCells(cells, () => 'the pixels differ', most),
    notes: [],
  };
}

/** For a pair of which one is a picture of no screen's size. */
function unlike(expected: Side, actual: Side): Comparison {
  const [one, other] = [expected, actual].map(picturedOf);
  const caption = sizesDiffer(pixelsText(one.picture), pixelsText(other.picture));
  const cells = Array.from(
    { length: other.columns * other.rows },
    (_, cell): Difference => ({ ...cellAtOffset(other, 2 * cell), aspect: 'size' }),
  );
  return {
    expected,
    actual,
    cells,
    caption,
    report: `${caption}. A picture is no text screen. ${RAW_PICTURE}`,
    notes: [],
  };
}

/** A picture that our own code drew is read as it was drawn, and no dot of it may be off. */
function readShot({ picture, drawnAs }: PictureShot, reading: Reading, isStrict = false): ReadPicture | null {
  return readPicture(picture, { ...reading, ...drawnAs }, isStrict || drawnAs !== undefined);
}

/** The picture is read with the other side at hand, which says which of two readings is meant. */
function readBeside(
  shot: Shot,
  pictured: PictureShot,
  options: Reading,
  isStrict = false,
): ReadPicture | null {
  const readLike = (like: Screen): ReadPicture | null => readShot(pictured, { ...options, like }, isStrict);
  const countIn = (read: ReadPicture): number => compareCells(shot, read, {}).cells.length;
  const usual = readLike(shot.screen);
  if (shot.knowsPalette || shot.form === 'text' || !usual || countIn(usual) === 0) return usual;
  const ofGame = readLike({ ...shot.screen, palette: SOLIT_PALETTE });
  return ofGame && countIn(ofGame) < countIn(usual) ? ofGame : usual;
}

/** False if a border, or the lines below 43 rows, belong to no cell. */
function isAllCells({ screen, picture }: ReadPicture, given: Picture): boolean {
  return picture === given && given.height % (screen.rows * screen.font.height) === 0;
}

function comparePictures(first: PictureShot, second: PictureShot, options: CompareOptions): Comparison {
  const [expected, actual] = [first.picture, second.picture];
  const isSameShape = pixelsText(expected) === pixelsText(actual);
  const one = readShot(first, options, isSameShape);
  const other = one && readBeside(one, second, options, isSameShape);
  if (one && other) {
    const byCells = compareCells(one, other, options);
    const hasMore = isSameShape && !(isAllCells(one, expected) && isAllCells(other, actual));
    if (byCells.report !== null || !hasMore || options.ignoreColours) return byCells;
  }
  return isSameShape
    ? comparePixels(expected, actual, options)
    : unlike(one ?? { picture: expected }, { picture: actual });
}

export function compareShots(
  expected: Shot | PictureShot,
  actual: Shot | PictureShot,
  options: CompareOptions = {},
): Comparison {
  if (!('screen' in expected)) {
    if (!('screen' in actual)) return comparePictures(expected, actual, options);
    const read = readBeside(actual, expected, options);
    return read ? compareCells(read, actual, options) : unlike(expected, actual);
  }
  if ('screen' in actual) return compareCells(expected, actual, options);
  const read = readBeside(expected, actual, options);
  return read ? compareCells(expected, read, options) : unlike(expected, actual);
}

/** The cells of any shot. Of a picture, `mostUnread` cells may show something else than a character. */
export function cellsOf(shot: Shot | PictureShot, reading: Reading, mostUnread = 0): Shot {
  if ('screen' in shot) return shot;
  const read = readShot(shot, reading);
  if (!read) {
    throw new InputError(
      `A picture of ${pixelsText(shot.picture)} is no text screen, nor one enlarged by whole numbers. ${RAW_PICTURE}`,
    );
  }
  const { screen, unread } = read;
  if (unread.length <= mostUnread) return read;
  const { row, column } = cellAtOffset(screen, 2 * unread[0]);
  throw new InputError(
    `${unread.length} of the picture's cells show no VGA character in two colours. The first is on row ${row}, column ${column}. ${whyUnread(read)}`,
  );
}
