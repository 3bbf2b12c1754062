import type { Puzzle } from './puzzle.ts';
import {
  addChild,
  clearQueue,
  currentDepth,
  currentNode,
  dequeue,
  enqueue,
  isKnown,
  nodeCount,
  plant,
  walkTo,
} from './tree.ts';
import type { BestLine, Solution, Verdict } from './verdict.ts';

/** How many more positions the budget allows. It goes below 0 when one has to be dropped. */
let room = 0;
let costSoFar = 0;
/** The most promising move offered so far, and the node that it starts from. */
const best = { node: 0, move: 0, estimate: 0 };

function start(puzzle: Puzzle, budget: number): void {
  plant(puzzle);
  room = budget;
  costSoFar = 0;
  best.node = 0;
}

function offer(move: number, estimate: number, keyLow: number, keyHigh: number): void {
  if (isKnown(keyLow, keyHigh)) return;
  if (best.node === 0 || estimate < best.estimate) {
    best.node = currentNode();
    best.move = move;
    best.estimate = estimate;
  }
  if (--room >= 0) enqueue(addChild(move, keyLow, keyHigh), costSoFar + estimate);
}

function finish(puzzle: Puzzle, verdict: Verdict): Solution {
  return { verdict, moves: verdict === 'lost' ? [] : puzzle.line(), positions: nodeCount() };
}

function giveUp(puzzle: Puzzle): Solution {
  if (best.node !== 0) {
    walkTo(puzzle, best.node);
    puzzle.play(best.move);
  }
  return finish(puzzle, puzzle.isWon() ? 'won' : 'unknown');
}

/**
 * Expands the position with the lowest sum of its estimate and the cost of the moves that lead to it.
 * It says `lost` only when it has expanded every position and dropped none.
 */
export function bestFirst(puzzle: Puzzle, budget: number): Solution {
  start(puzzle, budget);
  while (!puzzle.isWon()) {
    costSoFar = puzzle.moveCost * currentDepth();
    puzzle.offerMoves(offer);
    if (room < 0) return giveUp(puzzle);
    const node = dequeue();
    if (node === 0) return finish(puzzle, 'lost');
    walkTo(puzzle, node);
  }
  return finish(puzzle, 'won');
}

/** The same search, for the position with the most cards home. Its line is the best one if the budget lasts. */
export function mostHome(puzzle: Puzzle, budget: number): BestLine {
  start(puzzle, budget);
  let record = { node: currentNode(), home: puzzle.homeCount() };
  while (!puzzle.isWon() && room >= 0) {
    costSoFar = puzzle.moveCost * currentDepth();
    puzzle.offerMoves(offer);
    const node = dequeue();
    if (node === 0) break;
    walkTo(puzzle, node);
    if (puzzle.homeCount() > record.home) record = { node, home: puzzle.homeCount() };
  }
  walkTo(puzzle, record.node);
  puzzle.finishLine?.();
  return { moves: puzzle.line(), home: record.home };
}

/** Goes on move by move with the `width` best positions. It finds short wins, but never proves a loss. */
export function beam(puzzle: Puzzle, budget: number, width: number): Solution {
  start(puzzle, budget);
  let layer = Int32Array.of(currentNode());
  while (layer.length > 0 && room >= 0) {
    for (const node of layer) {
      walkTo(puzzle, node);
      if (puzzle.isWon()) return finish(puzzle, 'won');
      puzzle.offerMoves(offer);
    }
    // In the order of their birth, relatives are neighbours, which keeps the walks short.
    layer = new Int32Array(width)
      .map(dequeue)
      .filter((node) => node !== 0)
      .sort();
    clearQueue();
  }
  return giveUp(puzzle);
}
