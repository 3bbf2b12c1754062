import type { Cell } from '../pc/screen.ts';
import { quickMove } from '../session/comforts.ts';
import { CARD_COLUMNS, cardRows } from '../table/drawcard.ts';
import type { Game } from '../table/game.ts';
import { cardAt, type Place, samePlace, type Table, topPlace } from '../table/stacks.ts';
import { say } from '../words/phrase.ts';
import { draggedCorner } from './draw.ts';
import { interrupt } from './interrupt.ts';
import { barSpots } from './menu-bar.ts';
import { hoverPanel, pressPanel } from './panel-input.ts';
import { type Aim, act, choose } from './play.ts';
import { type Shell, tell, viewOf } from './state.ts';
import { statusLayout } from './status-line.ts';
import { hotspotAt } from './widgets.ts';

const DOUBLE_CLICK_MILLISECONDS = 400;

/** Where a finger that missed probably meant: rows and columns off, nearest first. */
const NEAR_MISSES = [
  [0, 0],
  [0, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
  [-2, 0],
  [-3, 0],
];

function hitNear(view: Game, table: Table, { row, column }: Cell): Place | null {
  for (const [down, across] of NEAR_MISSES) {
    const place = view.hit(table, { row: row + down, column: column + across });
    // A tap on the fanned backs means their pile.
    if (place) return cardAt(table, place) < 0 ? topPlace(table, place.stack) : place;
  }
  return null;
}

/** The felt below a column receives for it. */
function columnAbove(view: Game, table: Table, { row, column }: Cell): Place | null {
  for (let above = row; above > 1; above--) {
    const place = view.hit(table, { row: above, column });
    if (place) return view.stacksOf.column.includes(place.stack) ? place : null;
  }
  return null;
}

/** Any mouse button aims at a card, and a finger at a pile. */
export function press(shell: Shell, cell: Cell, aim: Aim = 'card'): void {
  const isBar = cell.row === 1 || cell.row === shell.sitting.session.game.setup.lines;
  const ended = interrupt(shell);
  shell.cursor = null;
  if (shell.panel) pressPanel(shell, shell.panel.build(), cell);
  else if (ended === 'demonstration') return;
  else if (isBar) {
    const spots = [...barSpots(shell), ...statusLayout(shell).spots];
    spots[hotspotAt(spots, cell)]?.item.run();
  } else if (!ended) pressTable(shell, cell, aim);
}

function pressTable(shell: Shell, cell: Cell, aim: Aim): void {
  const { options, host, lastPick } = shell;
  const { session } = shell.sitting;
  const { game, table, source } = session;
  const view = viewOf(shell);
  const exact = aim === 'pile' ? hitNear(view, table, cell) : view.hit(table, cell);
  const place = exact ?? (source && (aim === 'pile' || options.drag) ? columnAbove(view, table, cell) : null);
  const isOnSource = source !== null && samePlace(place, source);
  const isDouble =
    lastPick && samePlace(place, lastPick.place) && host.now() - lastPick.time < DOUBLE_CLICK_MILLISECONDS;
  const move = options.doubleClick && isOnSource && isDouble && quickMove(game, table, source);
  if (move) act(shell, { kind: 'move', move });
  else if (!(isOnSource && options.drag))
    choose(shell, place, aim, aim === 'card' && !options.fan ? cell : null);
  if (!place || !samePlace(place, session.source)) return;
  shell.lastPick = { place, time: host.now() };
  shell.drag = { grabbed: cell, at: cell, isLifted: false, letsGo: isOnSource && options.drag };
}

export function hover(shell: Shell, cell: Cell): void {
  const { drag, panel } = shell;
  if (panel) hoverPanel(shell, panel.build(), cell);
  if (!drag) return;
  drag.at = cell;
  drag.isLifted ||= Math.abs(cell.row - drag.grabbed.row) + Math.abs(cell.column - drag.grabbed.column) > 1;
}

export function release(shell: Shell): void {
  const { drag } = shell;
  const { game, table, source } = shell.sitting.session;
  shell.drag = null;
  if (!drag || !source) return;
  const view = viewOf(shell);
  const under = view.hit(table, drag.at);
  if (!drag.isLifted || under?.stack === source.stack) {
    if (drag.letsGo) choose(shell, source, 'card');
    return;
  }
  if (!shell.options.drag) {
    if (under) tell(shell, say('dragIsOff'));
    return;
  }
  // Besides the pointer, each corner of the dragged card may find the receiver.
  const { row, column } = draggedCorner(view, table, source, drag);
  const corners = [row, row + cardRows(game.setup.lines) - 1].flatMap((cornerRow) =>
    [column, column + CARD_COLUMNS - 1].map((at) => ({ row: cornerRow, column: at })),
  );
  const touched = [under, ...corners.map((cell) => view.hit(table, cell)), columnAbove(view, table, drag.at)];
  const receiver =
    touched.find((place) => place && game.click(table, source, place).kind === 'move') ?? under;
  act(shell, receiver ? game.click(table, source, receiver) : { kind: 'cancel' });
}
