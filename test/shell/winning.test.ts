import { expect, test } from 'vitest';
import { DEFAULT_SETUP } from '../../src/session/play/games.ts';
import { openSession } from '../../src/session/play/session.ts';
import { loadStatistics } from '../../src/session/storage/statistics.ts';
import { reportWin } from '../../src/shell/index.ts';
import { solve } from '../../src/solver/solve.ts';
import { memoryStore, sit } from '../support/player.ts';

const freecell = () => openSession({ ...DEFAULT_SETUP, game: 'freecell' });

function win(player) {
  player.play(solve(player.session.game, player.session.table).moves);
  reportWin(player.shell);
}

function daily(store, day) {
  const player = sit({ store, session: freecell(), today: () => `2026-12-${day}` });
  player.menu('Game', 'Deal of the day');
  return player;
}

const dailyRow = (player) => loadStatistics(player.shell.vault).find(({ isDaily }) => isDaily);

test('the deal of the day says what it is, and counts once', () => {
  const store = memoryStore();
  const first = daily(store, 10);
  expect(first.status()).toContain('It can be won');
  win(first);
  expect(first.text()).toMatch(/won the.*2026-12-10.*Daily \d/s);
  const again = daily(store, 10);
  expect(again.status()).toContain('You have won the deal');
  win(again);
  expect(again.text()).toMatch(/does not count.*twice/s);
  expect(dailyRow(again)).toMatchObject({ variant: 'freecellFrench', played: 1, won: 1 });
  expect(loadStatistics(again.shell.vault).filter(({ played }) => played > 0)).toHaveLength(1);
});

test('its streak counts days in a row', () => {
  const store = memoryStore();
  for (const day of [10, 11, 13]) win(daily(store, day));
  const late = sit({ store, today: () => '2026-12-15' });
  expect(dailyRow(late)).toMatchObject({ won: 3, streak: 1, bestStreak: 2 });
  late.menu('Game', 'Statistics');
  expect(late.text()).toMatch(/Daily FreeCell, French +3 +3 +0 +2/);
});

test('the dialog waits for the cascade, and says why a board does not count', () => {
  const { game, table } = freecell();
  const player = sit({
    session: openSession({ ...game.setup, board: game.writeBoard(table) }),
    animates: () => true,
  });
  player.keys('Escape');
  win(player);
  expect(player.text()).not.toContain('You won in');
  for (let frame = 0; frame < 200; frame++) player.wait(35);
  reportWin(player.shell);
  expect(player.text()).toMatch(/does not count.*from a board/s);
});

test('the deal of the day counts as that if it was begun by its number', () => {
  const { setup } = daily(memoryStore(), 10).session.game;
  const player = sit({ session: openSession(setup), today: () => '2026-12-10' });
  player.keys('1', 'a');
  player.menu('Game', 'Deal of the day');
  expect(player.moves).toBe('1a');
  expect(loadStatistics(player.shell.vault).filter(({ played }) => played > 0)).toMatchObject([
    { isDaily: true },
  ]);
});

test('the deal of the day goes on after a change of rules, is listed by its date, and carries no total', () => {
  const player = sit({ today: () => '2026-12-10', options: { scoring: 'vegas', carryTotal: true } });
  player.keys('n', '0', 'n');
  expect(player.status()).toContain('Score -104');
  player.menu('Game', 'Deal of the day');
  player.keys('0', '0');
  expect(player.status()).toContain('Score -52');
  player.keys('n');
  player.menu('Game', 'draw and score', 'Draw three', 'No score', 'Close', 'Game', 'Unfinished');
  expect(player.text()).toContain('Daily Klondike: 2026-12-10, Moves 2');
  player.menu('Close', 'Game', 'Deal of the day');
  expect([player.moves, player.session.game.setup.draw]).toEqual(['13-8 13-8', 1]);
});
