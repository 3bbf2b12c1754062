import { CYAN, WHITE } from '../pc/palette.ts';
import {
  type Cell,
  drawMouseCursor,
  inkOf,
  openScreen,
  paperOf,
  recolor,
  type TextScreen,
} from '../pc/screen.ts';
import { placesToClick } from '../table/clicks.ts';
import { CARD_COLUMNS, cardRows, drawcard } from '../table/drawcard.ts';
import type { Game } from '../table/game.ts';
import { drawmarker } from '../table/marker.ts';
import { cardsOf, copyTable, type Move, type Place, type Table } from '../table/stacks.ts';
import { drawMenuBar } from './menu-bar.ts';
import { layoutPanel } from './panel-layout.ts';
import { drawPanel } from './panel-view.ts';
import { type Drag, languageOf, type Shell, viewOf } from './state.ts';
import { statusLine } from './status-line.ts';

/** The whole screen, as the player sees it. */
export function drawShell(shell: Shell, reused?: TextScreen): TextScreen {
  const { lines } = shell.sitting.session.game.setup;
  const screen = reused?.rows === lines ? reused : openScreen(lines);
  const [animation] = shell.animations;
  if (animation) animation.draw(screen);
  else drawTable(screen, shell);
  const panel = shell.panel?.build();
  drawMenuBar(screen, shell, panel?.kind === 'menu' ? panel.slot : shell.barFocus);
  statusLine(screen, shell);
  if (panel) drawPanel(screen, layoutPanel(shell, panel), shell.panel?.focus ?? 0, languageOf(shell));
  if (shell.pointer) drawMouseCursor(screen, shell.pointer);
  return screen;
}

function drawTable(screen: TextScreen, shell: Shell): void {
  const { table, source } = shell.sitting.session;
  const view = viewOf(shell);
  if (source && shell.options.drag && shell.drag?.isLifted) {
    drawDragged(screen, view, table, source, shell.drag);
    return;
  }
  drawCards(screen, shell, view);
  if (shell.hint) drawHint(screen, view, table, shell.hint);
  if (source) drawmarker(screen, view.cellOf(table, source));
  // The original has only the arrow, and so has a plain mouse. On a phone it is too small to see.
  if (source && (shell.isPileChosen || shell.options.repick)) tint(screen, view, table, source);
  const pointedAt = shell.spotlight ?? shell.cursor;
  if (pointedAt) {
    const { row, column } = view.cellOf(table, pointedAt);
    for (let across = 0; across < CARD_COLUMNS; across++)
      drawMouseCursor(screen, { row, column: column + across });
  }
}

/** As in the listing, the cards are laid out again only after a move, not for a pick or the pointer. */
function drawCards(screen: TextScreen, shell: Shell, view: Game): void {
  const { session } = shell.sitting;
  const state = [session.history[session.position - 1] ?? session, shell.options.fan];
  if (shell.laidOut?.state.every((part, index) => part === state[index])) {
    screen.bytes.set(shell.laidOut.bytes);
    return;
  }
  view.draw(screen, session.table);
  shell.laidOut = { state, bytes: screen.bytes.slice() };
}

/** The top left cell of the dragged cards. */
export function draggedCorner(view: Game, table: Table, source: Place, { grabbed, at }: Drag): Cell {
  const { row, column } = view.cellOf(table, source);
  return { row: row + at.row - grabbed.row, column: column + at.column - grabbed.column };
}

function drawDragged(screen: TextScreen, view: Game, table: Table, source: Place, drag: Drag): void {
  const rest = copyTable(table);
  rest.ptrs[source.stack] = source.index - 1;
  view.draw(screen, rest);
  const { row, column } = draggedCorner(view, table, source, drag);
  for (const [down, card] of cardsOf(table, source.stack)
    .slice(source.index - 1)
    .entries()) {
    drawcard(screen, card, row + down, column, view.deck);
  }
}

/** Colours a card and all on top of it, and returns its top left cell. */
function tint(screen: TextScreen, view: Game, table: Table, place: Place): Cell {
  const corner = view.cellOf(table, place);
  const height = cardRows(screen.rows) + table.ptrs[place.stack] - place.index;
  for (let row = corner.row; row < corner.row + height; row++) {
    recolor(screen, { row, column: corner.column }, CARD_COLUMNS, (attribute) =>
      paperOf(attribute) === WHITE || place.index === 0 || row === corner.row
        ? (CYAN << 4) | inkOf(attribute)
        : attribute,
    );
  }
  return corner;
}

/** » marks what to click first and « the receiver. Both cards are tinted too. */
function drawHint(screen: TextScreen, view: Game, table: Table, move: Move): void {
  const [source, receiver] = placesToClick(view, table, move).map((place) =>
    tint(screen, view, table, place),
  );
  drawmarker(screen, source, '»');
  if (!receiver) return;
  // Neighbouring columns share the gap between them, so the two signs take different rows.
  const row = receiver.row + (receiver.row + 1 === source.row ? 2 : 1);
  drawmarker(screen, { row, column: receiver.column + CARD_COLUMNS + 1 }, '«');
}
