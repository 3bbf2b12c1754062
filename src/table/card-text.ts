import { cardCode, rankOf, suitOf } from './cards.ts';
import type { Deck, DeckName } from './decks.ts';

/** Every spelling of each rank and suit. The first is the one that we write. */
const SPELLINGS: Record<DeckName, { ranks: string[][]; suits: string[] }> = {
  french: {
    ranks: [['A', '1'], ...[...'23456789'].map((digit) => [digit]), ['T', '10'], ['J'], ['Q'], ['K']],
    suits: ['H♥♡❤', 'D♦♢', 'C♣♧', 'S♠♤'],
  },
  spanish: {
    ranks: [['1', 'A'], ...[...'234567'].map((digit) => [digit]), ['10', 'S', 'T'], ['11', 'C'], ['12', 'R']],
    suits: ['O☼', 'C¥', 'E↑', 'B¶'],
  },
};

/** Rank from 1, or 0 for text that is no rank. */
export function readRank(deck: Deck, text: string): number {
  return SPELLINGS[deck.name].ranks.findIndex((spellings) => spellings.includes(text)) + 1;
}

/** Suit from 0, or -1 for text that is no suit. */
export function readSuit(deck: Deck, text: string): number {
  return text.length === 1 ? SPELLINGS[deck.name].suits.findIndex((signs) => signs.includes(text)) : -1;
}

/** The code of a card written in capitals, or 0 for text that is no card. */
export function readCard(deck: Deck, text: string): number {
  const rank = readRank(deck, text.slice(0, -1));
  const suit = readSuit(deck, text.slice(-1));
  return rank > 0 && suit >= 0 ? cardCode(suit, rank) : 0;
}

export function writeRank(deck: Deck, rank: number): string {
  return SPELLINGS[deck.name].ranks[rank - 1][0];
}

export function writeSuit(deck: Deck, suit: number): string {
  return SPELLINGS[deck.name].suits[suit][0];
}

export function writeCard(deck: Deck, card: number): string {
  return writeRank(deck, rankOf(card)) + writeSuit(deck, suitOf(card));
}
