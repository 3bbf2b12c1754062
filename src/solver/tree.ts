// The positions visited. A node holds no cards, only its key and the move that led to it, so the puzzle
// walks from node to node by undoing and playing moves.
import type { Puzzle } from './puzzle.ts';
import { withRoom } from './records.ts';

// The fields of a node. Node 0 ends a chain of the hash table.
const PARENT = 0;
const MOVE = 1;
const DEPTH = 2;
const KEY_LOW = 3;
const KEY_HIGH = 4;
const NEXT = 5;
const FIELDS = 6;

const FIRST_CHAIN_BITS = 9;

let nodes: Int32Array = new Int32Array(0);
let chains: Int32Array = new Int32Array(0);
let chainBits = 0;
let used = 0;
/** The node whose position the puzzle holds. */
let current = 0;
const descent: number[] = [];

/** Forgets every node, and returns a root for the position that the puzzle holds. */
export function plantTree({ key }: Puzzle): number {
  nodes = withRoom(nodes, FIELDS << 11);
  used = FIELDS;
  current = 0;
  rehash(FIRST_CHAIN_BITS);
  return addNode(0, key[0], key[1]);
}

export function depthOf(node: number): number {
  return nodes[node + DEPTH];
}

/** Plays a move from a node. Returns the new node, or 0 if that position has been visited. */
export function branch(puzzle: Puzzle, node: number, move: number): number {
  walkTo(puzzle, node);
  puzzle.play(move);
  const low = puzzle.key[0];
  const high = puzzle.key[1];
  for (let other = chains[chainOf(low, high)]; other !== 0; other = nodes[other + NEXT]) {
    if (nodes[other + KEY_LOW] === low && nodes[other + KEY_HIGH] === high) {
      puzzle.undo();
      return 0;
    }
  }
  return addNode(move, low, high);
}

/** Brings the puzzle to a node, by way of the last position that both lines share. */
export function walkTo(puzzle: Puzzle, node: number): void {
  let shared = node;
  let steps = 0;
  while (shared !== current) {
    // A node is younger than its ancestors, so the younger of the two is not the shared one.
    if (current > shared) {
      puzzle.undo();
      current = nodes[current + PARENT];
    } else {
      descent[steps++] = nodes[shared + MOVE];
      shared = nodes[shared + PARENT];
    }
  }
  while (steps > 0) puzzle.play(descent[--steps]);
  current = node;
}

function addNode(move: number, low: number, high: number): number {
  if (used > FIELDS << chainBits) rehash(chainBits + 2);
  const node = used;
  used += FIELDS;
  nodes = withRoom(nodes, used);
  nodes[node + PARENT] = current;
  nodes[node + MOVE] = move;
  nodes[node + DEPTH] = nodes[current + DEPTH] + 1;
  nodes[node + KEY_LOW] = low;
  nodes[node + KEY_HIGH] = high;
  link(node);
  current = node;
  return node;
}

/** The table starts small for each search, because most searches end before a large one is cleared. */
function rehash(bits: number): void {
  chainBits = bits;
  chains = withRoom(chains, 1 << bits).fill(0, 0, 1 << bits);
  for (let node = FIELDS; node < used; node += FIELDS) link(node);
}

function link(node: number): void {
  const chain = chainOf(nodes[node + KEY_LOW], nodes[node + KEY_HIGH]);
  nodes[node + NEXT] = chains[chain];
  chains[chain] = node;
}

function chainOf(low: number, high: number): number {
  return (Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b)) >>> (32 - chainBits);
}
