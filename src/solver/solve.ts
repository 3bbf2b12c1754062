import type { Game, GameName } from '../table/game.ts';
import type { Table } from '../table/stacks.ts';
import { solveFreecell } from './freecell/solve.ts';
import { klondikePuzzle } from './klondike/puzzle.ts';
import { bestFirst } from './search.ts';
import type { SearchOptions, Solution } from './verdict.ts';

/** About one second of search. */
export const DEFAULT_BUDGET: Record<GameName, number> = { klondike: 400_000, freecell: 1_500_000 };

/** A larger budget counts as this one, which keeps the process under 256 MB. */
export const MAX_BUDGET = 3_000_000;

/** Searches for a win from any legal position. It does not change `table`. */
export function solve(game: Game, table: Table, options: SearchOptions = {}): Solution {
  const { budget: asked = DEFAULT_BUDGET[game.setup.game], shorten = false } = options;
  const budget = Math.max(0, Math.min(asked, MAX_BUDGET)) | 0;
  if (game.setup.game === 'freecell') return solveFreecell(game, table, budget, shorten);
  // Klondike's lines are long for their draws, and saving those is cheap enough to do always.
  return bestFirst(klondikePuzzle(game, table), budget);
}
