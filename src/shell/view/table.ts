import { BLACK, BROWN, CYAN, GREY, WHITE } from '../../pc/palette.ts';
import { type Cell, drawMouseCursor, inkOf, paperOf, recolor, type TextScreen } from '../../pc/screen.ts';
import { type Layout, placesToClick } from '../../table/layout.ts';
import { drawmarker } from '../../table/marker.ts';
import { cardsOf, copyTable, type Move, type Place, type Table, topPlace } from '../../table/stacks.ts';
import { layoutOf, sessionOf } from '../model/read.ts';
import type { Drag, Shell } from '../model/state.ts';

export function drawTable(screen: TextScreen, shell: Shell): void {
  const session = sessionOf(shell);
  const { table, source } = session;
  const { drag, hint, isPileChosen, spotlight } = shell.position;
  const layout = layoutOf(shell);
  if (source && drag) {
    drawDragged(screen, shell, source, drag);
    return;
  }
  layout.draw(screen, table);
  if (hint) drawHint(screen, shell, hint);
  if (source) drawmarker(screen, layout.cellOf(table, source));
  // The original has only the arrow, and so has a plain mouse. On a phone it is too small to see.
  if (source && (isPileChosen || shell.app.options.repick)) tint(screen, shell, source);
  const pointedAt = spotlight ?? (shell.game.panel ? undefined : shell.game.cursor);
  if (pointedAt) drawMouseCursor(screen, layout.cellOf(table, pointedAt), layout.card.columns);
}

/** The top left cell of the dragged cards. */
export function draggedCorner(
  layout: Layout,
  table: Table,
  source: Place,
  { from, at }: Omit<Drag, 'over'>,
): Cell {
  const { row, column } = layout.cellOf(table, source);
  return { row: row + at.row - from.row, column: column + at.column - from.column };
}

/** The stack that would get the cards is tinted, and has an arrow on each side, since they hide most of it. */
function drawDragged(screen: TextScreen, shell: Shell, source: Place, drag: Drag): void {
  const layout = layoutOf(shell);
  const { table } = sessionOf(shell);
  const rest = copyTable(table);
  rest.ptrs[source.stack] = source.index - 1;
  layout.draw(screen, rest);
  const marked = drag.over && tint(screen, shell, drag.over);
  const { row, column } = draggedCorner(layout, table, source, drag);
  const cards = cardsOf(table, source.stack).slice(source.index - 1);
  for (const [down, card] of cards.entries()) layout.drawCard(screen, card, { row: row + down, column });
  if (!marked) return;
  drawmarker(screen, marked, '»');
  drawmarker(screen, { row: marked.row, column: marked.column + layout.card.columns + 1 }, '«');
}

/** Colours a card and all on top of it, and returns its top left cell. Brown could not be read on that colour. */
function tint(screen: TextScreen, shell: Shell, place: Place): Cell {
  const layout = layoutOf(shell);
  const { table } = sessionOf(shell);
  const corner = layout.cellOf(table, place);
  const height = layout.card.rows + layout.cellOf(table, topPlace(table, place.stack)).row - corner.row;
  for (let row = corner.row; row < corner.row + height; row++) {
    recolor(screen, { row, column: corner.column }, layout.card.columns, (attribute) =>
      [WHITE, GREY].includes(paperOf(attribute)) || place.index === 0 || row === corner.row
        ? (CYAN << 4) | (inkOf(attribute) === BROWN ? BLACK : inkOf(attribute))
        : attribute,
    );
  }
  return corner;
}

/** » marks what to click first and « the receiver. Both cards are tinted too. */
function drawHint(screen: TextScreen, shell: Shell, move: Move): void {
  const { game, table } = sessionOf(shell);
  const layout = layoutOf(shell);
  const [source, receiver] = placesToClick(game, table, move).map((place) => tint(screen, shell, place));
  drawmarker(screen, source, '»');
  if (!receiver) return;
  // Neighbouring columns share the gap between them, so the two signs take different rows.
  const row = receiver.row + (receiver.row + 1 === source.row ? 2 : 1);
  drawmarker(screen, { row, column: receiver.column + layout.card.columns + 1 }, '«');
}
