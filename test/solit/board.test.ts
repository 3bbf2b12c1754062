import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { loadStatistics } from '../../src/session/storage/statistics.ts';
import { takeText } from '../../src/shell/index.ts';
import { sit } from '../support/player.ts';
import { FREECELL_SOLUTIONS, fixture } from '../support/tables.ts';

const PLAYED = openGame({ record: fixture('record-1.txt') });
const BOARD = PLAYED.board();
const DEALT = openGame({ deal: 1 }).board();

test('a board has a line for each stack, and marks face-down cards', () => {
  expect(DEALT.split('\n').slice(0, 2)).toEqual(['1: 6S', '2: (3C) TS']);
  expect(DEALT).toContain('\n8:\n9:\n');
});

test.each([
  ['as it is written', BOARD],
  ['on one line', BOARD.replaceAll('\n', ' ')],
  [
    'in lower case, with CRLF and a title',
    `My position\r\n${BOARD.toLowerCase().replaceAll('\n', '\r\n')}Thanks!`,
  ],
  [
    'with minus signs, tens and suits',
    BOARD.replace(/\((..)\)/g, '-$1')
      .replaceAll('T', '10')
      .replaceAll('H', '♥'),
  ],
  ['with one pair of brackets a stack', BOARD.replaceAll(') (', ' ')],
  ['wrapped by mail', BOARD.replace(/(.{20}\S*) /g, '$1\n')],
  ['without its empty stacks', BOARD.replace(/^\d+:\n/gm, '')],
])('a board is read and pasted %s', (_, board) => {
  const player = sit();
  takeText(player.shell, board);
  expect(openGame({ board }).json().stacks).toEqual(PLAYED.json().stacks);
  expect(player.session.game.setup.board).toBe(BOARD);
});

test.each([
  [DEALT.replace('1: 6S', '1:'), 'lacks 6S'],
  [DEALT.replace('1: 6S', '1: TS'), 'TS is doubled'],
  [DEALT.replace('1: 6S', '1: 6X'), '"6X" is not a card'],
  [DEALT.replace('8:', '14:'), 'stacks are 1 to 13'],
  [DEALT.replace('8:', '9:'), 'Stack 9 is given twice'],
  [DEALT.replace('(3C) TS', '3C TS'), 'Stack 2 cannot lie like that: 10♠ is not one rank below 3♣'],
  [DEALT.replace('(3C) TS', '3C (TS)'), 'TS cannot lie face down'],
  [DEALT.replace('1: 6S', '1:').replace('9:', '9: 6S'), 'takes only an ace'],
  [DEALT.replace('1: 6S', '1:').replace('8:', '8: 6S'), 'at most 24 cards'],
  [DEALT.replace('1: 6S', '1:').replace('7:', '7: (6S)'), 'at most 6 cards'],
  [FREECELL_SOLUTIONS[0].board, 'game=freecell'],
])('a board that play cannot reach is refused (%#)', (board, cause) => {
  expect(() => openGame({ board })).toThrow(cause);
});

test('a game from a board goes into links, records and saves, and stays out of the statistics', () => {
  const player = sit();
  takeText(player.shell, BOARD);
  player.keys('0');
  player.menu('File', 'this position', 'File', 'Save the record', 'File', 'Copy the board');
  for (const text of [`x/#${player.copied[0]}`, ...player.copied.slice(1)]) {
    const other = sit();
    takeText(other.shell, text);
    expect(other.session.table.ptrs).toEqual(player.session.table.ptrs);
  }
  expect(sit({ store: player.store }).session.table.ptrs).toEqual(player.session.table.ptrs);
  expect(loadStatistics(player.shell.vault)[0].played).toBe(0);
});

test('other rules of the stock deal a board again, and no numbered deal in its place', () => {
  const player = sit();
  takeText(player.shell, BOARD);
  player.menu('Game', 'Klondike draw', 'Draw three');
  expect(player.session.game.setup).toMatchObject({ draw: 3, board: BOARD });
});
