// The positions that a search has met, and the queue of those that it has yet to expand.
//
// A node holds no cards, only a key and the move from its parent, so the puzzle walks from node to node by
// undoing and playing moves.
import type { Puzzle } from './puzzle.ts';

// A node is the offset of its fields in `nodes`. Offset 0 stands for no node.
const PARENT = 0;
const MOVE = 1;
const KEY_LOW = 2;
const KEY_HIGH = 3;
const NEXT_IN_CHAIN = 4;
const NEXT_IN_QUEUE = 5;
const FIELDS = 6;

const FIRST_CHAIN_BITS = 12;
const PRIORITIES = 1 << 14;

/**
 * Each tree takes over the two large tables of the one before, so only the newest tree can be used. If each
 * had its own, the garbage of one long search would take the next past 256 MB.
 */
const reused: Pick<Tree, 'nodes' | 'chains'> = {
  nodes: new Int32Array(0),
  chains: new Int32Array(0),
};

export interface Tree {
  nodes: Int32Array;
  /** The offset of the next node to be added. */
  end: number;
  /** The hash table: the first node of each chain. */
  chains: Int32Array;
  chainBits: number;
  readonly assets: number;
  readonly handicap: number;
  /** For each priority, the newest node that waits. */
  readonly queue: Int32Array;
  lowest: number;
  highest: number;
  /** The node whose position the puzzle holds. */
  current: number;
  /** The number of moves that lead to it. */
  depth: number;
  /** The moves that `walkTo` has yet to play, the last one first. */
  readonly descent: number[];
}

/** A tree whose root is the puzzle's position. */
export function plant(puzzle: Puzzle): Tree {
  const tree: Tree = {
    nodes: reused.nodes,
    end: FIELDS,
    chains: reused.chains,
    chainBits: 0,
    assets: puzzle.assets,
    handicap: puzzle.handicap ?? 0,
    queue: new Int32Array(PRIORITIES),
    lowest: PRIORITIES - 1,
    highest: 0,
    current: 0,
    depth: 0,
    descent: [],
  };
  resize(tree, FIRST_CHAIN_BITS);
  tree.current = addChild(tree, 0, puzzle.key[0], puzzle.key[1]);
  return tree;
}

/** The root does not count. */
export function nodeCount(tree: Tree): number {
  return tree.end / FIELDS - 2;
}

/** Has this position been met, or one that differs only in having more assets or less handicap? */
export function isKnown(tree: Tree, keyLow: number, keyHigh: number): boolean {
  const { nodes, chains, assets, handicap } = tree;
  const mustMatch = (keyLow | ~assets) & ~handicap;
  for (let node = chains[chainOf(tree, keyLow, keyHigh)]; node !== 0; node = nodes[node + NEXT_IN_CHAIN]) {
    const low = nodes[node + KEY_LOW];
    if (nodes[node + KEY_HIGH] !== keyHigh || ((low ^ keyLow) & mustMatch) !== 0) continue;
    if ((low & handicap) <= (keyLow & handicap)) return true;
  }
  return false;
}

/** Adds the position that a move leads to from the current node. */
export function addChild(tree: Tree, move: number, keyLow: number, keyHigh: number): number {
  if (tree.end === FIELDS << tree.chainBits) resize(tree, tree.chainBits + 2);
  const { nodes } = tree;
  const node = tree.end;
  tree.end += FIELDS;
  nodes[node + PARENT] = tree.current;
  nodes[node + MOVE] = move;
  nodes[node + KEY_LOW] = keyLow;
  nodes[node + KEY_HIGH] = keyHigh;
  link(tree, node);
  return node;
}

/** Brings the puzzle to a node, by way of the last position that both lines share. */
export function walkTo(tree: Tree, puzzle: Puzzle, node: number): void {
  const { nodes, descent } = tree;
  let shared = node;
  let steps = 0;
  while (shared !== tree.current) {
    // A node is younger than its ancestors, so the younger of the two cannot be the shared one.
    if (tree.current > shared) {
      puzzle.undo();
      tree.current = nodes[tree.current + PARENT];
      tree.depth--;
    } else {
      descent[steps++] = nodes[shared + MOVE];
      shared = nodes[shared + PARENT];
    }
  }
  tree.depth += steps;
  while (steps > 0) puzzle.play(descent[--steps]);
  tree.current = node;
}

export function enqueue(tree: Tree, node: number, wanted: number): void {
  const { nodes, queue } = tree;
  const priority = Math.max(0, Math.min(wanted, PRIORITIES - 1));
  nodes[node + NEXT_IN_QUEUE] = queue[priority];
  queue[priority] = node;
  if (priority < tree.lowest) tree.lowest = priority;
  if (priority > tree.highest) tree.highest = priority;
}

/** Takes the waiting node of lowest priority, or returns 0. */
export function dequeue(tree: Tree): number {
  const { nodes, queue } = tree;
  while (tree.lowest < tree.highest && queue[tree.lowest] === 0) tree.lowest++;
  const node = queue[tree.lowest];
  if (node !== 0) queue[tree.lowest] = nodes[node + NEXT_IN_QUEUE];
  return node;
}

export function clearQueue(tree: Tree): void {
  tree.queue.fill(0, tree.lowest, tree.highest + 1);
  tree.lowest = PRIORITIES - 1;
  tree.highest = 0;
}

/** Each search starts with a small table, because most end sooner than a large one is cleared. */
function resize(tree: Tree, bits: number): void {
  reused.chains = atLeast(reused.chains, 1 << bits).fill(0, 0, 1 << bits);
  reused.nodes = atLeast(reused.nodes, FIELDS << bits);
  tree.chainBits = bits;
  tree.chains = reused.chains;
  tree.nodes = reused.nodes;
  for (let node = FIELDS; node < tree.end; node += FIELDS) link(tree, node);
}

function atLeast(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(length);
  larger.set(words);
  return larger;
}

function link(tree: Tree, node: number): void {
  const { nodes, chains } = tree;
  const chain = chainOf(tree, nodes[node + KEY_LOW], nodes[node + KEY_HIGH]);
  nodes[node + NEXT_IN_CHAIN] = chains[chain];
  chains[chain] = node;
}

function chainOf(tree: Tree, keyLow: number, keyHigh: number): number {
  const mustEqual = keyLow & ~(tree.assets | tree.handicap);
  const hash = Math.imul(mustEqual, 0x9e3779b1) + Math.imul(keyHigh, 0x85ebca6b);
  return hash >>> (32 - tree.chainBits);
}
