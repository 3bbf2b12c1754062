import { clearFrontier, dequeue, enqueue, moveOf, nodeOf } from './frontier.ts';
import type { Puzzle } from './puzzle.ts';
import { branch, depthOf, plantTree, walkTo } from './tree.ts';
import type { Solution } from './verdict.ts';

let node = 0;
let costSoFar = 0;
let isFull = false;

function offer(move: number, estimate: number): void {
  if (!enqueue(node, move, costSoFar + estimate)) isFull = true;
}

/**
 * Best-first search. It tries the move with the lowest sum of the estimate and `stepCost` for each move
 * before it, and says `lost` only when every offered move has been tried.
 */
export function search(puzzle: Puzzle, budget: number, stepCost: number): Solution {
  clearFrontier();
  isFull = false;
  node = plantTree(puzzle);
  let best = node;
  let bestEstimate = 1 << 29;
  let positions = 0;
  while (!puzzle.isWon()) {
    if (positions >= budget || isFull) {
      walkTo(puzzle, best);
      return { verdict: 'unknown', moves: puzzle.line(), positions };
    }
    positions++;
    costSoFar = stepCost * depthOf(node);
    puzzle.offerMoves(offer);
    do {
      const entry = dequeue();
      if (entry === 0) return { verdict: 'lost', moves: [], positions };
      node = branch(puzzle, nodeOf(entry), moveOf(entry));
    } while (node === 0);
    const estimate = puzzle.estimate();
    if (estimate < bestEstimate) {
      best = node;
      bestEstimate = estimate;
    }
  }
  return { verdict: 'won', moves: puzzle.line(), positions };
}
