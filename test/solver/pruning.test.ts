import { describe, expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { FREE_STOCK } from '../../src/solver/klondike/estimate.ts';
import { orderedStockPuzzle } from '../../src/solver/klondike/ordered-stock.ts';
import { bestFirst } from '../../src/solver/search.ts';
import { solve } from '../../src/solver/solve.ts';
import { plainVerdict } from './plain-search.ts';
import { gameOf, RULE_SETS, replay, wander } from './play.ts';
import { recorded } from './recorded.ts';

const GAMES = 400;
const verdictOf = (answer) => (answer === 'lost' ? 'lost' : 'won');

test.each(Object.keys(RULE_SETS))(
  '%s: the recorded verdicts are those of a plain search by our rules',
  (name) => {
    const game = gameOf(RULE_SETS[name]);
    for (const { line, answer, table } of recorded(name).filter((_, at) => at % 10 === 0)) {
      expect(plainVerdict(game, table, 150), line).toBe(verdictOf(answer));
    }
  },
);

describe('pruning never loses a win', () => {
  test.each(Object.keys(RULE_SETS).filter((name) => !name.startsWith('Klondike,')))(
    '%s: end-games get the verdict of a plain search',
    (name) => {
      const game = gameOf(RULE_SETS[name]);
      const counts = { won: 0, lost: 0, needsTakeBack: 0 };
      for (const { line, answer, table } of recorded(name)) {
        const solution = solve(game, table);
        expect(solution.verdict, line).toBe(verdictOf(answer));
        expect(game.isWon(replay(game, table, solution.moves)), line).toBe(answer !== 'lost');
        counts[answer]++;
      }
      expect(Math.min(counts.won, counts.lost, counts.needsTakeBack)).toBeGreaterThan(GAMES / 20);
    },
  );

  test.each(Object.keys(RULE_SETS).filter((name) => name.startsWith('Klondike,')))(
    '%s: end-games with a full stock get the verdict of a plain search, and no easier game loses a win',
    (name) => {
      const game = gameOf(RULE_SETS[name]);
      const counts = { won: 0, lost: 0, onlyByTheStock: 0 };
      for (const { line: cards, answer: verdict, table } of recorded(name)) {
        const solution = solve(game, table);
        expect(solution.verdict, cards).toBe(verdict);
        expect(game.isWon(replay(game, table, solution.moves)), cards).toBe(verdict === 'won');
        const easier = [0, 2, 4, 6].map(
          (ordered) => bestFirst(orderedStockPuzzle(game, table, FREE_STOCK, ordered), 10_000).verdict,
        );
        if (verdict === 'won') expect(easier, cards).not.toContain('lost');
        counts[verdict === 'lost' && easier[0] === 'won' ? 'onlyByTheStock' : verdict]++;
      }
      expect(Math.min(counts.won, counts.onlyByTheStock)).toBeGreaterThan(GAMES / 20);
    },
  );

  test('rules that no solver understands are unknown', () => {
    const game = gameOf({ draw: 2 });
    expect(solve(game, game.deal())).toEqual({
      verdict: 'unknown',
      moves: [],
      positions: 0,
      hasOtherRules: true,
    });
  });

  // End-games have too few cards in the stock to show it, but these deals seem lost if it is not compared.
  test.each([30, 78, 220, 231])('Klondike deal %d is won by keeping the right cards in the stock', (deal) => {
    const game = gameOf(RULE_SETS.Klondike, deal);
    expect(game.isWon(replay(game, game.deal(), solve(game, game.deal()).moves))).toBe(true);
  });

  // A plain search cannot reach the end of a whole deal, but a wrong `lost` shows when a later position wins.
  test('Klondike: no play from a lost deal leads to a won position', () => {
    const pick = dice(1);
    const budget = 2000;
    let lostDeals = 0;
    for (let deal = 1; deal <= 200; deal++) {
      const game = gameOf(RULE_SETS.Klondike, deal);
      let table = game.deal();
      if (solve(game, table, { budget }).verdict !== 'lost') continue;
      lostDeals++;
      for (let stretch = 0; stretch < 8; stretch++) {
        table = wander(game, table, 15, pick);
        expect(solve(game, table, { budget }).verdict, `deal ${deal}`).not.toBe('won');
      }
    }
    expect(lostDeals).toBeGreaterThan(5);
  });
});
