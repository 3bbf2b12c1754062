// The foundations of the position being searched, in either game.
import { cardCode } from '../table/cards.ts';
import type { Deck } from '../table/decks.ts';
import { RANKS, SUITS } from './cards.ts';
import { isSafeHome } from './safe.ts';

export interface Foundations {
  readonly deck: Deck;
  /** How many cards of each suit are home. */
  readonly heights: Int32Array;
}

export function emptyFoundations(deck: Deck): Foundations {
  return { deck, heights: new Int32Array(4) };
}

export function homeCount({ heights }: Foundations): number {
  return heights[0] + heights[1] + heights[2] + heights[3];
}

export function isWon(foundations: Foundations): boolean {
  return homeCount(foundations) === 4 * foundations.deck.ranks.length;
}

/** The card that a suit's foundation takes next, or 0 when it is full. */
export function nextHome({ deck, heights }: Foundations, suit: number): number {
  return heights[suit] < deck.ranks.length ? cardCode(suit, heights[suit] + 1) : 0;
}

export function isNextHome({ heights }: Foundations, card: number): boolean {
  return RANKS[card] === heights[SUITS[card]] + 1;
}

export function isSafe({ deck, heights }: Foundations, card: number): boolean {
  return isSafeHome(deck, card, heights);
}

/** `isFree` says whether a card that is next to go home can be reached. Both functions are given `state`. */
export function playSafeMoves<State>(
  foundations: Foundations,
  state: State,
  isFree: (state: State, card: number) => boolean,
  sendHome: (state: State, card: number) => void,
): void {
  for (let suit = 0, suitsTried = 0; suitsTried < 4; suit = (suit + 1) & 3) {
    suitsTried++;
    const card = nextHome(foundations, suit);
    if (card !== 0 && isFree(state, card) && isSafe(foundations, card)) {
      sendHome(state, card);
      suitsTried = 0;
    }
  }
}
