import { FELT, WHITE } from '../pc/palette.ts';
import { type Cell, cls, color, type TextScreen } from '../pc/screen.ts';
import { PLACE } from '../table/cards.ts';
import { drawcard } from '../table/drawcard.ts';
import type { Table } from '../table/stacks.ts';

/** The listing's variables that say where things stand. `layout` fills the two arrays. */
export interface Geometry {
  readonly SCREENROWS: number;
  readonly cardrows: number;
  readonly toprow: number[];
  readonly leftcolumn: number[];
}

/** The book's loop. While the cards are dealt, `shown` stops it where the listing pauses. */
export function layout(screen: TextScreen, geometry: Geometry, { stacks, ptrs }: Table, shown = 13): void {
  const { cardrows, toprow, leftcolumn } = geometry;
  let [row, column, card] = [0, 0, 0];
  color(screen, WHITE, FELT);
  cls(screen);
  for (let ist = 1; ist <= 13; ist++) {
    switch (true) {
      case ist >= 1 && ist <= 7:
        row = 2;
        column = 8 * ist + 5;
        break;
      case ist === 8:
        row = 14;
        column = 3;
        break;
      case ist >= 9 && ist <= 12:
        row = 9 * ist - 76;
        column = 72;
        break;
      case ist === 13:
        row = 23;
        column = 3;
    }
    row = fitrow(geometry, row);
    toprow[ist] = row;
    leftcolumn[ist] = column;
    const last = ptrs[ist];
    if (last === 0) {
      card = PLACE;
      drawcard(screen, cardrows, card, row, column);
    } else {
      if (ist <= 7) {
        for (let jst = 1; jst <= last - 1; jst++) {
          card = stacks[ist][jst];
          if (card > 0) {
            drawcard(screen, cardrows, card, row, column);
            row = row + 1;
          }
        }
      }
      card = stacks[ist][last];
      drawcard(screen, cardrows, card, row, column);
    }
    if (ist === shown) return;
  }
}

/** On 25 lines a row becomes 5/9 of itself, rounded up: 2, 5, 14, 23 and 32 become 2, 3, 8, 13 and 18. */
function fitrow({ SCREENROWS }: Geometry, row: number): number {
  if (SCREENROWS === 25) return Math.floor((5 * row + 8) / 9);
  return row;
}

/** Where `layout` draws card `jst` of stack `ist`. */
export function whereis({ toprow, leftcolumn }: Geometry, { stacks }: Table, ist: number, jst: number): Cell {
  let row = toprow[ist];
  const column = leftcolumn[ist];
  if (ist <= 7) {
    for (let below = 1; below <= jst - 1; below++) {
      if (stacks[ist][below] > 0) row = row + 1;
    }
  }
  return { row, column };
}

/** The card drawn topmost at a cell. `hit` is its stack, or 0 on bare table. `hitcard` is 0 for a place. */
export function findcard(geometry: Geometry, table: Table, click: Cell): { hit: number; hitcard: number } {
  const { cardrows, toprow, leftcolumn } = geometry;
  const { ptrs } = table;
  const { row: clickrow, column: clickcolumn } = click;
  let [hit, hitcard] = [0, 0];
  for (let ist = 1; ist <= 13; ist++) {
    const across = clickcolumn - leftcolumn[ist];
    if (across >= 0 && across < 7) {
      const jst = ptrs[ist];
      const { row } = whereis(geometry, table, ist, jst);
      const down = clickrow - row;
      if (down >= 0 && down < cardrows) {
        hit = ist;
        hitcard = jst;
      } else if (down < 0 && clickrow >= toprow[ist]) {
        // Above the top card, each row is one card further down.
        hit = ist;
        hitcard = jst + down;
      }
    }
  }
  return { hit, hitcard };
}
