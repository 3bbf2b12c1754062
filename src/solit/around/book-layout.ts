import { biosMode } from '../../pc/modes.ts';
import { openScreen } from '../../pc/screen.ts';
import { drawcard } from '../../table/drawcard.ts';
import type { Layout, Lines } from '../../table/layout.ts';
import { emptyTable } from '../../table/stacks.ts';
import { findcard, type Geometry, layout, whereis } from '../layout.ts';
import { showtable } from '../main.ts';

/** The listing's own table, as with CONST SCREENROWS = 25 or 43. */
export function bookLayout(SCREENROWS: Lines): Layout {
  const cardrows = SCREENROWS === 25 ? 5 : 8;
  const geometry: Geometry = { SCREENROWS, cardrows, toprow: [], leftcolumn: [] };
  const mode = biosMode(80, SCREENROWS);
  // The loop notes each stack's corner as it draws, and a click may come before the first picture.
  layout(openScreen(mode), geometry, emptyTable(13));
  return {
    mode,
    card: { columns: 7, rows: cardrows },
    draw: (screen, table, shown) => showtable(screen, geometry, table, shown),
    drawCard: (screen, card, { row, column }) => drawcard(screen, cardrows, card, row, column),
    cellOf: (table, { stack, index }) => whereis(geometry, table, stack, index),
    hit(table, cell) {
      const { hit, hitcard } = findcard(geometry, table, cell);
      return hit > 0 ? { stack: hit, index: hitcard } : null;
    },
  };
}
