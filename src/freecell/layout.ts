import { FELT, LIGHT_GREEN, WHITE } from '../pc/palette.ts';
import { type Cell, cls, color, DOS_MODE, printAt, type TextScreen } from '../pc/screen.ts';
import { PLACE } from '../table/cards.ts';
import { celebrate } from '../table/celebrate.ts';
import { drawcard } from '../table/drawcard.ts';
import type { Game } from '../table/game.ts';
import { covers, type Layout } from '../table/layout.ts';
import type { Place, Table } from '../table/stacks.ts';
import { drawSpanishFace } from './spanish-card.ts';
import { CELLS, COLUMNS, FOUNDATIONS, isColumn, isFoundation, STACK_COUNT } from './stacks.ts';

const CARD = { columns: 7, rows: 5 };
const PITCH = 9;
const COLUMN_ROW = 8;
const LAST_ROW = 24;

/** Columns come last, because the longest covers the bottom line of the cards above it. */
const DRAWING_ORDER = [...CELLS, ...FOUNDATIONS, ...COLUMNS];

function cellOf({ ptrs }: Table, { stack, index }: Place): Cell {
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

function hit(table: Table, cell: Cell): Place | null {
  if (cell.row > LAST_ROW) return null;
  return (
    visiblePlaces(table, STACK_COUNT).findLast((place) => covers(CARD, cellOf(table, place), cell)) ?? null
  );
}

export function wideLayout(game: Game): Layout {
  const { deck } = game;

  function drawCard(screen: TextScreen, card: number, corner: Cell): void {
    if (deck.name === 'spanish' && card !== PLACE) drawSpanishFace(screen, CARD.rows, card, corner);
    else drawcard(screen, CARD.rows, card, corner.row, corner.column);
  }

  function draw(screen: TextScreen, table: Table, shown = STACK_COUNT): void {
    color(screen, WHITE, FELT);
    cls(screen);
    for (const place of visiblePlaces(table, shown)) {
      const { stack, index } = place;
      const corner = cellOf(table, place);
      drawCard(screen, index === 0 ? PLACE : table.stacks[stack][index], corner);
      if (index === 0 && isFoundation(stack)) {
        color(screen, LIGHT_GREEN, FELT);
        printAt(screen, corner.row + 2, corner.column + 3, deck.suits[FOUNDATIONS.indexOf(stack)].sign);
      }
    }
    if (game.isWon(table)) celebrate(screen, 14);
  }

  return { mode: DOS_MODE, card: CARD, draw, drawCard, cellOf, hit };
}
