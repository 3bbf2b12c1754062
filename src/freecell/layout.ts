import { FELT, LIGHT_GREEN, WHITE } from '../pc/palette.ts';
import { type Cell, cls, color, printAt, type TextScreen } from '../pc/screen.ts';
import { PLACE } from '../table/cards.ts';
import type { Deck } from '../table/decks.ts';
import { covers, drawcard } from '../table/drawcard.ts';
import type { Place, Table } from '../table/stacks.ts';
import { CELLS, COLUMNS, FOUNDATIONS, isColumn, isFoundation, STACK_COUNT } from './stacks.ts';

const PITCH = 9;
const COLUMN_ROW = 8;
const LAST_ROW = 24;

/** Columns come last, because the longest covers the bottom line of the cards above it. */
const DRAWING_ORDER = [...CELLS, ...FOUNDATIONS, ...COLUMNS];

export function cellOf({ ptrs }: Table, { stack, index }: Place): Cell {
  if (isFoundation(stack)) return { row: 2, column: 45 + PITCH * FOUNDATIONS.indexOf(stack) };
  if (!isColumn(stack)) return { row: 2, column: 3 + PITCH * CELLS.indexOf(stack) };
  // A column of 18 or 19 moves up, so that its last card's first row stays on the table.
  const first = Math.min(COLUMN_ROW, LAST_ROW + 1 - ptrs[stack]);
  return { row: first + Math.max(index, 1) - 1, column: 6 + PITCH * (stack - 1) };
}

/** The places that show, from the deepest to the topmost. */
function visiblePlaces({ ptrs }: Table, shown: number): Place[] {
  const places: Place[] = [];
  for (const stack of DRAWING_ORDER.slice(0, shown)) {
    const deepest = isColumn(stack) ? Math.min(1, ptrs[stack]) : ptrs[stack];
    for (let index = deepest; index <= ptrs[stack]; index++) places.push({ stack, index });
  }
  return places;
}

export function layout(screen: TextScreen, deck: Deck, table: Table, shown = STACK_COUNT): void {
  color(screen, WHITE, FELT);
  cls(screen);
  for (const place of visiblePlaces(table, shown)) {
    const { stack, index } = place;
    const { row, column } = cellOf(table, place);
    drawcard(screen, index === 0 ? PLACE : table.stacks[stack][index], row, column, deck);
    if (index === 0 && isFoundation(stack)) {
      color(screen, LIGHT_GREEN, FELT);
      printAt(screen, row + 2, column + 3, deck.suits[FOUNDATIONS.indexOf(stack)].sign);
    }
  }
}

export function hit(table: Table, cell: Cell): Place | null {
  if (cell.row > LAST_ROW) return null;
  return (
    visiblePlaces(table, STACK_COUNT).findLast((place) => covers(cellOf(table, place), cell, 25)) ?? null
  );
}
