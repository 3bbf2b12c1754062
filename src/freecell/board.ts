import { errorAtLine, InputError, quoted } from '../input/error.ts';
import type { Line } from '../input/text.ts';
import { cardCode, rankOf } from '../table/cards.ts';
import { DECKS, type Deck, type DeckName, FRENCH, SPANISH } from '../table/decks.ts';
import { cardsOf, emptyTable, pushCard, type Table, topCard } from '../table/stacks.ts';
import { say } from '../words/phrase.ts';
import { readCard, readRank, readSuit, writeCard, writeRank, writeSuit } from './card-text.ts';
import { CELLS, COLUMNS, FOUNDATIONS, LONGEST_COLUMN, STACK_COUNT } from './stacks.ts';

/** A position in fc-solve's format. */
export function writeBoard(deck: Deck, table: Table): string {
  const founds = FOUNDATIONS.map((stack, suit) => {
    const height = table.ptrs[stack];
    return `${writeSuit(deck, suit)}-${height === 0 ? 0 : writeRank(deck, height)}`;
  });
  const cells = CELLS.map((stack) =>
    table.ptrs[stack] === 0 ? '-' : writeCard(deck, topCard(table, stack)),
  );
  const columns = COLUMNS.map((stack) =>
    [':', ...cardsOf(table, stack).map((card) => writeCard(deck, card))].join(' '),
  );
  return `${[`Foundations: ${founds.join(' ')}`, `Freecells: ${cells.join(' ')}`, ...columns].join('\n')}\n`;
}

interface Row {
  readonly line: number;
  readonly label: 'foundations' | 'cells' | 'column' | null;
  readonly words: string[];
}

const LABEL = /^(?:(FOUNDATIONS?|FOUNDS)|(FREE ?CELLS|FC)|(?:COL(?:UMN)? ?)?[1-8]?) ?:|^[1-8][.)]/;
/** A comment, a ruled line, or a heading above the columns. */
const DECORATION = /^(#|\/\/|[-=_+| ]+$|(columns|cascades|tableau) ?:?$)/i;

/** Splits at labels too, because a chat program may have joined the lines. */
function rowsOf(lines: readonly Line[]): Row[] {
  return lines.flatMap(({ number, text }) => {
    if (DECORATION.test(text)) return [];
    const upper = text.toUpperCase().replace(/(\b[\dAJQKT]+) (?=[♥♦♣♠♡♢♧♤❤])/g, '$1');
    const parts = LABEL.test(upper) ? upper.split(/ (?=:|FREECELLS:|FC:)/) : [upper];
    return parts.map((part): Row => {
      const label = LABEL.exec(part);
      const rest = part.slice(label?.[0].length).replace(/[♥♦♣♠♡♢♧♤❤]/g, '$& ');
      return {
        line: number,
        label: label && (label[1] ? 'foundations' : label[2] ? 'cells' : 'column'),
        words: rest.split(/[\s,;|"'[\]]+/).filter((word) => word !== ''),
      };
    });
  });
}

function countCards(deck: Deck, lines: readonly Line[]): number {
  return rowsOf(lines)
    .flatMap((row) => row.words)
    .filter((word) => readCard(deck, word) > 0).length;
}

function deckOfBoard(lines: readonly Line[]): Deck {
  return countCards(SPANISH, lines) > countCards(FRENCH, lines) ? SPANISH : FRENCH;
}

/** Drops titles and remarks around the board: lines that hold words but hardly a card. */
function withoutTitles(deck: Deck, rows: Row[]): Row[] {
  const isBoard = ({ label, words }: Row): boolean =>
    label !== null ||
    2 * words.filter((word) => readCard(deck, word) > 0).length >= Math.max(1, words.length);
  return rows.slice(Math.max(0, rows.findIndex(isBoard)), rows.findLastIndex(isBoard) + 1);
}

/** Eight lines are columns. Other counts are the deal as the screen shows it, in rows of eight. */
function isAcross(rows: Row[]): boolean {
  if (rows.length === COLUMNS.length) return false;
  const full = rows.slice(0, -1).filter((row) => row.words.length === COLUMNS.length).length;
  if (rows.every((row) => row.label === null) && full > 0 && full >= rows.length - 2) return true;
  if (rows.length < COLUMNS.length) return false;
  throw errorAtLine(rows[COLUMNS.length].line, say('boardShape', rows.length));
}

interface Entry {
  readonly card: number;
  readonly stack: number;
  readonly line: number;
}

function entriesOf(deck: Deck, rows: Row[]): Entry[] {
  const piles = rows.filter((row) => row.label === null || row.label === 'column');
  const across = isAcross(piles);
  return rows.flatMap((row) =>
    row.words.flatMap((word, position): Entry[] => {
      const { line, label } = row;
      if (label === 'foundations') return foundationEntries(deck, word, line);
      if (/^(-+|\*)$/.test(word)) return [];
      const card = readCard(deck, word);
      if (card === 0) throw errorAtLine(line, say('notACard', quoted(word)));
      if (label !== 'cells') {
        return [{ card, line, stack: COLUMNS[across ? position % COLUMNS.length : piles.indexOf(row)] }];
      }
      if (position >= CELLS.length) throw errorAtLine(line, say('tooManyCells'));
      return [{ card, line, stack: CELLS[position] }];
    }),
  );
}

function foundationEntries(deck: Deck, word: string, line: number): Entry[] {
  const suit = readSuit(deck, word.slice(0, 1));
  const height = readRank(deck, word.slice(2));
  if (suit < 0 || word[1] !== '-' || (height === 0 && word.slice(2) !== '0')) {
    throw errorAtLine(line, say('strayText', quoted(word)));
  }
  return Array.from({ length: height }, (_, index) => ({
    card: cardCode(suit, index + 1),
    stack: FOUNDATIONS[suit],
    line,
  }));
}

function checkEachCardOnce(deck: Deck, entries: Entry[]): void {
  const present = new Set(entries.map((entry) => entry.card));
  const missing = deck.suits
    .flatMap((_, suit) => deck.ranks.map((_, index) => cardCode(suit, index + 1)))
    .filter((card) => !present.has(card))
    .map((card) => writeCard(deck, card))
    .join(' ');
  const lineOf = new Map<number, number>();
  for (const { card, line } of entries) {
    const earlier = lineOf.get(card);
    if (earlier !== undefined) {
      const doubled = say(earlier === line ? 'doubledHere' : 'doubledCard', writeCard(deck, card), earlier);
      throw errorAtLine(line, missing ? say('andMissing', doubled, missing) : doubled);
    }
    lineOf.set(card, line);
  }
  if (missing) {
    throw new InputError(say('missingCards', missing, entries[0].line, entries[entries.length - 1].line));
  }
}

/** Reads a board as people paste it, or throws an InputError that names the card and the line. */
export function readBoard(deck: Deck, lines: readonly Line[]): Table {
  const entries = entriesOf(deck, withoutTitles(deck, rowsOf(lines)));
  if (entries.length === 0) throw new InputError(say('noCards'));
  checkEachCardOnce(deck, entries);
  const table = emptyTable(STACK_COUNT);
  for (const { card, stack, line } of entries) {
    pushCard(table, stack, card);
    if (CELLS.includes(stack) && table.ptrs[stack] > 1) throw errorAtLine(line, say('tooManyCells'));
    // A run down to the ace may yet be built on any card.
    if (COLUMNS.includes(stack) && table.ptrs[stack] + rankOf(card) - 1 > LONGEST_COLUMN) {
      throw errorAtLine(line, say('columnTooLong'));
    }
  }
  return table;
}

/** What is needed of a board's text before there is a game. */
export const BOARD_FORMAT = {
  deckOf: (lines: readonly Line[]): DeckName => deckOfBoard(lines).name,
  countCards: (lines: readonly Line[]): number => countCards(deckOfBoard(lines), lines),
  tidy: (deck: DeckName, lines: readonly Line[]): string =>
    writeBoard(DECKS[deck], readBoard(DECKS[deck], lines)),
};
