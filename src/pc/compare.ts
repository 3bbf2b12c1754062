import { colourNames } from './palette.ts';
import { type Cell, cellAtOffset, inkOf, offsetOf, paperOn, type Screen } from './screen.ts';

/** The cells of rows `first` to `last` in which two screens of one size differ. */
export function differingCells(one: Screen, other: Screen, first = 1, last: number = one.rows): Cell[] {
  const cells: Cell[] = [];
  const end = offsetOf(one, last + 1, 1);
  for (let offset = offsetOf(one, first, 1); offset < end; offset += 2) {
    const isSame =
      one.bytes[offset] === other.bytes[offset] && one.bytes[offset + 1] === other.bytes[offset + 1];
    if (!isSame) cells.push(cellAtOffset(one, offset));
  }
  return cells;
}

/** For example: "♥" (3) red on white (0x74). */
export function describeCell(screen: Screen, { row, column }: Cell): string {
  const [code, attribute] = screen.bytes.subarray(offsetOf(screen, row, column));
  const names = colourNames(screen.palette);
  const colours = `${names[inkOf(attribute)]} on ${names[paperOn(screen, attribute)]}`;
  const hex = attribute.toString(16).padStart(2, '0');
  return `"${screen.codePage.glyphs[code]}" (${code}) ${colours}${attribute > 127 && !screen.hasBrightPapers ? ', blinking' : ''} (0x${hex})`;
}

const CELLS_LISTED = 20;

/** A count, then a line for each of the first cells with what `detail` says of it. */
export function listCells(
  cells: readonly Cell[],
  detail: (cell: Cell) => string,
  most = CELLS_LISTED,
): string {
  const lines = cells.slice(0, most).map((cell) => `row ${cell.row}, column ${cell.column}: ${detail(cell)}`);
  if (cells.length > most) lines.push(`and ${cells.length - most} more`);
  return [cells.length === 1 ? '1 cell differs' : `${cells.length} cells differ`, ...lines].join('\n  ');
}
