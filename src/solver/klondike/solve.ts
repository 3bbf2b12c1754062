import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { bestFirst } from '../search.ts';
import type { Solution } from '../verdict.ts';
import { FREE_STOCK, ORDERED_STOCK, type Weights } from './estimate.ts';
import { orderedStockPuzzle } from './ordered-stock.ts';
import { klondikePuzzle } from './puzzle.ts';

export const WHOLE_STOCK = 24;
const RESTLESS: Weights = { ...ORDERED_STOCK, move: 0, inStock: 12, stale: 24 };

/**
 * How many of the stock's cards keep their order, how the moves are weighed, and for how many positions.
 * With fewer than all the game is easier, so it can only prove a loss. The real one gets what is left.
 */
const ATTEMPTS: readonly (readonly [number, Weights, number])[] = [
  [WHOLE_STOCK, ORDERED_STOCK, 5_000],
  [0, FREE_STOCK, 5_000],
  [WHOLE_STOCK, FREE_STOCK, 15_000],
  [6, FREE_STOCK, 20_000],
  [WHOLE_STOCK, RESTLESS, 30_000],
  [12, FREE_STOCK, 40_000],
  [0, FREE_STOCK, 100_000],
  [WHOLE_STOCK, FREE_STOCK, 100_000],
  [15, FREE_STOCK, 150_000],
  [6, FREE_STOCK, 300_000],
  [18, FREE_STOCK, 400_000],
];

/** With one card a draw the real game is small enough, and the easier ones are hardly ever lost. */
const ONE_PASS_ATTEMPTS: typeof ATTEMPTS = [
  [WHOLE_STOCK, ORDERED_STOCK, 4_000],
  [0, FREE_STOCK, 3_000],
];

export function solveFreeStock(game: Game, table: Table, budget: number): Solution {
  return bestFirst(klondikePuzzle(game, table), budget);
}

export function solveOrderedStock(game: Game, table: Table, budget: number): Solution {
  let spent = 0;
  // An easier game that can be won proves nothing, and nor does one that is easier still.
  let wonUpTo = -1;
  for (const [ordered, weights, positions] of game.setup.draw === 1 ? ONE_PASS_ATTEMPTS : ATTEMPTS) {
    if (spent + positions >= budget || ordered <= wonUpTo) continue;
    const attempt = bestFirst(orderedStockPuzzle(game, table, weights, ordered), positions);
    spent += attempt.positions;
    if (attempt.verdict === 'lost' || (ordered === WHOLE_STOCK && attempt.verdict === 'won')) {
      return { ...attempt, positions: spent };
    }
    if (attempt.verdict === 'won') wonUpTo = ordered;
  }
  const last = bestFirst(orderedStockPuzzle(game, table, ORDERED_STOCK, WHOLE_STOCK), budget - spent);
  return { ...last, positions: spent + last.positions };
}
