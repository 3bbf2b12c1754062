import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { COMFORTS } from '../../src/session/play/comforts.ts';
import { DEFAULT_SETUP } from '../../src/session/play/games.ts';
import { openSession } from '../../src/session/play/session.ts';
import { isSafeHome } from '../../src/solver/safe.ts';
import { FRENCH, SPANISH } from '../../src/table/decks.ts';
import { allCards } from '../../src/table/stacks.ts';
import { sit } from '../support/player.ts';
import { position, SETUPS } from '../support/tables.ts';

const withComfort = (name, stacks, setup) =>
  sit({ session: position(stacks, setup), options: { [name]: true } });

test('all are off at first, and one visible switch turns them on and off', () => {
  const player = sit();
  const chosen = () => COMFORTS.filter((name) => player.shell.app.options[name]).length;
  expect(chosen()).toBe(0);
  player.clickText('[ ] Comforts');
  expect(chosen()).toBe(7);
  player.menu('[X] Comforts', 'Options', 'Choose comforts', 'Drag and drop', 'Close');
  expect([chosen(), sit({ store: player.store }).shell.app.options.drag]).toEqual([1, true]);
});

test('a move and what it set off are one step of undo and redo', () => {
  const options = { autoTurn: true, autoHome: true };
  const player = sit({ session: position({ 1: '-2C -AS 8D', 2: '9C' }), options });
  player.keys('1', '2');
  expect(player.moves).toBe('1-2 1-1 1-9 1-1');
  player.keys('u');
  expect(player.moves).toBe('');
  player.keys('r');
  expect(player.moves).toBe('1-2 1-1 1-9 1-1');
});

test.each([
  [FRENCH, 5, [4, 2, 3, 3], true],
  [FRENCH, 5, [4, 1, 3, 3], false],
  [FRENCH, 5, [4, 4, 2, 4], false],
  [SPANISH, 5, [4, 3, 3, 3], true],
  [SPANISH, 5, [4, 2, 4, 4], false],
])('the bounds of safe play (%#)', (deck, card, heights, isSafe) => {
  expect(isSafeHome(deck, card, heights)).toBe(isSafe);
});

test('autoplay leaves a card that the player took off a foundation', () => {
  const player = withComfort('autoHome', { 1: '2S', 9: 'AH', 13: '-9D -8D' });
  player.keys('w', '1', '0', '0');
  expect(player.moves).toBe('9-1 13-8 13-8');
});

test('double-click sends a card home, and two slow clicks cancel', () => {
  const player = withComfort('doubleClick', { 1: 'AS', 2: 'AH' });
  player.click(1);
  player.wait(600);
  player.click(1);
  player.click(2);
  player.click(2);
  expect([player.moves, player.session.source]).toEqual(['2-9', null]);
});

test('in FreeCell a double-click falls back to a free cell', () => {
  const player = withComfort('doubleClick', { 1: '5S', 9: 'KH' }, { game: 'freecell' });
  player.click(1);
  player.click(1);
  expect(player.moves).toBe('1b');
});

test('without the comfort a drag only picks, and the status line says why', () => {
  const player = withComfort('muted', { 1: '9H', 3: 'TC' });
  player.drag(player.cellOf(1), player.cellOf(3));
  expect([player.moves, player.status()]).toEqual(['', expect.stringContaining('turn on Comforts')]);
});

test('a click on another card changes the source', () => {
  const player = withComfort('repick', { 1: '5S', 2: '9H', 13: '-KD' });
  player.click(1);
  player.click(2);
  expect(player.session.source).toEqual({ stack: 2, index: 1 });
});

test.each([
  ['onto a receiver moves the run', { row: 4, column: 32 }, '1-3', null],
  ['with only a corner over it does too', { row: 6, column: 29 }, '1-3', null],
  ['onto the felt below it lets go', { row: 20, column: 32 }, '', null],
  ['onto bare table lets go', { row: 18, column: 40 }, '', null],
  ['onto a wrong stack is refused, and lets go', { row: 4, column: 48 }, '', null],
])('a drag %s', (_, cell, moves, source) => {
  const player = withComfort('drag', { 1: '9H 8S', 3: 'TC', 5: '2D' });
  player.point('down', player.cellOf(1, 1));
  player.point('move', cell);
  expect(player.text().split('\n')[cell.row - 1]).toContain('9♥');
  player.point('up', cell);
  expect([player.moves, player.session.source]).toEqual([moves, source]);
});

test('on a fanned table a click finds the card that shows there', () => {
  const player = withComfort('fan', { 1: '-2C -3C 9H 8S', 13: '-KD' });
  player.clickCell({ row: 2, column: 14 });
  expect(player.session.source).toBeNull();
  player.clickCell({ row: 4, column: 14 });
  expect([player.session.source, player.text().split('\n')[3].slice(11, 15)]).toEqual([
    { stack: 1, index: 3 },
    '►┌9♥',
  ]);
});

test.each(SETUPS)('hints win with every comfort on, and the record replays without them: %j', (setup) => {
  const player = sit({ session: openSession({ ...DEFAULT_SETUP, ...setup, deal: 617 }) });
  player.clickText('Comforts');
  let steps = 0;
  for (; !player.status().includes('won') && steps < 400; steps++) {
    player.wait(500);
    player.keys('h');
    player.play([player.shell.position.hint]);
  }
  const replayed = openGame({ ...setup, deal: 617, moves: player.moves });
  expect([replayed.status, replayed.json().stacks]).toEqual(['won', allCards(player.session.table)]);
  expect(player.session.position - steps).toBeGreaterThan(20);
});

test('finishing takes the cards of the stock too', () => {
  const upToJack = (suit) => [...'A23456789TJ'].map((rank) => rank + suit).join(' ');
  const homes = Object.fromEntries([...'HDCS'].map((suit, at) => [9 + at, upToJack(suit)]));
  const player = withComfort('autoFinish', { ...homes, 1: 'KS QH', 2: 'KH', 13: '-QS -QC -QD -KC -KD' });
  player.keys('0');
  expect(player.status()).toContain('You have won!');
});
