import { describe, expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { FREE_STOCK } from '../../src/solver/klondike/estimate.ts';
import { orderedStockPuzzle } from '../../src/solver/klondike/ordered-stock.ts';
import { bestFirst } from '../../src/solver/search.ts';
import { solve } from '../../src/solver/solve.ts';
import { allCards } from '../../src/table/stacks.ts';
import { endGames, stockEndGames } from './end-games.ts';
import { gameOf, RULE_SETS, replay, wander } from './play.ts';

const GAMES = 400;
const PLAIN_LIMIT = 60;

describe('pruning never loses a win', () => {
  test.each(
    Object.keys(RULE_SETS)
      .filter((name) => !name.startsWith('Klondike,'))
      .map((name, index) => ({ name, seed: index + 1 })),
  )('$name: end-games get the verdict of a plain search', ({ name, seed }) => {
    const game = gameOf(RULE_SETS[name]);
    const seen = new Set<string>();
    const counts = { won: 0, lost: 0, unknown: 0, needsTakeBack: 0 };
    for (const { table, verdict, needsTakeBack } of endGames(game, seed, PLAIN_LIMIT)) {
      const cards = JSON.stringify(allCards(table));
      if (seen.has(cards)) continue;
      const solution = solve(game, table);
      expect(solution.verdict, cards).toBe(verdict);
      expect(game.isWon(replay(game, table, solution.moves)), cards).toBe(verdict === 'won');
      counts[needsTakeBack ? 'needsTakeBack' : verdict]++;
      if (seen.add(cards).size === GAMES) break;
    }
    expect(Math.min(counts.won, counts.lost, counts.needsTakeBack)).toBeGreaterThan(GAMES / 20);
  });

  test.each(Object.keys(RULE_SETS).filter((name) => name.startsWith('Klondike,')))(
    '%s: end-games with a full stock get the verdict of a plain search, and no easier game loses a win',
    (name) => {
      const game = gameOf(RULE_SETS[name]);
      const counts = { won: 0, lost: 0, onlyByTheStock: 0 };
      for (const { table, verdict } of stockEndGames(game, 1)) {
        const cards = JSON.stringify([allCards(table), table.recycles]);
        const solution = solve(game, table);
        expect(solution.verdict, cards).toBe(verdict);
        expect(game.isWon(replay(game, table, solution.moves)), cards).toBe(verdict === 'won');
        const easier = [0, 2, 4, 6].map(
          (ordered) => bestFirst(orderedStockPuzzle(game, table, FREE_STOCK, ordered), 10_000).verdict,
        );
        if (verdict === 'won') expect(easier, cards).not.toContain('lost');
        counts[verdict === 'lost' && easier[0] === 'won' ? 'onlyByTheStock' : verdict]++;
        if (counts.won + counts.lost + counts.onlyByTheStock === GAMES) break;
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
