// The positions that a search has met, and the queue of those that it has yet to expand.
//
// A node holds no cards, only a key and the move from its parent, so the puzzle walks from node to node by
// undoing and playing moves. All searches share the one tree: clearing it is cheaper than allocating it.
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

let nodes: Int32Array = new Int32Array(0);
let end = 0;
/** The hash table: the first node of each chain. */
let chains: Int32Array = new Int32Array(0);
let chainBits = 0;
let assets = 0;
let handicap = 0;
/** For each priority, the newest node that waits. */
let queue: Int32Array = new Int32Array(0);
let lowest = 0;
let highest = 0;

/** The node whose position the puzzle holds, and the number of moves that lead to it. */
let current = 0;
let depth = 0;
const descent: number[] = [];

/** Forgets every node, and makes the puzzle's position the root. */
export function plant(puzzle: Puzzle): void {
  assets = puzzle.assets;
  handicap = puzzle.handicap ?? 0;
  end = FIELDS;
  current = 0;
  depth = 0;
  resize(FIRST_CHAIN_BITS);
  queue = atLeast(queue, PRIORITIES);
  current = addChild(0, puzzle.key[0], puzzle.key[1]);
  clearQueue();
}

/** The root does not count. */
export function nodeCount(): number {
  return end / FIELDS - 2;
}

export function currentNode(): number {
  return current;
}

export function currentDepth(): number {
  return depth;
}

/** Has this position been met, or one that differs only in having more assets or less handicap? */
export function isKnown(keyLow: number, keyHigh: number): boolean {
  const mustMatch = (keyLow | ~assets) & ~handicap;
  for (let node = chains[chainOf(keyLow, keyHigh)]; node !== 0; node = nodes[node + NEXT_IN_CHAIN]) {
    const low = nodes[node + KEY_LOW];
    if (nodes[node + KEY_HIGH] !== keyHigh || ((low ^ keyLow) & mustMatch) !== 0) continue;
    if ((low & handicap) <= (keyLow & handicap)) return true;
  }
  return false;
}

/** Adds the position that a move leads to from the current node. */
export function addChild(move: number, keyLow: number, keyHigh: number): number {
  if (end === FIELDS << chainBits) resize(chainBits + 2);
  const node = end;
  end += FIELDS;
  nodes[node + PARENT] = current;
  nodes[node + MOVE] = move;
  nodes[node + KEY_LOW] = keyLow;
  nodes[node + KEY_HIGH] = keyHigh;
  link(node);
  return node;
}

/** Brings the puzzle to a node, by way of the last position that both lines share. */
export function walkTo(puzzle: Puzzle, node: number): void {
  let shared = node;
  let steps = 0;
  while (shared !== current) {
    // A node is younger than its ancestors, so the younger of the two cannot be the shared one.
    if (current > shared) {
      puzzle.undo();
      current = nodes[current + PARENT];
      depth--;
    } else {
      descent[steps++] = nodes[shared + MOVE];
      shared = nodes[shared + PARENT];
    }
  }
  depth += steps;
  while (steps > 0) puzzle.play(descent[--steps]);
  current = node;
}

export function enqueue(node: number, wanted: number): void {
  const priority = Math.max(0, Math.min(wanted, PRIORITIES - 1));
  nodes[node + NEXT_IN_QUEUE] = queue[priority];
  queue[priority] = node;
  if (priority < lowest) lowest = priority;
  if (priority > highest) highest = priority;
}

/** Takes the waiting node of lowest priority, or returns 0. */
export function dequeue(): number {
  while (lowest < highest && queue[lowest] === 0) lowest++;
  const node = queue[lowest];
  if (node !== 0) queue[lowest] = nodes[node + NEXT_IN_QUEUE];
  return node;
}

export function clearQueue(): void {
  queue.fill(0, lowest, highest + 1);
  lowest = PRIORITIES - 1;
  highest = 0;
}

/** Each search starts with a small table, because most end sooner than a large one is cleared. */
function resize(bits: number): void {
  chainBits = bits;
  chains = atLeast(chains, 1 << bits).fill(0, 0, 1 << bits);
  nodes = atLeast(nodes, FIELDS << bits);
  for (let node = FIELDS; node < end; node += FIELDS) link(node);
}

function atLeast(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(length);
  larger.set(words);
  return larger;
}

function link(node: number): void {
  const chain = chainOf(nodes[node + KEY_LOW], nodes[node + KEY_HIGH]);
  nodes[node + NEXT_IN_CHAIN] = chains[chain];
  chains[chain] = node;
}

function chainOf(keyLow: number, keyHigh: number): number {
  return (
    (Math.imul(keyLow & ~(assets | handicap), 0x9e3779b1) + Math.imul(keyHigh, 0x85ebca6b)) >>>
    (32 - chainBits)
  );
}
