// Facts about cards as tables by code. In the inner loops a look-up is quicker than a division.
import { cardCode, rankOf, suitOf } from '../table/cards.ts';
import { FRENCH } from '../table/decks.ts';

/** One more than the highest card code. */
export const CODES = 53;

/** A table that holds 0 for the codes below 64 that are no card's. */
export function byCard(fact: (card: number) => number): Int32Array {
  return Int32Array.from({ length: 64 }, (_, card) => (card > 0 && card < CODES ? fact(card) : 0));
}

export const RANKS = byCard(rankOf);
export const SUITS = byCard(suitOf);

/** A kind is a rank and a colour of the French deck. The two cards of a kind are twins. */
export const KINDS = byCard((card) => 2 * rankOf(card) + FRENCH.suits[suitOf(card)].group);

/** The kind of an empty column, which in Klondike holds the kings. */
export const EMPTY = 0;

/** The kind that each card can be built on. */
export const HOLDERS = byCard((card) => (rankOf(card) === 13 ? EMPTY : (KINDS[card] + 2) ^ 1));

/** Twin 0 or 1 of a kind. */
export function twinOf(kind: number, twin: number): number {
  return cardCode(2 * (kind & 1) + twin, kind >> 1);
}
