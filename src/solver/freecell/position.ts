// A FreeCell position that is quick to change. Stacks have the game's numbers, and card `index` of a stack
// lies in slot `stack × 32 + index`. Slot 0 of each stack holds a code for its floor.
import { FOUNDATIONS, isColumn, isFoundation, STACK_COUNT } from '../../freecell/stacks.ts';
import { buildsOn, type Deck } from '../../table/decks.ts';
import type { Table } from '../../table/stacks.ts';
import { byCard, CODES, SUITS } from '../cards.ts';
import { emptyFoundations, type Foundations } from '../foundations.ts';

export const SLOTS = (STACK_COUNT + 1) * 32;
export const [FIRST_FOUNDATION] = FOUNDATIONS;

const COLUMN_FLOOR = 0;
const CELL_FLOOR = CODES;
const FOUNDATION_FLOOR = CODES + 1;
const PAIRS = CODES * 64;

// By `pairOf`: the pair's bits in each word of the key.
export const LOW_BITS = new Int32Array(PAIRS).map((_, pair) => scramble(2 * pair));
export const HIGH_BITS = new Int32Array(PAIRS).map((_, pair) => scramble(2 * pair + 1));

interface DeckTables {
  /** By `pairOf`: 1 where the card may be built on the other. */
  readonly builds: Uint8Array;
  /** By card: the group of its suit. A card is built only on one of another group. */
  readonly groups: Int32Array;
}

/** They never change, and working them out for each search would slow the many short ones. */
const tablesByDeck = new Map<Deck, DeckTables>();

export interface Position extends DeckTables {
  readonly foundations: Foundations;
  readonly cards: Uint8Array;
  readonly slotOf: Int32Array;
  /** The slot of each stack's top card, or of its floor. */
  readonly tops: Int32Array;
  /** For each stack, the highest slot that has not changed since the estimate last looked. */
  readonly unchanged: Int32Array;
  /**
   * What each card lies on settles the position, whatever the order of the columns and of the cells. The key
   * is the XOR of 64 random bits for each such pair.
   */
  readonly key: Int32Array;
}

export function pairOf(card: number, below: number): number {
  return (card << 6) | below;
}

export function stackAt(slot: number): number {
  return slot >> 5;
}

export function sizeOf({ tops }: Position, stack: number): number {
  return tops[stack] & 31;
}

export function transfer(position: Position, from: number, to: number, count: number): void {
  const { cards, slotOf, tops, unchanged } = position;
  const { heights } = position.foundations;
  const rest = tops[from] - count;
  const onto = tops[to];
  togglePair(position, cards[rest + 1], cards[rest]);
  togglePair(position, cards[rest + 1], cards[onto]);
  for (let index = 1; index <= count; index++) {
    const card = cards[rest + index];
    cards[onto + index] = card;
    slotOf[card] = onto + index;
  }
  tops[from] = rest;
  tops[to] = onto + count;
  if (rest < unchanged[from]) unchanged[from] = rest;
  if (isFoundation(from)) heights[from - FIRST_FOUNDATION]--;
  if (isFoundation(to)) heights[to - FIRST_FOUNDATION]++;
}

function floorOf(stack: number): number {
  if (isColumn(stack)) return COLUMN_FLOOR;
  return isFoundation(stack) ? FOUNDATION_FLOOR : CELL_FLOOR;
}

export function positionOf(deck: Deck, { stacks, ptrs }: Table): Position {
  const { builds, groups } = tablesOf(deck);
  const position: Position = {
    builds,
    groups,
    foundations: emptyFoundations(deck),
    cards: new Uint8Array(SLOTS),
    slotOf: new Int32Array(CODES),
    tops: new Int32Array(STACK_COUNT + 1),
    unchanged: new Int32Array(STACK_COUNT + 1),
    key: new Int32Array(2),
  };
  const { cards, slotOf, tops, unchanged } = position;
  const { heights } = position.foundations;
  for (let stack = 1; stack <= STACK_COUNT; stack++) {
    const floor = stack * 32;
    cards[floor] = floorOf(stack);
    unchanged[stack] = floor;
    tops[stack] = floor + ptrs[stack];
    if (isFoundation(stack)) heights[stack - FIRST_FOUNDATION] = ptrs[stack];
    for (let slot = floor + 1; slot <= tops[stack]; slot++) {
      cards[slot] = stacks[stack][slot - floor];
      slotOf[cards[slot]] = slot;
      togglePair(position, cards[slot], cards[slot - 1]);
    }
  }
  return position;
}

function togglePair({ key }: Position, card: number, below: number): void {
  const pair = pairOf(card, below);
  key[0] ^= LOW_BITS[pair];
  key[1] ^= HIGH_BITS[pair];
}

function tablesOf(deck: Deck): DeckTables {
  const known = tablesByDeck.get(deck);
  if (known) return known;
  const builds = new Uint8Array(PAIRS);
  for (let card = 1; card < CODES; card++) {
    for (let below = 1; below < CODES; below++) {
      if (buildsOn(deck, card, below)) builds[pairOf(card, below)] = 1;
    }
  }
  const groups = byCard((card) => deck.suits[SUITS[card]].group);
  const tables = { builds, groups };
  tablesByDeck.set(deck, tables);
  return tables;
}

/** Multiplication carries, so these words have none of the XOR relations of a shift register's output. */
function scramble(seed: number): number {
  let bits = seed;
  for (let round = 0; round < 4; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x9e3779b1) + 1;
  return bits ^ (bits >>> 16);
}
