import { readCard, readRank, writeCard, writeRank, writeSuit } from '../table/card-text.ts';
import { cardCode } from '../table/cards.ts';
import type { Deck } from '../table/decks.ts';
import { cardsOf, emptyTable, pushCard, type Table, topCard } from '../table/stacks.ts';
import { CELLS, COLUMNS, FOUNDATIONS, STACK_COUNT } from './stacks.ts';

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

/** Reads back what `writeBoard` wrote, as a save holds it. Anything else is a fault, or damage. */
export function readOwnBoard(deck: Deck, text: string): Table {
  const [founds, cells, ...columns] = text.split('\n').map((line) => line.split(' ').slice(1));
  const table = emptyTable(STACK_COUNT);
  const cards: number[] = [];
  const put = (stack: number, card: number): void => {
    pushCard(table, stack, card);
    cards.push(card);
  };
  FOUNDATIONS.forEach((stack, suit) => {
    for (let rank = 1; rank <= readRank(deck, founds[suit].slice(2)); rank++) {
      put(stack, cardCode(suit, rank));
    }
  });
  for (const [at, stack] of CELLS.entries()) if (cells[at] !== '-') put(stack, readCard(deck, cells[at]));
  for (const [at, stack] of COLUMNS.entries()) {
    for (const word of columns[at]) put(stack, readCard(deck, word));
  }
  const size = 4 * deck.ranks.length;
  if (cards.length !== size || new Set([0, ...cards]).size !== size + 1) {
    throw new RangeError('The board is damaged.');
  }
  return table;
}
