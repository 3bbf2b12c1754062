import { errorAtLine, InputError } from '../input/error.ts';
import { say } from '../words/phrase.ts';
import { writeCard } from './card-text.ts';
import { cardCode } from './cards.ts';
import type { Deck } from './decks.ts';

/** A card of a board, and the line of the text that it stands on. */
export interface WrittenCard {
  readonly card: number;
  readonly line: number;
}

/** Throws an InputError that names the cards that are doubled or missing. */
export function checkEachCardOnce(deck: Deck, entries: readonly WrittenCard[]): void {
  if (entries.length === 0) throw new InputError(say('noCards'));
  const present = new Set(entries.map((entry) => entry.card));
  const missing = deck.suits
    .flatMap((_, suit) => deck.ranks.map((_, index) => cardCode(suit, index + 1)))
    .filter((card) => !present.has(card))
    .map((card) => writeCard(deck, card));
  const lacks = [missing.join(' '), missing.length] as const;
  const lineOf = new Map<number, number>();
  for (const { card, line } of entries) {
    const earlier = lineOf.get(card);
    if (earlier !== undefined) {
      const doubled = say(earlier === line ? 'doubledHere' : 'doubledCard', writeCard(deck, card), earlier);
      throw errorAtLine(line, missing.length > 0 ? say('andMissing', doubled, ...lacks) : doubled);
    }
    lineOf.set(card, line);
  }
  if (missing.length > 0) {
    throw new InputError(say('missingCards', ...lacks, entries[0].line, entries[entries.length - 1].line));
  }
}
