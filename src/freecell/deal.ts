import { cardCode } from '../table/cards.ts';
import type { Deck, DeckName } from '../table/decks.ts';
import { emptyTable, pushCard, type Table } from '../table/stacks.ts';
import { STACK_COUNT } from './stacks.ts';

/** Microsoft orders each rank ♣ ♦ ♥ ♠. */
const SUIT_ORDER: Record<DeckName, number[]> = { french: [2, 1, 0, 3], spanish: [0, 1, 2, 3] };

/** The two deals that Microsoft's game hides behind negative numbers: the ranks of a suit's two columns. */
const SPECIAL_DEALS: Record<number, { suits: number[]; left: number[]; right: number[] }> = {
  [-1]: { suits: [2, 1, 0, 3], left: [1, 3, 5, 7, 9, 11, 13], right: [12, 10, 8, 6, 4, 2] },
  [-2]: { suits: [3, 0, 1, 2], left: [1, 13, 12, 11, 10, 9, 8], right: [7, 6, 5, 4, 3, 2] },
};

/** The rand() of Microsoft's C library. FreeCell Pro widens its result from 2³¹ on, and again from 2³². */
function generator(number: number): () => number {
  let seed = number | 0;
  return () => {
    seed = (Math.imul(seed, 214013) + 2531011) | 0;
    if (number >= 2 ** 32) return (seed >>> 16) + 1;
    return ((seed >> 16) & 0x7fff) | (number >= 2 ** 31 ? 0x8000 : 0);
  };
}

/** Microsoft's deal of that number. */
export function deal(deck: Deck, number: number): Table {
  const table = emptyTable(STACK_COUNT);
  if (number < 0) {
    const { suits, left, right } = SPECIAL_DEALS[number];
    for (const [at, suit] of suits.entries()) {
      for (const rank of left) pushCard(table, 1 + at, cardCode(suit, rank));
      for (const rank of right) pushCard(table, 5 + at, cardCode(suit, rank));
    }
    return table;
  }
  const pack = deck.ranks.flatMap((_, index) =>
    SUIT_ORDER[deck.name].map((suit) => cardCode(suit, index + 1)),
  );
  const rand = generator(number);
  for (let remaining = pack.length; remaining > 0; remaining--) {
    const taken = rand() % remaining;
    pushCard(table, ((pack.length - remaining) % 8) + 1, pack[taken]);
    pack[taken] = pack[remaining - 1];
  }
  return table;
}
