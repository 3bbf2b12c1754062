import { expect, test } from 'vitest';
import { compareSides } from '../../src/listing/sides.ts';
import { biosMode } from '../../src/pc/modes.ts';
import { openScreen } from '../../src/pc/screen.ts';

test.each([
  [25, 1840],
  [43, 3280],
])('on %i lines, each of the %i cells that are said to be compared is', (rows, count) => {
  const sideOf = (byte) => {
    const screen = openScreen(biosMode(80, rows));
    screen.bytes.fill(byte);
    return { screen, cards: [] };
  };
  const { compared, cells } = compareSides(sideOf(65), sideOf(66));
  expect([compared, cells.length]).toEqual([count, count]);
  expect([cells[0], cells.at(-1)]).toMatchObject([
    { row: 2, column: 1 },
    { row: rows - 1, column: 80 },
  ]);
});
