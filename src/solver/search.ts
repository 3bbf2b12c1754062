import type { Offer, Puzzle } from './puzzle.ts';
import {
  addChild,
  clearQueue,
  dequeue,
  enqueue,
  isKnown,
  nodeCount,
  plant,
  type Tree,
  walkTo,
} from './tree.ts';
import type { BestLine, Solution, Verdict } from './verdict.ts';

interface Search {
  readonly puzzle: Puzzle;
  readonly tree: Tree;
  /** How many more positions the budget allows. It goes below 0 when one has to be dropped. */
  room: number;
  /** What the moves that lead to the current node cost. */
  costSoFar: number;
  /** The most promising move offered so far, and the node that it starts from. */
  readonly best: { node: number; move: number; estimate: number };
  readonly offer: Offer;
}

function start(puzzle: Puzzle, budget: number): Search {
  const search: Search = {
    puzzle,
    tree: plant(puzzle),
    room: budget,
    costSoFar: 0,
    best: { node: 0, move: 0, estimate: 0 },
    offer: (move, estimate, keyLow, keyHigh) => consider(search, move, estimate, keyLow, keyHigh),
  };
  return search;
}

function consider(search: Search, move: number, estimate: number, keyLow: number, keyHigh: number): void {
  const { tree, best } = search;
  if (isKnown(tree, keyLow, keyHigh)) return;
  if (best.node === 0 || estimate < best.estimate) {
    best.node = tree.current;
    best.move = move;
    best.estimate = estimate;
  }
  search.room--;
  if (search.room < 0) return;
  const child = addChild(tree, move, keyLow, keyHigh);
  enqueue(tree, child, search.costSoFar + estimate);
}

function finish({ puzzle, tree }: Search, verdict: Verdict): Solution {
  return { verdict, moves: verdict === 'lost' ? [] : puzzle.line(), positions: nodeCount(tree) };
}

function giveUp(search: Search): Solution {
  const { puzzle, tree, best } = search;
  if (best.node !== 0) {
    walkTo(tree, puzzle, best.node);
    puzzle.play(best.move);
  }
  return finish(search, puzzle.isWon() ? 'won' : 'unknown');
}

/**
 * Expands the position with the lowest sum of its estimate and the cost of the moves that lead to it.
 * It says `lost` only when it has expanded every position and dropped none.
 */
export function bestFirst(puzzle: Puzzle, budget: number): Solution {
  const search = start(puzzle, budget);
  const { tree, offer } = search;
  while (!puzzle.isWon()) {
    search.costSoFar = puzzle.moveCost * tree.depth;
    puzzle.offerMoves(offer);
    if (search.room < 0) return giveUp(search);
    const node = dequeue(tree);
    if (node === 0) return finish(search, 'lost');
    walkTo(tree, puzzle, node);
  }
  return finish(search, 'won');
}

/** The same search, for the position with the most cards home. Its line is the best one if the budget lasts. */
export function mostHome(puzzle: Puzzle, budget: number): BestLine {
  const search = start(puzzle, budget);
  const { tree, offer } = search;
  let record = { node: tree.current, home: puzzle.homeCount() };
  while (!puzzle.isWon() && search.room >= 0) {
    search.costSoFar = puzzle.moveCost * tree.depth;
    puzzle.offerMoves(offer);
    const node = dequeue(tree);
    if (node === 0) break;
    walkTo(tree, puzzle, node);
    if (puzzle.homeCount() > record.home) record = { node, home: puzzle.homeCount() };
  }
  walkTo(tree, puzzle, record.node);
  puzzle.finishLine?.();
  return { moves: puzzle.line(), home: record.home };
}

/** Goes on move by move with the `width` best positions. It finds short wins, but never proves a loss. */
export function beam(puzzle: Puzzle, budget: number, width: number): Solution {
  const search = start(puzzle, budget);
  const { tree, offer } = search;
  let layer = Int32Array.of(tree.current);
  while (layer.length > 0 && search.room >= 0) {
    for (const node of layer) {
      walkTo(tree, puzzle, node);
      if (puzzle.isWon()) return finish(search, 'won');
      puzzle.offerMoves(offer);
    }
    // In the order of their birth, relatives are neighbours, which keeps the walks short.
    layer = new Int32Array(width)
      .map(() => dequeue(tree))
      .filter((node) => node !== 0)
      .sort();
    clearQueue(tree);
  }
  return giveUp(search);
}
