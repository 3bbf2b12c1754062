import type { Deck } from '../table/decks.ts';
import { RANKS, SUITS } from './cards.ts';

/**
 * Is no win lost by playing this card home and leaving it there? None is if each card that could be built
 * on it, directly or through others, is home or next to go home: a winning line can then send those cards
 * home wherever it would have built with them. The bounds are those of Blake and Gent,
 * doi.org/10.1613/jair.1.17167. `heights` is by suit.
 */
export function isSafeHome({ suits }: Deck, card: number, heights: ArrayLike<number>): boolean {
  for (let suit = 0; suit < 4; suit++) {
    const lead = RANKS[card] - heights[suit];
    if (lead > 3 || (lead === 3 && suits[suit].group !== suits[SUITS[card]].group)) return false;
  }
  return true;
}
