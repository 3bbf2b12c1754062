import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { beam, bestFirst } from '../search.ts';
import type { Solution } from '../verdict.ts';
import { freecellPuzzle } from './puzzle.ts';
import { QUICK, SHORT, type Weights } from './weights.ts';

/**
 * A search that takes long has mostly gone wrong early, and a fresh one with other weights ends sooner than
 * it would. So these come first, with the likely moves alone.
 */
const ATTEMPTS: readonly { weights: Weights; positions: number }[] = [
  { weights: QUICK, positions: 2_500 },
  { weights: { ...SHORT, move: 40, stale: 25 }, positions: 10_000 },
  { weights: { ...QUICK, move: 50 }, positions: 30_000 },
];

/** Twice the width saves less than a move, and takes twice the time. */
const BEAM_WIDTH = 250;
const BEAM_BUDGET = 150_000;

function decide(game: Game, table: Table, budget: number): Solution {
  let spent = 0;
  for (const { weights, positions } of ATTEMPTS) {
    const attempt = bestFirst(
      freecellPuzzle(game, table, 'likely', weights),
      Math.min(positions, budget - spent),
    );
    spent += attempt.positions;
    if (attempt.verdict === 'lost') break;
    if (attempt.verdict === 'won' || spent === budget) return { ...attempt, positions: spent };
  }
  const full = bestFirst(freecellPuzzle(game, table, 'all', QUICK), budget - spent);
  return { ...full, positions: spent + full.positions };
}

export function solveFreecell(game: Game, table: Table, budget: number, shorten: boolean): Solution {
  const first = decide(game, table, budget);
  if (!shorten || first.verdict !== 'won') return first;
  const left = Math.min(budget - first.positions, BEAM_BUDGET);
  const second = beam(freecellPuzzle(game, table, 'likely', SHORT), left, BEAM_WIDTH);
  const isShorter = second.verdict === 'won' && second.moves.length < first.moves.length;
  return { ...(isShorter ? second : first), positions: first.positions + second.positions };
}
