import type { Deck } from '../table/decks.ts';

/**
 * Can the card of this suit and rank go to its foundation and stay there, without losing any win?
 * It can if each card that could be built on it, directly or through others, is home or next to go home:
 * a winning line can then send those cards home in place of building with them. `heights` is by suit.
 */
export function isSafeHome(deck: Deck, heights: ArrayLike<number>, suit: number, rank: number): boolean {
  const { suits } = deck;
  for (let other = 0; other < 4; other++) {
    const lead = rank - heights[other];
    if (lead > 3 || (lead === 3 && suits[other].group !== suits[suit].group)) return false;
  }
  return true;
}
