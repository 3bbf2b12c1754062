import { cardName, FRENCH } from '../table/decks.ts';
import { type Refusal, refuse } from '../table/game.ts';
import type { Table } from '../table/stacks.ts';
import { type Phrase, say } from '../words/phrase.ts';

const name = (card: number): Phrase => cardName(FRENCH, card);

/** May `count` cards go from `source` to `dest`? If they may not, the reason says why. */
export function checkmove(
  { stacks, ptrs }: Table,
  source: number,
  sourcecard: number,
  dest: number,
  count: number,
): Refusal | null {
  const card = stacks[source][sourcecard];
  const rank = ((card - 1) % 13) + 1;
  let top = 0;
  if (ptrs[dest] > 0) top = stacks[dest][ptrs[dest]];
  let reason: Refusal | null = null;
  if (dest === source) {
    reason = refuse(say('sameStack', name(card)));
  } else if (dest >= 9 && dest <= 12) {
    // Rule 1: stacks 9-12 take cards from 1-8, by suit, in rising rank, which is the order of their codes.
    // Rule 2: any empty one takes any ace, and nothing else.
    if (source > 8) {
      reason = refuse(say('alreadyHome', name(card)), 1);
    } else if (count > 1) {
      reason = refuse(say('oneAtATime', name(card)), 4);
    } else if (top === 0) {
      if (rank !== 1) reason = refuse(say('needsAce'), 2);
    } else if (card !== top + 1 || rank === 1) {
      reason = refuse(say('needsNext', name(card), name(top)), 1);
    }
  } else if (dest <= 7) {
    // Rule 3: stacks 1-7 take cards from 1-12, in falling rank and alternating colour.
    // Rule 4: among 1-7, a run of face-up cards may move together.
    // Rule 6: an empty one takes only a king.
    if (top === 0) {
      if (rank !== 13) reason = refuse(say('needsKing'), 6);
    } else if (top < 0) {
      reason = refuse(say('turnFirst'), 5);
    } else if (rank !== (top - 1) % 13) {
      reason = refuse(say('needsLower', name(card), name(top)), 3);
    } else if (Math.floor((card - 1) / 26) === Math.floor((top - 1) / 26)) {
      reason = refuse(say('needsOtherColour', name(card), name(top)), 3);
    }
  } else {
    // No rule lets the stock or the waste take a source.
    reason = refuse(say('notAReceiver'), dest === 8 ? 7 : 8);
  }
  return reason;
}

/** Turning a card over changes the sign of its code. */
export function turncard({ stacks, ptrs }: Table, ist: number): void {
  stacks[ist][ptrs[ist]] = -stacks[ist][ptrs[ist]];
}

/** `count` cards pass one by one, and each turns over. */
export function turnstock({ stacks, ptrs }: Table, source: number, dest: number, count: number): void {
  for (let ic = 1; ic <= count; ic++) {
    ptrs[dest] = ptrs[dest] + 1;
    stacks[dest][ptrs[dest]] = -stacks[source][ptrs[source]];
    ptrs[source] = ptrs[source] - 1;
  }
}
