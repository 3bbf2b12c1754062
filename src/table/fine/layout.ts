import { FELT, LIGHT_GREEN } from '../../pc/palette.ts';
import { color, printAt, type TextScreen } from '../../pc/screen.ts';
import { type Game, ROLES } from '../game.ts';
import type { BackName, Layout } from '../layout.ts';
import type { Table } from '../stacks.ts';
import { drawEdge, drawFineCard, type FineStyle } from './card.ts';

/** A line between FreeCell's cells and its foundations. */
function drawDivider(screen: TextScreen, game: Game, { cellOf, card }: Layout, table: Table): void {
  const [first] = game.stacksOf.foundation;
  const last = game.stacksOf.cell.at(-1);
  if (last === undefined) return;
  const { row, column } = cellOf(table, { stack: first, index: 0 });
  const middle = (cellOf(table, { stack: last, index: 0 }).column + card.columns + column - 1) >> 1;
  color(screen, LIGHT_GREEN, FELT);
  for (let down = 0; down < card.rows; down++) printAt(screen, row + down, middle, '║');
}

/** The same table, with a fine card over each plain one. */
export function withFineCards(game: Game, plain: Layout, back: BackName): Layout {
  const style: FineStyle = { deck: game.deck, size: plain.card, back };
  const stacks = ROLES.flatMap((role) => game.stacksOf[role]);

  function drawStack(screen: TextScreen, table: Table, stack: number): void {
    for (let index = 1; index <= table.ptrs[stack]; index++) {
      const card = table.stacks[stack][index];
      const corner = plain.cellOf(table, { stack, index });
      const isTop = index === table.ptrs[stack];
      const next = plain.cellOf(table, { stack, index: isTop ? index : index + 1 });
      if (!isTop && next.row === corner.row && next.column === corner.column) continue;
      drawFineCard(screen, style, card, corner);
      if (card > 0 && next.row > corner.row) drawEdge(screen, style, card, corner);
    }
  }

  return {
    ...plain,
    drawCard: (screen, card, corner) => drawFineCard(screen, style, card, corner),
    draw(screen, table, shown = stacks.length) {
      plain.draw(screen, table, shown);
      drawDivider(screen, game, plain, table);
      for (const stack of stacks) if (stack <= shown) drawStack(screen, table, stack);
    },
  };
}
