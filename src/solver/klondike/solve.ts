import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { bestFirst } from '../search.ts';
import type { Solution } from '../verdict.ts';
import { FREE_STOCK, ORDERED_STOCK } from './estimate.ts';
import { orderedStockPuzzle } from './ordered-stock.ts';
import { klondikePuzzle } from './puzzle.ts';

const WHOLE_STOCK = 24;

/** A short try for a win, then easier games that may prove a loss, and then the real one with what is left. */
const ATTEMPTS: readonly { ordered: number; positions: number }[] = [
  { ordered: WHOLE_STOCK, positions: 5_000 },
  { ordered: 0, positions: 10_000 },
  { ordered: 6, positions: 30_000 },
  { ordered: 12, positions: 50_000 },
  { ordered: WHOLE_STOCK, positions: 30_000 },
  { ordered: 18, positions: 100_000 },
];

/** The lines are long for their draws, and saving those is cheap enough to do always. */
export function solveFreeStock(game: Game, table: Table, budget: number): Solution {
  return bestFirst(klondikePuzzle(game, table), budget);
}

export function solveOrderedStock(game: Game, table: Table, budget: number): Solution {
  let spent = 0;
  for (const { ordered, positions } of ATTEMPTS) {
    if (spent + positions >= budget) continue;
    const isExact = ordered === WHOLE_STOCK;
    const attempt = bestFirst(
      orderedStockPuzzle(game, table, isExact ? ORDERED_STOCK : FREE_STOCK, ordered),
      positions,
    );
    spent += attempt.positions;
    if (attempt.verdict === 'lost' || (isExact && attempt.verdict === 'won'))
      return { ...attempt, positions: spent };
  }
  const last = bestFirst(orderedStockPuzzle(game, table, ORDERED_STOCK, WHOLE_STOCK), budget - spent);
  return { ...last, positions: spent + last.positions };
}
