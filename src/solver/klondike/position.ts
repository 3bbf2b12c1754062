// A Klondike position, less all that cannot change whether it can be won.
//
// Stock and waste are one set here. Where their order matters, `ordered-stock.ts` keeps it.
// Twins take the same cards, and a run can pass from one to the other, so it
// is enough to know how many cards of each kind lie uncovered, and not what lies on what.
import { FRENCH } from '../../table/decks.ts';
import { type Game, roleOf } from '../../table/game.ts';
import { cardsOf, type Table } from '../../table/stacks.ts';
import { CODES, EMPTY, HOLDERS, KINDS, RANKS, SUITS } from '../cards.ts';
import { emptyFoundations, type Foundations, isNextHome } from '../foundations.ts';

// The places of a card.
export const STOCK = 0;
export const HOME = 1;
/** In a column, on a card that takes it; or a king that has moved to an empty column. */
export const BUILT = 2;
/** The deepest face-up card of a column, not moved since the search began. */
export const BASE = 3;
export const HIDDEN = 4;
/** In the stock or the waste, where its place in their order matters. */
export const TALON = 5;

export const STOCK_BITS = 0xffffff;
export const COLUMN_BITS = 0x1fffff;

export interface Position {
  readonly foundations: Foundations;
  readonly placeOf: Uint8Array;
  /** The card that a base or a hidden card lies on, or 0 for the table. */
  readonly beneath: Uint8Array;
  /** How many cards of each kind lie uncovered in the columns. */
  readonly uncovered: Int8Array;
  /**
   * The key is exact. The low word has a bit for each card still in the stock, and the high word 3 bits for
   * the number of unmoved cards in each column. The top byte of each word has the heights of two suits.
   */
  readonly key: Int32Array;
  /** What a card of the stock, or an unmoved card, adds to its word of the key. */
  readonly units: Int32Array;
}

export function isFaceUp({ placeOf }: Position, card: number): boolean {
  return placeOf[card] === BUILT || placeOf[card] === BASE;
}

export function isUnmoved({ placeOf }: Position, card: number): boolean {
  return placeOf[card] === BASE || placeOf[card] === HIDDEN;
}

/** The kind that must lie uncovered for a card of the columns to go HOME, or for any card to be BUILT. */
export function kindNeeded(card: number, place: number): number {
  return place === HOME ? KINDS[card] : HOLDERS[card];
}

/** May the card go HOME, or be BUILT? */
export function canShift(
  { foundations, placeOf, uncovered }: Position,
  card: number,
  place: number,
): boolean {
  const from = placeOf[card];
  if (from === HIDDEN || from === place) return false;
  if (place === HOME) {
    return isNextHome(foundations, card) && (from === STOCK || from === TALON || uncovered[KINDS[card]] > 0);
  }
  return RANKS[card] >= foundations.heights[SUITS[card]] && uncovered[HOLDERS[card]] > 0;
}

/** A base that leaves turns up the card beneath it, and one that comes back hides it again. */
export function shift(position: Position, card: number, place: number): void {
  count(position, card, -1);
  position.placeOf[card] = place;
  count(position, card, 1);
}

/** Adds a card to the counts of its place (`sign` 1) or takes it out of them (-1). */
function count(position: Position, card: number, sign: number): void {
  const { foundations, placeOf, beneath, uncovered, key, units } = position;
  const place = placeOf[card];
  if (place === STOCK || place === TALON) {
    key[0] += sign * units[card];
  } else if (place === HOME) {
    const suit = SUITS[card];
    foundations.heights[suit] += sign;
    key[suit & 1] += sign << (suit < 2 ? 24 : 28);
  } else if (place === BUILT) {
    uncovered[KINDS[card]] += sign;
    uncovered[HOLDERS[card]] -= sign;
  } else {
    uncovered[KINDS[card]] += sign;
    uncovered[KINDS[beneath[card]]] -= sign;
    placeOf[beneath[card]] = sign > 0 ? HIDDEN : BASE;
    key[1] += sign * units[card];
  }
}

/** Returns the card's bit of the key. */
export function keepInOrder({ placeOf, units }: Position, card: number): number {
  placeOf[card] = TALON;
  return units[card];
}

/** A face-down top card counts as turned. */
export function positionOf(game: Game, table: Table): Position {
  const position: Position = {
    foundations: emptyFoundations(FRENCH),
    placeOf: new Uint8Array(CODES),
    beneath: new Uint8Array(CODES),
    uncovered: new Int8Array(28),
    key: new Int32Array(2),
    units: new Int32Array(CODES),
  };
  const { placeOf, beneath, uncovered, units } = position;
  uncovered[EMPTY] = game.stacksOf.column.length;
  let stockSize = 0;
  for (let stack = 1; stack < table.ptrs.length; stack++) {
    const role = roleOf(game, stack);
    let below = 0;
    for (const signed of cardsOf(table, stack)) {
      const card = Math.abs(signed);
      if (role === 'column') {
        placeOf[card] = below > 0 ? BUILT : BASE;
        beneath[card] = Math.abs(below);
        units[card] = 1 << (3 * (stack - 1));
      } else if (role === 'foundation') {
        placeOf[card] = HOME;
      } else {
        placeOf[card] = STOCK;
        units[card] = 1 << stockSize++;
      }
      count(position, card, 1);
      below = signed;
    }
  }
  return position;
}
