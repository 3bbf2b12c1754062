import type { Game, GameName } from '../table/game.ts';
import type { Table } from '../table/stacks.ts';
import { freecellPuzzle, W } from './freecell/position.ts';
import { K, klondikePuzzle } from './klondike/puzzle.ts';
import { search } from './search.ts';
import type { SearchOptions, Solution } from './verdict.ts';

/** About one second of search. */
export const DEFAULT_BUDGET: Record<GameName, number> = { klondike: 500_000, freecell: 500_000 };

/** A larger budget counts as this one, which keeps the process under 256 MB. */
export const MAX_BUDGET = 2_000_000;

/** Searches for a win from any legal position. It does not change `table`. */
export function solve(game: Game, table: Table, options: SearchOptions = {}): Solution {
  const budget = Math.max(1, Math.min(options.budget ?? DEFAULT_BUDGET[game.setup.game], MAX_BUDGET));
  if (game.setup.game === 'klondike') return search(klondikePuzzle(game, table), budget, K.step);
  const first = search(freecellPuzzle(game, table, false), budget, W.step);
  if (first.verdict !== 'lost') return first;
  const second = search(freecellPuzzle(game, table, true), budget - first.positions, W.step);
  return { ...second, positions: first.positions + second.positions };
}
