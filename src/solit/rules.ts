import { rankOf } from '../table/cards.ts';
import { cardName, FRENCH, whyNotHome, whyNotOn } from '../table/decks.ts';
import { type Ruling, refuse } from '../table/game.ts';
import { type Move, pushCard, type Table, topCard } from '../table/stacks.ts';
import { say } from '../words/phrase.ts';

/** May the source, with all on top of it, go to this receiver? Rules 1 to 4 and 6. */
export function checkmove(table: Table, move: Move): Ruling {
  const { stacks, ptrs } = table;
  const { from, to, count } = move;
  const card = stacks[from][ptrs[from] - count + 1];
  const top = topCard(table, to);
  if (to === from) return refuse(say('sameStack', cardName(FRENCH, card)));
  if (to >= 9 && to <= 12) {
    if (from > 8) return refuse(say('alreadyHome', cardName(FRENCH, card)), 1);
    if (count > 1) return refuse(say('oneAtATime', cardName(FRENCH, card)), 4);
    const reason = whyNotHome(FRENCH, card, top);
    if (reason) return refuse(reason, top === 0 ? 2 : 1);
  } else if (to <= 7) {
    if (top === 0 && rankOf(card) !== 13) return refuse(say('needsKing'), 6);
    if (top < 0) return refuse(say('turnFirst'), 5);
    const reason = top > 0 && whyNotOn(FRENCH, card, top);
    if (reason) return refuse(reason, 3);
  } else {
    return refuse(say('notAReceiver'), to === 8 ? 7 : 8);
  }
  return { kind: 'move', move };
}

/** Rule 5: the top card of a stack turns over. */
export function turncard({ stacks, ptrs }: Table, ist: number): void {
  stacks[ist][ptrs[ist]] = -stacks[ist][ptrs[ist]];
}

/** Rules 7 and 8: cards pass one by one between stock and waste, and each turns over. */
export function turnstock(table: Table, { from, to, count }: Move): void {
  for (let ic = 1; ic <= count; ic++) {
    pushCard(table, to, -topCard(table, from));
    table.ptrs[from] -= 1;
  }
}
