// A Klondike position, less all that cannot change whether it can be won.
//
// The stock deals one card at a time and may be turned without limit, so any of its cards can be had:
// stock and waste are one set. Twins (cards of one rank and colour) take the same cards, and a run can
// pass from one to the other, so it is enough to know how many cards of each kind lie uncovered.
import { cardCode, rankOf, suitOf } from '../../table/cards.ts';
import { FRENCH } from '../../table/decks.ts';
import { type Game, roleOf } from '../../table/game.ts';
import { cardsOf, type Table } from '../../table/stacks.ts';

// Where a card can be.
export const STOCK = 0;
export const HOME = 1;
/** In a column, on a card that takes it; or a king that has moved to an empty column. */
export const BUILT = 2;
/** The deepest face-up card of a column, still where it was at the start. */
export const BASE = 3;
export const HIDDEN = 4;

/** The kind of an empty column, which takes the kings. */
export const EMPTY = 0;

export const placeOf = new Uint8Array(53);
/** The card that a base or a hidden card lies on, or 0 for the table. */
export const beneath = new Uint8Array(53);
/** How many cards of each kind lie uncovered in the columns. */
export const uncovered = new Int8Array(28);
export const heights = new Int8Array(4);
/** Exact: a bit for each card of the stock, a count for each foundation and each column's unmoved cards. */
export const key = new Int32Array(2);

const stockBit = new Int32Array(53);
const columnUnit = new Int32Array(53);

const KINDS = Uint8Array.from({ length: 53 }, (_, card) =>
  card === 0 ? EMPTY : 2 * rankOf(card) + FRENCH.suits[suitOf(card)].group,
);

export function kindOf(card: number): number {
  return KINDS[card];
}

/** The kind that a card can be built on. */
export function holderOf(card: number): number {
  return KINDS[card] >= 26 ? EMPTY : (KINDS[card] + 2) ^ 1;
}

/** Twin 0 or 1 of a kind. */
export function cardOfKind(kind: number, twin: number): number {
  return cardCode(2 * (kind & 1) + twin, kind >> 1);
}

export function isFaceUp(card: number): boolean {
  return placeOf[card] === BUILT || placeOf[card] === BASE;
}

/** Adds a card to its place (`sign` 1) or takes it away (-1). */
function count(card: number, sign: number): void {
  const place = placeOf[card];
  if (place === STOCK) {
    key[0] ^= stockBit[card];
  } else if (place === HOME) {
    const suit = suitOf(card);
    heights[suit] += sign;
    key[suit & 1] += sign << (suit < 2 ? 24 : 28);
  } else if (place === BUILT) {
    uncovered[kindOf(card)] += sign;
    uncovered[holderOf(card)] -= sign;
  } else {
    uncovered[kindOf(card)] += sign;
    uncovered[kindOf(beneath[card])] -= sign;
    placeOf[beneath[card]] = sign > 0 ? HIDDEN : BASE;
    key[1] += sign * columnUnit[card];
  }
}

export function shift(card: number, place: number): void {
  count(card, -1);
  placeOf[card] = place;
  count(card, 1);
}

export function loadPosition(game: Game, table: Table): void {
  for (const counts of [uncovered, heights, key]) counts.fill(0);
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
        columnUnit[card] = 1 << (3 * (stack - 1));
      } else if (role === 'foundation') {
        placeOf[card] = HOME;
      } else {
        placeOf[card] = STOCK;
        stockBit[card] = 1 << stockSize++;
      }
      count(card, 1);
      below = signed;
    }
  }
}
