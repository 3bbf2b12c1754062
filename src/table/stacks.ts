import type { Cell } from '../pc/screen.ts';

/** Where the cards are. Both arrays count from 1, as in the book; index 0 is never used. */
export interface Table {
  /** `stacks[ist][jst]` is the code of card `jst` of stack `ist`, from the bottom. */
  readonly stacks: number[][];
  /** `ptrs[ist]` is how many cards stack `ist` holds. Entries of `stacks` past it are leftovers. */
  readonly ptrs: number[];
  /** How often the waste has gone back to the stock. Only rules that limit it keep count. */
  recycles: number;
}

/** Card `index` of a stack. Index 0 is the place of an empty stack. */
export interface Place {
  readonly stack: number;
  readonly index: number;
}

/** `count` cards go from one stack to another. A move from a stack to itself turns its top card. */
export interface Move {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** The tallest stack is Klondike's stock. */
const TALLEST = 24;

export function emptyTable(stackCount: number): Table {
  return {
    stacks: Array.from({ length: stackCount + 1 }, () => new Array<number>(TALLEST + 1).fill(0)),
    ptrs: new Array<number>(stackCount + 1).fill(0),
    recycles: 0,
  };
}

export function copyTable({ stacks, ptrs, recycles }: Table): Table {
  return { stacks: stacks.map((stack) => [...stack]), ptrs: [...ptrs], recycles };
}

export function cardAt({ stacks }: Table, { stack, index }: Place): number {
  return stacks[stack][index];
}

/** The top card, or 0 for an empty stack. */
export function topCard({ stacks, ptrs }: Table, ist: number): number {
  return stacks[ist][ptrs[ist]];
}

export function topPlace({ ptrs }: Table, ist: number): Place {
  return { stack: ist, index: ptrs[ist] };
}

/** The deepest card that a move takes. */
export function sourceOf({ ptrs }: Table, { from, count }: Move): Place {
  return { stack: from, index: ptrs[from] - count + 1 };
}

/** The move that takes a source card, with all on top of it, to a stack. */
export function moveFrom({ ptrs }: Table, source: Place, to: number): Move {
  return { from: source.stack, to, count: ptrs[source.stack] - source.index + 1 };
}

export function samePlace(one: Place | null, other: Place | null): boolean {
  return one?.stack === other?.stack && one?.index === other?.index;
}

export function cardsOf({ stacks, ptrs }: Table, ist: number): number[] {
  return stacks[ist].slice(1, ptrs[ist] + 1);
}

/** Every stack's cards as plain lists counted from 0: stack 1 first, bottom card first. */
export function allCards(table: Table): number[][] {
  return table.ptrs.slice(1).map((_, index) => cardsOf(table, index + 1));
}

export function pushCard({ stacks, ptrs }: Table, ist: number, card: number): void {
  ptrs[ist] += 1;
  stacks[ist][ptrs[ist]] = card;
}

/** The opposite of `allCards`. */
export function tableOf(cards: readonly (readonly number[])[]): Table {
  const table = emptyTable(cards.length);
  for (const [above, stack] of cards.entries()) for (const card of stack) pushCard(table, above + 1, card);
  return table;
}

/** The top `count` cards move, and keep their order. */
export function movecards({ stacks, ptrs }: Table, source: number, dest: number, count: number): void {
  for (let jst = ptrs[source] - count + 1; jst <= ptrs[source]; jst++) {
    ptrs[dest] = ptrs[dest] + 1;
    stacks[dest][ptrs[dest]] = stacks[source][jst];
  }
  ptrs[source] = ptrs[source] - count;
}

/** Something that the player did to the table, and how things stood before it. */
export interface TableClick {
  /** How many moves were made. */
  readonly position: number;
  readonly source: Place | null;
  /** Null where no one place was meant, as with a double click. */
  readonly place: Place | null;
  /** The very cell, where a link has named it. */
  readonly cell?: Cell;
}
