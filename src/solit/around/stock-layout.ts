import { FELT, LIGHT_GREEN } from '../../pc/palette.ts';
import { color, printAt } from '../../pc/screen.ts';
import type { Setup } from '../../table/game.ts';
import type { Layout } from '../../table/layout.ts';
import { topPlace } from '../../table/stacks.ts';
import { hasPassLeft, STOCK, WASTE } from './stock-rules.ts';

/** The two cards under the top of the waste show above it, so the one that plays stays in its place. */
export function withWasteFanned(plain: Layout): Layout {
  return {
    ...plain,
    draw(screen, table, shown = STOCK) {
      plain.draw(screen, table, shown);
      const top = table.ptrs[WASTE];
      const { row, column } = plain.cellOf(table, topPlace(table, WASTE));
      for (let index = Math.max(1, top - 2); index <= top && shown >= WASTE; index++) {
        plain.drawCard(screen, table.stacks[WASTE][index], { row: row + index - top, column });
      }
    },
  };
}

/** A cross marks the stock's place once the waste cannot go back. */
export function withLastPassMarked(plain: Layout, setup: Setup): Layout {
  return {
    ...plain,
    draw(screen, table, shown) {
      plain.draw(screen, table, shown);
      if (table.ptrs[STOCK] > 0 || hasPassLeft(setup, table)) return;
      const { row, column } = plain.cellOf(table, topPlace(table, STOCK));
      color(screen, LIGHT_GREEN, FELT);
      printAt(screen, row + ((plain.card.rows - 1) >> 1), column + ((plain.card.columns - 1) >> 1), 'X');
    },
  };
}
