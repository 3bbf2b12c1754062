import { FELT, WHITE } from '../pc/palette.ts';
import { type Cell, cls, color, type Lines, type TextScreen } from '../pc/screen.ts';
import { PLACE } from '../table/cards.ts';
import { covers, drawcard } from '../table/drawcard.ts';
import type { Place, Table } from '../table/stacks.ts';

/** The book's loop. While the cards are dealt, `shown` stops it where the listing pauses. */
export function layout(screen: TextScreen, { stacks, ptrs }: Table, shown = 13): void {
  color(screen, WHITE, FELT);
  cls(screen);
  for (let ist = 1; ist <= shown; ist++) {
    let { row, column } = position(ist, screen.rows);
    const last = ptrs[ist];
    if (last === 0) {
      drawcard(screen, PLACE, row, column);
    } else {
      if (ist <= 7) {
        for (let jst = 1; jst <= last - 1; jst++) {
          const card = stacks[ist][jst];
          if (card > 0) {
            drawcard(screen, card, row, column);
            row += 1;
          }
        }
      }
      drawcard(screen, stacks[ist][last], row, column);
    }
  }
}

/** The loop's SELECT CASE, with the book's own coordinates. */
function position(ist: number, lines: Lines): Cell {
  if (ist <= 7) return { row: fitrow(2, lines), column: 8 * ist + 5 };
  if (ist === 8) return { row: fitrow(14, lines), column: 3 };
  if (ist <= 12) return { row: fitrow(9 * ist - 76, lines), column: 72 };
  return { row: fitrow(23, lines), column: 3 };
}

/** The book's rows need 43 lines. On 25, they become 2, 3, 8, 13 and 18. */
function fitrow(row: number, lines: Lines): number {
  return lines === 25 ? Math.ceil((5 * row) / 9) : row;
}

/** Where `layout` draws card `jst` of stack `ist`. */
export function whereis({ stacks }: Table, ist: number, jst: number, lines: Lines): Cell {
  let { row, column } = position(ist, lines);
  if (ist <= 7) {
    for (let below = 1; below <= jst - 1; below++) {
      if (stacks[ist][below] > 0) row += 1;
    }
  }
  return { row, column };
}

/** The card that is drawn topmost at a cell, or the place of an empty stack. */
export function findcard(table: Table, click: Cell, lines: Lines): Place | null {
  const { stacks, ptrs } = table;
  for (let ist = 1; ist <= 13; ist++) {
    let jst = ptrs[ist];
    const corner = whereis(table, ist, jst, lines);
    if (covers(corner, click, lines)) return { stack: ist, index: jst };
    if (ist <= 7 && covers({ row: click.row, column: corner.column }, click, lines)) {
      // Above the top card, each row is one face-up card further down the stack.
      jst -= corner.row - click.row;
      if (jst >= 1 && jst < ptrs[ist] && stacks[ist][jst] > 0) return { stack: ist, index: jst };
    }
  }
  return null;
}
