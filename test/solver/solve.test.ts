import { describe, expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { solve } from '../../src/solver/solve.ts';
import { copyTable, topCard } from '../../src/table/stacks.ts';
import { gameOf, RULE_SETS, replay, wander } from './play.ts';

/** Few deals can be won in Vegas's passes. This one can, with either draw. */
const VEGAS_DEAL = 1;

describe.each(Object.keys(RULE_SETS))('%s', (name) => {
  const isVegas = RULE_SETS[name].scoring === 'vegas';
  const game = gameOf(RULE_SETS[name], isVegas ? VEGAS_DEAL : 617);

  test('wins deals, and positions after random play, by legal moves', () => {
    const pick = dice(1);
    let wins = 0;
    for (let deal = 1; deal <= 12; deal++) {
      const table = wander(game, gameOf(RULE_SETS[name], deal).deal(), deal % 2 === 0 ? 0 : 3 * deal, pick);
      const { verdict, moves } = solve(game, table, { budget: 5000 });
      expect(game.isWon(replay(game, table, moves))).toBe(verdict === 'won');
      if (verdict === 'won') wins++;
    }
    expect(wins).toBeGreaterThan(isVegas ? 1 : 6);
  });

  test('leaves the table alone, and answers the same after another search', () => {
    const table = game.deal();
    const before = copyTable(table);
    const first = solve(game, table);
    for (const rules of Object.values(RULE_SETS)) solve(gameOf(rules), gameOf(rules).deal(), { budget: 30 });
    expect(solve(game, table)).toEqual(first);
    expect(table).toEqual(before);
  });

  test('needs no move for a game that is won', () => {
    const table = replay(game, game.deal(), solve(game, game.deal()).moves);
    expect(solve(game, table, { shorten: true })).toEqual({ verdict: 'won', moves: [], positions: 0 });
  });

  test.each([0, 1, 10, Number.NaN])('on a budget of %d, offers a line and says unknown', (budget) => {
    const { verdict, moves, positions } = solve(game, game.deal(), { budget, shorten: true });
    expect({ verdict, positions }).toEqual({ verdict: 'unknown', positions: budget || 0 });
    expect(moves).not.toEqual([]);
    replay(game, game.deal(), moves);
  });
});

describe('FreeCell', () => {
  test('deal 11982 is lost, although cards may come back', () => {
    const game = gameOf(RULE_SETS['FreeCell with supermoves'], 11982);
    expect(solve(game, game.deal())).toMatchObject({ verdict: 'lost', moves: [] });
    expect(solve(game, game.deal(), { budget: 20_000 })).toMatchObject({
      verdict: 'unknown',
      positions: 20_000,
    });
  });

  test('shortening gives a shorter win', () => {
    const game = gameOf(RULE_SETS.FreeCell);
    const { moves } = solve(game, game.deal(), { shorten: true });
    expect(game.isWon(replay(game, game.deal(), moves))).toBe(true);
    expect(moves.length).toBeLessThan(solve(game, game.deal()).moves.length);
  });

  test('a win stands when the budget ends during shortening', () => {
    const game = gameOf(RULE_SETS.FreeCell);
    const first = solve(game, game.deal());
    const budget = first.positions + 100;
    expect(solve(game, game.deal(), { budget, shorten: true })).toEqual({ ...first, positions: budget });
  });
});

describe('Klondike', () => {
  const game = gameOf(RULE_SETS.Klondike, 617);

  test('a line from any point of a game turns each face-down top card at once', () => {
    const table = game.deal();
    let turns = 0;
    for (const move of solve(game, table).moves) {
      const faceDown = game.stacksOf.column.find((column) => topCard(table, column) < 0);
      if (faceDown !== undefined) {
        const turn = { from: faceDown, to: faceDown, count: 1 };
        const { moves } = solve(game, table);
        expect([move, moves[0]]).toEqual([turn, turn]);
        expect(game.isWon(replay(game, table, moves))).toBe(true);
        turns++;
      }
      game.apply(table, move);
    }
    expect(turns).toBe(21);
  });

  test('a line takes cards from the stock in an order that needs few passes', () => {
    const [stock] = game.stacksOf.stock;
    const passes = solve(game, game.deal()).moves.filter(({ to }) => to === stock).length;
    expect(passes).toBeLessThan(9);
  });
});
