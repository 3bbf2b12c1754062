// A board is read rightly, or refused with the cause. It is never another game.

import { errorAtLine, quoted } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { readCard, readRank, readSuit } from '../../table/card-text.ts';
import { cardCode, rankOf, suitOf } from '../../table/cards.ts';
import { buildsOn, type Deck, FRENCH, SPANISH } from '../../table/decks.ts';
import { emptyTable, pushCard, type Table } from '../../table/stacks.ts';
import { checkEachCardOnce, type WrittenCard } from '../../table/whole-pack.ts';
import { say } from '../../words/phrase.ts';
import { CELLS, COLUMNS, FOUNDATIONS, LONGEST_COLUMN, STACK_COUNT } from '../stacks.ts';
import { isNumberedDeal } from './numbered.ts';
import { type Row, rowsOf } from './rows.ts';
import { asColumns, asRows, blanksBefore, hasGaps, hasHoles, NO_CARD, type Placed } from './shapes.ts';

interface Entry extends WrittenCard {
  readonly stack: number;
}

/** The cards of a foundation written as `S-A`, `A-S` or `AS`. Null for other text. */
function foundationCards(deck: Deck, word: string): number[] | null {
  const [one, other] = word.includes('-') ? word.split('-') : [word.slice(0, -1), word.slice(-1)];
  for (const [suitText, rankText = ''] of [
    [one, other],
    [other, one],
  ]) {
    const suit = readSuit(deck, suitText);
    const height = readRank(deck, rankText);
    if (suit >= 0 && (height > 0 || rankText === '0')) {
      return Array.from({ length: height }, (_, at) => cardCode(suit, at + 1));
    }
  }
  return null;
}

function cardsIn(deck: Deck, { label, words }: Row): number {
  const count = (text: string): number =>
    label === 'foundations' ? (foundationCards(deck, text)?.length ?? 0) : Math.sign(readCard(deck, text));
  return words.reduce((sum, { text }) => sum + count(text), 0);
}

/** The deck that most of the text's cards belong to, and how many those are. */
export function surveyBoard(lines: readonly Line[]): { deck: Deck; cards: number } {
  const rows = rowsOf(lines);
  const surveyAs = (deck: Deck): { deck: Deck; cards: number } => ({
    deck,
    cards: rows.reduce((sum, row) => sum + cardsIn(deck, row), 0),
  });
  const french = surveyAs(FRENCH);
  const spanish = surveyAs(SPANISH);
  return spanish.cards > french.cards ? spanish : french;
}

/** Drops titles and remarks around the board: lines that hold words but hardly a card. */
function withoutTitles(deck: Deck, rows: Row[]): Row[] {
  const isBoard = (row: Row): boolean =>
    row.label === null
      ? 2 * cardsIn(deck, row) >= Math.max(1, row.words.filter(({ text }) => !NO_CARD.test(text)).length)
      : row.label !== 'remark' && row.label !== 'ruler';
  return rows.slice(Math.max(0, rows.findIndex(isBoard)), rows.findLastIndex(isBoard) + 1);
}

function cardOf(deck: Deck, text: string, line: number): number {
  const card = readCard(deck, text);
  if (card === 0) throw errorAtLine(line, say('notACard', quoted(text)));
  return card;
}

function topEntries(deck: Deck, { label, words, line }: Row): Entry[] {
  // fc-solve gives each cell four characters, and leaves an empty one blank.
  const isSpaced =
    words.every(({ text, end }) => end % 4 === 0 && !NO_CARD.test(text)) ||
    words.every(({ end }) => end % 4 === 3);
  return words.flatMap(({ text, end }, at): Entry[] => {
    if (NO_CARD.test(text) || (label !== 'cells' && label !== 'foundations')) return [];
    if (label === 'cells') {
      const cell = isSpaced && end <= 16 ? Math.ceil(end / 4) - 1 : at;
      const card = cardOf(deck, text, line);
      if (cell >= CELLS.length) throw errorAtLine(line, say('tooManyCells'));
      return [{ card, line, stack: CELLS[cell] }];
    }
    const cards = foundationCards(deck, text);
    if (!cards) throw errorAtLine(line, say('strayText', quoted(text)));
    return cards.map((card) => ({ card, line, stack: FOUNDATIONS[suitOf(card)] }));
  });
}

function tableOf(deck: Deck, top: Entry[], placed: readonly Placed[]): Table {
  const piled = placed
    .filter(({ text }) => !NO_CARD.test(text))
    .map(({ text, line, column }) => ({ card: cardOf(deck, text, line), line, stack: COLUMNS[column] }));
  const entries = [...top, ...piled].sort((one, other) => one.line - other.line);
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

function dealtDepth(deck: Deck, column: number): number {
  return Math.ceil((4 * deck.ranks.length - column) / COLUMNS.length);
}

/** In a real game, whatever lies deeper in a column than the deal reached was built there. */
function isFromPlay(deck: Deck, placed: readonly Placed[]): boolean {
  return COLUMNS.every((_, column) => {
    const cards = placed.filter((each) => each.column === column).map(({ text }) => readCard(deck, text));
    return cards.every((card, at) => at < dealtDepth(deck, column) || buildsOn(deck, card, cards[at - 1]));
  });
}

/** A deal on one line is in the order of dealing, unless it is a numbered deal whose columns were joined. */
function asOneLine(deck: Deck, piles: readonly Row[], heading: string | undefined): Placed[] {
  const words = piles.flatMap((row) => row.words.map(({ text }) => ({ text, line: row.line })));
  const dealt = words.map((word, at) => ({ ...word, column: at % COLUMNS.length }));
  if (heading === 'rows' || words.length !== 4 * deck.ranks.length) return dealt;
  const columns = COLUMNS.flatMap((_, column) => new Array<number>(dealtDepth(deck, column)).fill(column));
  const joined = words.map((word, at) => ({ ...word, column: columns[at] }));
  return heading || isNumberedDeal(deck, tableOf(deck, [], joined)) ? joined : dealt;
}

function likelyShapes(
  deck: Deck,
  piles: Row[],
  blanks: number[],
  heading: string | undefined,
  ruler: Row | undefined,
): Placed[][] {
  const across = heading === 'columns' ? null : asRows(piles, ruler);
  const startsFull = piles[0].words.length === COLUMNS.length;
  if (across && (heading || hasGaps(across))) return [across];
  if (!across && (heading === 'rows' || (!heading && startsFull && hasHoles(piles)))) {
    throw errorAtLine(piles[0].line, say('rowsOutOfLine'));
  }
  const hasEmptyColumn = new Set(blanks.slice(1)).size > 1;
  if (!across || hasEmptyColumn) return [asColumns(piles, blanks)];
  const fitsAcross = isFromPlay(deck, across);
  if (piles.length > COLUMNS.length && (fitsAcross || startsFull)) return [across];
  const down = asColumns(piles, blanks);
  if (isFromPlay(deck, down)) return fitsAcross ? [down, across] : [down];
  if (fitsAcross) return [across];
  // Either way the position is made up.
  if (!startsFull) return [down];
  return piles.length < COLUMNS.length ? [across] : [down, across];
}

/** The board, or two if its lines can be its columns and its rows alike. A heading "Columns:" or "Rows:" settles that. */
export function readBoard(deck: Deck, lines: readonly Line[]): Table[] {
  const heading = lines
    .map(({ text }) => /^(columns|rows) ?:?$/i.exec(text)?.[1].toLowerCase())
    .find(Boolean);
  const all = rowsOf(lines);
  const rows = withoutTitles(deck, all);
  const piles = rows.filter(({ label, words }) => (label === null && words.length > 0) || label === 'column');
  const long = rows.find(({ words }) => words.length > 4 * LONGEST_COLUMN);
  if (long) throw errorAtLine(long.line, say('columnTooLong'));
  if (piles.length > LONGEST_COLUMN) {
    throw errorAtLine(piles[COLUMNS.length].line, say('boardShape', piles.length));
  }
  const top = rows.flatMap((row) => topEntries(deck, row));
  const only = (placed: readonly Placed[]): Table[] => [tableOf(deck, top, placed)];
  if (piles.length === 0) return only([]);
  const isBare = piles.every(({ label }) => label === null);
  // Mail may have wrapped the line.
  const isOneLine = piles
    .slice(0, Math.max(1, piles.length - 1))
    .every(({ words }) => words.length > LONGEST_COLUMN);
  if (isBare && top.length === 0 && isOneLine) return only(asOneLine(deck, piles, heading));

  const ruler = all.find(({ label }) => label === 'ruler');
  const blanks = blanksBefore(piles, all);
  const shapes = likelyShapes(
    deck,
    piles,
    blanks,
    isBare ? (heading ?? (ruler && 'rows')) : 'columns',
    ruler,
  );
  return shapes.flatMap(only);
}
