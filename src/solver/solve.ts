import type { Game, GameName } from '../table/game.ts';
import type { Table } from '../table/stacks.ts';
import { playsAsAssumed } from './assumptions.ts';
import { freecellPuzzle } from './freecell/puzzle.ts';
import { solveFreecell } from './freecell/solve.ts';
import { QUICK } from './freecell/weights.ts';
import { ORDERED_STOCK } from './klondike/estimate.ts';
import { orderedStockPuzzle } from './klondike/ordered-stock.ts';
import { klondikePuzzle } from './klondike/puzzle.ts';
import { solveFreeStock, solveOrderedStock, WHOLE_STOCK } from './klondike/solve.ts';
import type { Puzzle } from './puzzle.ts';
import { mostHome } from './search.ts';
import type { SearchOptions, Solution } from './verdict.ts';

/** A larger budget counts as this one, which keeps the process under 256 MB. */
export const MAX_BUDGET = 3_000_000;

/** The search for the best line gets this much on top of the budget. */
const BEST_SHARE = 1 / 8;

interface Solver {
  /** The values of each option that its prunings are proved for. An option that is missing has none. */
  readonly understands: Readonly<Record<string, readonly unknown[]>>;
  /** Its default budget: about a second of search, and for an ordered stock up to eight. */
  readonly budget: number;
  search(game: Game, table: Table, budget: number, options: SearchOptions): Solution;
  /** The game with all its moves. */
  whole(game: Game, table: Table): Puzzle;
}

const KLONDIKE = { deck: ['french'], supermoves: [false], timed: [false, true] };

/** For each game, the first that understands its options is taken. */
const SOLVERS: Readonly<Record<GameName, readonly Solver[]>> = {
  freecell: [
    {
      understands: {
        deck: ['french', 'spanish'],
        supermoves: [false, true],
        draw: [1],
        scoring: ['none'],
        timed: [false],
      },
      budget: 1_500_000,
      search: (game, table, budget, { shorten = false }) => solveFreecell(game, table, budget, shorten),
      whole: (game, table) => freecellPuzzle(game, table, 'all', QUICK),
    },
  ],
  klondike: [
    {
      understands: { ...KLONDIKE, draw: [1], scoring: ['none', 'standard'] },
      budget: 400_000,
      search: solveFreeStock,
      whole: klondikePuzzle,
    },
    {
      understands: { ...KLONDIKE, draw: [1, 3], scoring: ['none', 'standard', 'vegas'] },
      budget: 2_000_000,
      search: solveOrderedStock,
      whole: (game, table) => orderedStockPuzzle(game, table, ORDERED_STOCK, WHOLE_STOCK),
    },
  ],
};

/** By their options: whether the rules have proved to be those that the searches assume. */
const checked = new Map<string, boolean>();

function solverFor(game: Game): Solver | undefined {
  const { deal: _deal, board: _board, game: name, ...rules } = game.setup;
  const options = Object.entries(rules);
  const solver = SOLVERS[name].find(({ understands }) =>
    options.every(([option, value]) => understands[option]?.includes(value)),
  );
  const key = `${name} ${options}`;
  if (solver && !checked.has(key)) checked.set(key, playsAsAssumed(game));
  return checked.get(key) ? solver : undefined;
}

/** Searches for a win from any legal position. Rules that no solver understands give `unknown`. */
export function solve(game: Game, table: Table, options: SearchOptions = {}): Solution {
  const solver = solverFor(game);
  const { budget: asked = solver?.budget ?? 0 } = options;
  const budget = Math.max(0, Math.min(asked, MAX_BUDGET)) | 0;
  if (!solver) return { verdict: 'unknown', moves: [], positions: 0, hasOtherRules: true };
  const solution = solver.search(game, table, budget, options);
  if (!options.best || solution.verdict === 'won') return solution;
  const best = mostHome(solver.whole(game, table), Math.ceil(budget * BEST_SHARE));
  const isWin = best.home === 4 * game.deck.ranks.length;
  return isWin ? { ...solution, verdict: 'won', moves: best.moves } : { ...solution, best };
}
