// The foundations of the position being searched, in either game.
import { cardCode } from '../table/cards.ts';
import { type Deck, FRENCH } from '../table/decks.ts';
import { RANKS, SUITS } from './cards.ts';
import { isSafeHome } from './safe.ts';

/** How many cards of each suit are home. */
export const heights = new Int32Array(4);

let deck = FRENCH;

export function clearFoundations(deckInPlay: Deck): void {
  deck = deckInPlay;
  heights.fill(0);
}

export function homeCount(): number {
  return heights[0] + heights[1] + heights[2] + heights[3];
}

export function isWon(): boolean {
  return homeCount() === 4 * deck.ranks.length;
}

/** The card that a suit's foundation takes next, or 0 when it is full. */
export function nextHome(suit: number): number {
  return heights[suit] < deck.ranks.length ? cardCode(suit, heights[suit] + 1) : 0;
}

export function isNextHome(card: number): boolean {
  return RANKS[card] === heights[SUITS[card]] + 1;
}

export function isSafe(card: number): boolean {
  return isSafeHome(deck, card, heights);
}

/** `isFree` says whether a card that is next to go home can be reached. */
export function playSafeMoves(isFree: (card: number) => boolean, sendHome: (card: number) => void): void {
  for (let suit = 0, suitsTried = 0; suitsTried < 4; suit = (suit + 1) & 3) {
    suitsTried++;
    const card = nextHome(suit);
    if (card !== 0 && isFree(card) && isSafe(card)) {
      sendHome(card);
      suitsTried = 0;
    }
  }
}
