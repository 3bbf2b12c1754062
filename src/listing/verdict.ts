// What the Listing view says of the two screens, in the player's language.
import { type Cell, inkOf, offsetOf, paperOf, type Screen } from '../pc/screen.ts';
import { cardSign, FRENCH } from '../table/decks.ts';
import { type Phrase, say } from '../words/phrase.ts';
import { type Agreement, differingStacks, type Side } from './sides.ts';

const STACKS_NAMED = 2;

/** A slot that a half-made move has counted holds no card yet. */
export function signOf(card: number): string {
  return Number.isInteger(card) && card !== 0 && Math.abs(card) <= 52
    ? cardSign(FRENCH, Math.abs(card))
    : String(card);
}

/** The two stacks from where they part. */
function stackPhrase(ist: number, listing: Side['cards'], port: Side['cards']): Phrase {
  const both = [listing, port].map((cards) => cards[ist - 1] ?? []);
  const shared = both[0].findIndex((card, at) => card !== both[1][at]);
  const from = Math.max(0, (shared < 0 ? both[0].length : shared) - 1);
  const [one, other] = both.map(
    (cards) =>
      cards
        .slice(from, from + 4)
        .map((card) => (card < 0 ? `(${signOf(card)})` : signOf(card)))
        .join(' ') || say('empty'),
  );
  return say('stackDiffers', ist, one, other);
}

export function arrayDifferences(listing: Side['cards'], port: Side['cards']): Phrase[] {
  return differingStacks(listing, port)
    .slice(0, STACKS_NAMED)
    .map((ist) => stackPhrase(ist, listing, port));
}

function cellPhrase(screen: Screen, { row, column }: Cell, colours: readonly string[]): Phrase {
  const [code, attribute] = screen.bytes.subarray(offsetOf(screen, row, column));
  return say(
    'cellLook',
    screen.codePage.glyphs[code],
    colours[inkOf(attribute)],
    colours[paperOf(attribute)],
  );
}

export function verdictOn(
  { compared, cells, stacks }: Agreement,
  listing: Side,
  port: Side,
  colours: readonly string[],
): Phrase[] {
  if (cells.length === 0 && stacks.length === 0) {
    return [compared === 0 ? say('arraysAgree') : say('allAgree', compared)];
  }
  const [cell] = cells;
  const ofCells =
    cell &&
    (cell.aspect !== 'palette'
      ? say(
          'cellDiffers',
          cell.row,
          cell.column,
          cellPhrase(listing.screen, cell, colours),
          cellPhrase(port.screen, cell, colours),
        )
      : say('paletteDiffers'));
  return [
    ...(cell ? [say('someDiffer', cells.length)] : []),
    ...(stacks.length > 0 ? arrayDifferences(listing.cards, port.cards) : [ofCells, say('onlyLooksDiffer')]),
  ];
}
