// A FreeCell position that is quick to change. Stacks have the game's numbers, and card `index` of a stack
// lies in slot `stack × 32 + index`. Slot 0 of each stack holds a code for its floor.
import { FOUNDATIONS, isColumn, isFoundation, STACK_COUNT } from '../../freecell/stacks.ts';
import { buildsOn, type Deck } from '../../table/decks.ts';
import type { Table } from '../../table/stacks.ts';
import { CODES, SUITS } from '../cards.ts';
import { clearFoundations, heights } from '../foundations.ts';

export const SLOTS = (STACK_COUNT + 1) * 32;
export const [FIRST_FOUNDATION] = FOUNDATIONS;

const COLUMN_FLOOR = 0;
const CELL_FLOOR = CODES;
const FOUNDATION_FLOOR = CODES + 1;

export const cards = new Uint8Array(SLOTS);
export const slotOf = new Int32Array(CODES);
/** The slot of each stack's top card, or of its floor. */
export const tops = new Int32Array(STACK_COUNT + 1);
/** For each stack, the highest slot that has not changed since the estimate last looked. */
export const unchanged = new Int32Array(STACK_COUNT + 1);

/**
 * What each card lies on settles the position, whatever the order of the columns and of the cells. The key
 * is the XOR of 64 random bits for each such pair.
 */
export const key = new Int32Array(2);

// By `pairOf`: the pair's bits in each word of the key, and 1 where the card may be built on the other.
export const LOW_BITS = new Int32Array(CODES * 64);
export const HIGH_BITS = new Int32Array(CODES * 64);
export const BUILDS = new Uint8Array(CODES * 64);
/** By card: the group of its suit. A card is built only on one of another group. */
export const GROUPS = new Uint8Array(CODES);
let preparedDeck: Deck | null = null;

export function pairOf(card: number, below: number): number {
  return (card << 6) | below;
}

export function stackAt(slot: number): number {
  return slot >> 5;
}

export function sizeOf(stack: number): number {
  return tops[stack] & 31;
}

export function transfer(from: number, to: number, count: number): void {
  const rest = tops[from] - count;
  const onto = tops[to];
  togglePair(cards[rest + 1], cards[rest]);
  togglePair(cards[rest + 1], cards[onto]);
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

export function loadPosition(deck: Deck, { stacks, ptrs }: Table): void {
  if (deck !== preparedDeck) prepareDeck(deck);
  clearFoundations(deck);
  key.fill(0);
  for (let stack = 1; stack <= STACK_COUNT; stack++) {
    const floor = stack * 32;
    cards[floor] = floorOf(stack);
    unchanged[stack] = floor;
    tops[stack] = floor + ptrs[stack];
    if (isFoundation(stack)) heights[stack - FIRST_FOUNDATION] = ptrs[stack];
    for (let slot = floor + 1; slot <= tops[stack]; slot++) {
      cards[slot] = stacks[stack][slot - floor];
      slotOf[cards[slot]] = slot;
      togglePair(cards[slot], cards[slot - 1]);
    }
  }
}

function togglePair(card: number, below: number): void {
  const pair = pairOf(card, below);
  key[0] ^= LOW_BITS[pair];
  key[1] ^= HIGH_BITS[pair];
}

function prepareDeck(deck: Deck): void {
  preparedDeck = deck;
  for (let card = 1; card < CODES; card++) {
    GROUPS[card] = deck.suits[SUITS[card]].group;
    for (let below = 0; below <= FOUNDATION_FLOOR; below++) {
      const pair = pairOf(card, below);
      LOW_BITS[pair] = scramble(2 * pair);
      HIGH_BITS[pair] = scramble(2 * pair + 1);
      BUILDS[pair] = below > 0 && below < CODES && buildsOn(deck, card, below) ? 1 : 0;
    }
  }
}

/** Multiplication carries, so these words have none of the XOR relations of a shift register's output. */
function scramble(seed: number): number {
  let bits = seed;
  for (let round = 0; round < 4; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x9e3779b1) + 1;
  return bits ^ (bits >>> 16);
}
