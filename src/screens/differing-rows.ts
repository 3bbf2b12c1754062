import type { Difference } from '../pc/compare.ts';
import type { Screen } from '../pc/screen.ts';
import { screenText } from '../pc/screen-text.ts';

const ROWS_SHOWN = 12;

/** The rows that differ, expected above actual, with marks under the changes. */
export function drawRows(expected: Screen, actual: Screen, cells: readonly Difference[]): string {
  const above = screenText(expected).split('\n');
  const below = screenText(actual).split('\n');

  function linesFor(row: number): string[] {
    const marks = new Array<string>(expected.columns).fill(' ');
    for (const cell of cells)
      if (cell.row === row)
        marks[cell.column - 1] = ['blink', 'colour', 'palette'].includes(cell.aspect) ? '~' : '^';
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
