import { cardCode } from '../table/cards.ts';
import type { Deck, DeckName } from '../table/decks.ts';
import { emptyTable, pushCard, type Table } from '../table/stacks.ts';
import { STACK_COUNT } from './stacks.ts';

/** Microsoft orders each rank ♣ ♦ ♥ ♠. */
const SUIT_ORDER: Record<DeckName, number[]> = { french: [2, 1, 0, 3], spanish: [0, 1, 2, 3] };

/** Microsoft's deal of that number. The generator is the rand() of its C library. */
export function deal(deck: Deck, number: number): Table {
  const pack = deck.ranks.flatMap((_, index) =>
    SUIT_ORDER[deck.name].map((suit) => cardCode(suit, index + 1)),
  );
  const table = emptyTable(STACK_COUNT);
  let seed = number;
  for (let remaining = pack.length; remaining > 0; remaining--) {
    seed = (Math.imul(seed, 214013) + 2531011) & 0x7fffffff;
    const taken = (seed >> 16) % remaining;
    pushCard(table, ((pack.length - remaining) % 8) + 1, pack[taken]);
    pack[taken] = pack[remaining - 1];
  }
  return table;
}
