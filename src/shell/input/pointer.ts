import type { Cell } from '../../pc/screen.ts';
import { obviousMove, quickMove } from '../../session/play/aim.ts';
import { type Place, samePlace } from '../../table/stacks.ts';
import { hotspotAt } from '../../tui/widgets.ts';
import { say } from '../../words/phrase.ts';
import { tell } from '../actions/effects.ts';
import { type Aim, act, choose } from '../actions/play.ts';
import { layoutOf, sessionOf } from '../model/read.ts';
import type { Drag, Shell } from '../model/state.ts';
import { barSpots } from '../view/menu-bar.ts';
import { statusLayout } from '../view/status-line.ts';
import { canDrag } from '../view/table.ts';
import { interrupt, unlessBounced } from './interrupt.ts';

import { hoverPanel, pressPanel } from './panel.ts';
import { columnAbove, placeDroppedOn, placeTapped } from './reach.ts';

/** As in Windows. */
export const DOUBLE_CLICK_MILLISECONDS = 500;

/** Any mouse button aims at a card, and a finger at a pile. `isSecond`: it follows the last press closely. */
export function press(shell: Shell, cell: Cell, aim: Aim = 'card', isSecond = false): void {
  unlessBounced(shell, isSecond, () => {
    const ended = interrupt(shell);
    const { game, host } = shell;
    game.cursor = undefined;
    if (ended === 'spent') return;
    if (game.panel && host.isTouch()) {
      game.panel = undefined;
    } else if (game.panel) {
      pressPanel(shell, game.panel, cell);
    } else if (isOnBar(shell, cell)) {
      const spots = [...barSpots(shell), ...statusLayout(shell).spots];
      spots[hotspotAt(spots, cell)]?.item.run();
    } else if (!ended) {
      pressTable(shell, cell, aim);
    }
  });
}

function isOnBar(shell: Shell, { row }: Cell): boolean {
  const { rows, columns } = layoutOf(shell).mode;
  return row === 1 || row === rows || (columns < 80 && row === rows - 1);
}

function pressTable(shell: Shell, cell: Cell, aim: Aim): void {
  const session = sessionOf(shell);
  const { game, table, source } = session;
  const { lastPick } = shell.position;
  const now = shell.host.now();
  const exact = aim === 'pile' ? placeTapped(shell, cell) : layoutOf(shell).hit(table, cell);
  const place = exact ?? (source && (aim === 'pile' || canDrag(shell)) ? columnAbove(shell, cell) : null);
  const isOnSource = source !== null && samePlace(place, source);
  const isDouble =
    lastPick && samePlace(place, lastPick.place) && now - lastPick.time <= DOUBLE_CLICK_MILLISECONDS;
  const move = shell.app.options.doubleClick && isDouble && quickMove(game, table, lastPick.place);
  const letsGo = isOnSource && canDrag(shell);
  const wasReceiver = source !== null && !isOnSource;
  if (move) {
    act(shell, { kind: 'move', move });
    return;
  }
  if (!letsGo) choose(shell, place, aim);
  const isHeld = samePlace(place, session.source);
  if (place && (isHeld || isOnSource)) shell.position.lastPick = { place, time: now };
  if (place && isHeld)
    shell.position.drag = { grabbed: cell, at: cell, isLifted: false, letsGo, wasReceiver };
}

/** A press on one of the host's own buttons for the cards. */
export function pressPlace(shell: Shell, place: Place, aim?: Aim): void {
  const isTop = place.index === sessionOf(shell).table.ptrs[place.stack];
  if (interrupt(shell) !== 'spent') choose(shell, place, aim ?? (isTop ? 'pile' : 'card'));
}

export function hover(shell: Shell, cell: Cell): void {
  const { drag } = shell.position;
  if (shell.game.panel) hoverPanel(shell, shell.game.panel, cell);
  if (!drag) return;
  drag.at = cell;
  drag.isLifted ||= Math.abs(cell.row - drag.grabbed.row) + Math.abs(cell.column - drag.grabbed.column) > 1;
}

export function release(shell: Shell): void {
  const { drag } = shell.position;
  const { game, table, source } = sessionOf(shell);
  shell.position.drag = undefined;
  if (!drag || !source) return;
  if (drag.isLifted && canDrag(shell)) {
    drop(shell, source, drag);
    return;
  }
  if (drag.isLifted) {
    const under = layoutOf(shell).hit(table, drag.at);
    if (under && under.stack !== source.stack) tell(shell, say('dragIsOff'));
    return;
  }
  const move = shell.app.options.oneTap && !drag.wasReceiver && obviousMove(game, table, source);
  if (move) {
    act(shell, { kind: 'move', move });
    shell.app.hasJustChanged = true;
  } else if (drag.letsGo) {
    choose(shell, source, 'card');
  }
}

/** The pointer has gone without a release, or a second finger has come. A card in the hand goes back. */
export function abandon(shell: Shell): void {
  const wasLifted = shell.position.drag?.isLifted && canDrag(shell);
  shell.position.drag = undefined;
  if (wasLifted) act(shell, { kind: 'cancel' });
}

/** A dropped card is out of the hand, whether the receiver takes it or not. */
function drop(shell: Shell, source: Place, drag: Drag): void {
  const session = sessionOf(shell);
  const receiver = placeDroppedOn(shell, source, drag);
  const outcome = receiver
    ? session.game.click(session.table, source, receiver)
    : ({ kind: 'cancel' } as const);
  session.source = null;
  shell.position.lastPick = undefined;
  act(shell, outcome, receiver, source);
}
