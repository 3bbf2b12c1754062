import { InputError } from '../input/error.ts';
import { describeCell, differingCells, listCells } from '../pc/compare.ts';
import { SOLIT_PALETTE, VGA_PALETTE } from '../pc/palette.ts';
import { CELL_SIZES, type Picture, rasterise } from '../pc/raster.ts';
import { type Cell, COLUMNS, cellAtOffset, LINE_COUNTS, type VideoMemory } from '../pc/screen.ts';
import { differencePicture, isSamePixel } from './difference-picture.ts';

/** A screen in whatever form it came. Plain text has no colours. */
export type Shot =
  | { readonly kind: 'memory' | 'text'; readonly screen: VideoMemory }
  | { readonly kind: 'picture'; readonly picture: Picture };

export interface Comparison {
  /** Null if the two are the same. */
  readonly report: string | null;
  /** Absent if the sizes differ. */
  picture?(): Picture;
}

/** Gives each screen the colours of the other where it has none of its own. */
function coloured(shot: Shot & { screen: VideoMemory }, other: VideoMemory): VideoMemory {
  const { rows, bytes } = shot.screen;
  if (shot.kind === 'memory') return shot.screen;
  // In text, codes 0 and 255 are spaces.
  const isKept = (offset: number): boolean =>
    offset % 2 === 0 && !(bytes[offset] === 32 && other.bytes[offset] % 255 === 0);
  return { rows, bytes: bytes.map((byte, offset) => (isKept(offset) ? byte : other.bytes[offset])) };
}

function compareScreens(expected: VideoMemory, actual: VideoMemory, most?: number): Comparison {
  const cells = differingCells(expected, actual);
  const detail = (cell: Cell): string =>
    `expected ${describeCell(expected, cell)}, found ${describeCell(actual, cell)}`;
  return {
    report: cells.length === 0 ? null : listCells(cells, detail, most),
    picture: () => differencePicture(rasterise(expected, SOLIT_PALETTE), rasterise(actual, SOLIT_PALETTE)),
  };
}

/** A picture of any size counts as 80 columns by 25 rows, or by 43 if it has the shape of that screen. */
function cellsOfPixels(expected: Picture, actual: Picture): Cell[] {
  const { width, height } = expected;
  const hasShape = (rows: 25 | 43): boolean =>
    height * COLUMNS * CELL_SIZES[rows].width === width * rows * CELL_SIZES[rows].height;
  const rows = LINE_COUNTS.find(hasShape) ?? 25;
  const cells = new Set<number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (isSamePixel(expected, actual, 4 * pixel)) continue;
    const row = Math.floor((Math.floor(pixel / width) * rows) / height);
    cells.add(row * COLUMNS + Math.floor(((pixel % width) * COLUMNS) / width));
  }
  return [...cells].sort((one, other) => one - other).map((cell) => cellAtOffset(2 * cell));
}

function sizeMismatch(expected: string, actual: string): Comparison {
  return { report: `The sizes differ: expected ${expected}, found ${actual}` };
}

function comparePictures(expected: Picture, actual: Picture, most?: number): Comparison & { count: number } {
  const [wanted, found] = [expected, actual].map(({ width, height }) => `${width}×${height}`);
  if (wanted !== found) return { ...sizeMismatch(wanted, found), count: 0 };
  const cells = cellsOfPixels(expected, actual);
  return {
    count: cells.length,
    report: cells.length === 0 ? null : listCells(cells, () => 'the pixels differ', most),
    picture: () => differencePicture(expected, actual),
  };
}

/** `most` limits how many cells the report names. */
export function compareShots(expected: Shot, actual: Shot, most?: number): Comparison {
  if (expected.kind !== 'picture' && actual.kind !== 'picture') {
    if (expected.screen.rows !== actual.screen.rows) {
      return sizeMismatch(`${expected.screen.rows} rows`, `${actual.screen.rows} rows`);
    }
    const [first, second] = [expected.screen, actual.screen];
    return compareScreens(coloured(expected, second), coloured(actual, first), most);
  }
  if (expected.kind === 'text' || actual.kind === 'text') {
    throw new InputError('Plain text has no colours, so it cannot be compared with a picture.');
  }
  // Video memory does not say which palette it was shown in, so the closer one counts.
  const [ours, standard] = [SOLIT_PALETTE, VGA_PALETTE].map((palette) => {
    const pictureOf = (shot: Shot): Picture =>
      shot.kind === 'picture' ? shot.picture : rasterise(shot.screen, palette);
    return comparePictures(pictureOf(expected), pictureOf(actual), most);
  });
  return standard.count < ours.count ? standard : ours;
}
