import { BLACK, BLUE, BROWN, FELT, RED } from '../pc/palette.ts';
import { type Phrase, say, type WordKey } from '../words/phrase.ts';
import { rankOf, suitOf } from './cards.ts';

export const DECK_NAMES = ['french', 'spanish'] as const;
export type DeckName = (typeof DECK_NAMES)[number];

interface Suit {
  readonly name: WordKey;
  readonly sign: string;
  readonly ink: number;
  /** In a column, a card lies only on a card of another group. */
  readonly group: number;
}

export interface Deck {
  readonly name: DeckName;
  readonly suits: readonly Suit[];
  /** What each rank shows in the card's corner, the ace first. */
  readonly ranks: readonly string[];
  /** The names of the three highest ranks. */
  readonly courts: readonly WordKey[];
  readonly sameGroup: WordKey;
}

export const FRENCH: Deck = {
  name: 'french',
  suits: [
    { name: 'hearts', sign: '♥', ink: RED, group: 0 },
    { name: 'diamonds', sign: '♦', ink: RED, group: 0 },
    { name: 'clubs', sign: '♣', ink: BLACK, group: 1 },
    { name: 'spades', sign: '♠', ink: BLACK, group: 1 },
  ],
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  courts: ['jack', 'queen', 'king'],
  sameGroup: 'needsOtherColour',
};

/** The sota follows the 7, so the cards marked 10, 11 and 12 have the ranks 8, 9 and 10. */
export const SPANISH: Deck = {
  name: 'spanish',
  suits: [
    { name: 'oros', sign: '☼', ink: BROWN, group: 0 },
    { name: 'copas', sign: '¥', ink: RED, group: 1 },
    { name: 'espadas', sign: '↑', ink: BLUE, group: 2 },
    { name: 'bastos', sign: '¶', ink: FELT, group: 3 },
  ],
  ranks: ['1', '2', '3', '4', '5', '6', '7', '10', '11', '12'],
  courts: ['sota', 'caballo', 'rey'],
  sameGroup: 'needsOtherSuit',
};

export const DECKS: Readonly<Record<DeckName, Deck>> = { french: FRENCH, spanish: SPANISH };

export function cardSign(deck: Deck, card: number): string {
  return deck.ranks[rankOf(card) - 1] + deck.suits[suitOf(card)].sign;
}

function nameOf(deck: Deck, card: number): Phrase {
  const rank = rankOf(card);
  const word = rank === 1 ? 'ace' : deck.courts[rank - deck.ranks.length + 2];
  return {
    ...say('card', word ? say(word) : rank, say(deck.suits[suitOf(card)].name)),
    sign: cardSign(deck, card),
  };
}

/** Each is made once, because finding the legal moves names cards in hundreds of refusals. */
const NAMES: Record<DeckName, Phrase[]> = { french: [], spanish: [] };

export function cardName(deck: Deck, card: number): Phrase {
  if (card < 0) return say('faceDown');
  const names = NAMES[deck.name];
  names[card] ??= nameOf(deck, card);
  return names[card];
}

/** May `card` lie on `below` in a column? */
export function buildsOn(deck: Deck, card: number, below: number): boolean {
  return (
    rankOf(card) + 1 === rankOf(below) && deck.suits[suitOf(card)].group !== deck.suits[suitOf(below)].group
  );
}
