import type { Game, GameName, Setup } from '../table/game.ts';
import type { Table } from '../table/stacks.ts';
import { solveFreecell } from './freecell/solve.ts';
import { solveFreeStock, solveOrderedStock } from './klondike/solve.ts';
import type { SearchOptions, Solution } from './verdict.ts';

/** About one second of search. */
export const DEFAULT_BUDGET: Record<GameName, number> = { klondike: 400_000, freecell: 1_500_000 };

/** A larger budget counts as this one, which keeps the process under 256 MB. */
export const MAX_BUDGET = 3_000_000;

interface Solver {
  /** The values of each option that its prunings are proved for. An option that is missing has none. */
  readonly understands: Readonly<Record<string, readonly unknown[]>>;
  search(game: Game, table: Table, budget: number, shorten: boolean): Solution;
}

const KLONDIKE = { game: ['klondike'], deck: ['french'], supermoves: [false], timed: [false, true] };

const SOLVERS: readonly Solver[] = [
  {
    understands: {
      game: ['freecell'],
      deck: ['french', 'spanish'],
      supermoves: [false, true],
      draw: [1],
      scoring: ['none'],
      timed: [false],
    },
    search: solveFreecell,
  },
  { understands: { ...KLONDIKE, draw: [1], scoring: ['none', 'standard'] }, search: solveFreeStock },
  {
    understands: { ...KLONDIKE, draw: [1, 3], scoring: ['none', 'standard', 'vegas'] },
    search: solveOrderedStock,
  },
];

function solverFor({ deal: _deal, board: _board, ...rules }: Setup): Solver | undefined {
  const options = Object.entries(rules);
  return SOLVERS.find(({ understands }) =>
    options.every(([name, value]) => understands[name]?.includes(value)),
  );
}

/** Searches for a win from any legal position. Rules that no solver understands give `unknown`. */
export function solve(game: Game, table: Table, options: SearchOptions = {}): Solution {
  const { budget: asked = DEFAULT_BUDGET[game.setup.game], shorten = false } = options;
  const budget = Math.max(0, Math.min(asked, MAX_BUDGET)) | 0;
  return (
    solverFor(game.setup)?.search(game, table, budget, shorten) ?? {
      verdict: 'unknown',
      moves: [],
      positions: 0,
    }
  );
}
