// The moves that wait to be tried: one linked list for each priority, newest first.
import { withRoom } from './records.ts';

const PRIORITIES = 1 << 14;
const MAX_ENTRIES = 1 << 22;

// The fields of an entry. Entry 0 ends a list.
const NEXT = 0;
const NODE = 1;
const MOVE = 2;
const FIELDS = 3;

let entries: Int32Array = new Int32Array(0);
let lists: Int32Array = new Int32Array(0);
let used = 0;
let spare = 0;
let lowest = 0;
let highest = 0;

export function clearFrontier(): void {
  lists = withRoom(lists, PRIORITIES).fill(0, lowest, highest + 1);
  entries = withRoom(entries, FIELDS << 12);
  used = FIELDS;
  spare = 0;
  lowest = PRIORITIES;
  highest = 0;
}

/** Returns false, and drops the move, when the frontier is full. */
export function enqueue(node: number, move: number, priority: number): boolean {
  let entry = spare;
  if (entry !== 0) {
    spare = entries[entry + NEXT];
  } else {
    if (used === FIELDS * MAX_ENTRIES) return false;
    entry = used;
    used += FIELDS;
    entries = withRoom(entries, used);
  }
  const list = Math.max(0, Math.min(priority, PRIORITIES - 1));
  entries[entry + NEXT] = lists[list];
  entries[entry + NODE] = node;
  entries[entry + MOVE] = move;
  lists[list] = entry;
  if (list < lowest) lowest = list;
  if (list > highest) highest = list;
  return true;
}

/** Removes the entry of lowest priority, or returns 0. It can be read until the next `enqueue`. */
export function dequeue(): number {
  while (lowest <= highest && lists[lowest] === 0) lowest++;
  if (lowest > highest) return 0;
  const entry = lists[lowest];
  lists[lowest] = entries[entry + NEXT];
  entries[entry + NEXT] = spare;
  spare = entry;
  return entry;
}

export function nodeOf(entry: number): number {
  return entries[entry + NODE];
}

export function moveOf(entry: number): number {
  return entries[entry + MOVE];
}
