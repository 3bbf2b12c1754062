import { type Cell, offsetOf, type Screen } from '../pc/screen.ts';
import { screenText } from '../pc/screen-text.ts';

const ROWS_SHOWN = 12;

/** The rows that differ, expected above actual, with marks under the changes. */
export function drawRows(expected: Screen, actual: Screen, cells: readonly Cell[]): string {
  const above = screenText(expected).split('\n');
  const below = screenText(actual).split('\n');

  function markFor({ row, column }: Cell): string {
    const attributeAt = offsetOf(expected, row, column) + 1;
    const isSameGlyph = above[row - 1][column - 1] === below[row - 1][column - 1];
    return isSameGlyph && expected.bytes[attributeAt] !== actual.bytes[attributeAt] ? '~' : '^';
  }

  function linesFor(row: number): string[] {
    const marks = new Array<string>(expected.columns).fill(' ');
    for (const cell of cells) if (cell.row === row) marks[cell.column - 1] = markFor(cell);
    const number = String(row).padStart(2);
    return [
      `${number} expected |${above[row - 1]}|`,
      `${number}   actual |${below[row - 1]}|`,
      ' '.repeat(`${number} expected |`.length) + marks.join('').trimEnd(),
    ];
  }

  const rows = [...new Set(cells.map(({ row }) => row))];
  const lines = rows.slice(0, ROWS_SHOWN).flatMap(linesFor);
  if (rows.length > ROWS_SHOWN) lines.push(`and ${rows.length - ROWS_SHOWN} more rows`);
  return [...lines, '^ another character, ~ only another colour'].join('\n');
}
