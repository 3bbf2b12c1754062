import type { Deck } from '../../table/decks.ts';
import { LAST_DEAL } from '../../table/game.ts';
import { allCards, type Table } from '../../table/stacks.ts';
import { deal } from '../deal.ts';

/** Whether this is one of the first million deals. */
export function isNumberedDeal(deck: Deck, table: Table): boolean {
  const size = 4 * deck.ranks.length;
  const wanted = String(allCards(table));
  const startsRight = new Map<number, boolean>();
  for (let number = 1; number <= LAST_DEAL; number++) {
    // The generator's first number picks the first card, which rules out all but a few deals.
    const first = (((Math.imul(number, 214013) + 2531011) >>> 16) & 0x7fff) % size;
    if (startsRight.get(first) === false) continue;
    const dealt = deal(deck, number);
    startsRight.set(first, dealt.stacks[1][1] === table.stacks[1][1]);
    if (dealt.stacks[2][1] === table.stacks[2][1] && String(allCards(dealt)) === wanted) return true;
  }
  return false;
}
