// What each gesture does. A card moves only by one that ends on its receiver, or by a comfort that was asked for.
import type { Cell } from '../../pc/screen.ts';
import { obviousMove, quickMove } from '../../session/play/aim.ts';
import { roleOf } from '../../table/game.ts';
import { type Place, samePlace } from '../../table/stacks.ts';
import { hotspotAt } from '../../tui/widgets.ts';
import { act, choose } from '../actions/play.ts';
import type { Click, Gesture, PointerSample, Scene } from '../model/gestures.ts';
import { canDrag, layoutOf, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { barSpots } from '../view/menu-bar.ts';
import { statusLayout } from '../view/status-line.ts';
import { carry, drop, lift, putBack } from './dragging.ts';
import { interrupt } from './interrupt.ts';
import { hoverPanel, pressPanel } from './panel.ts';
import { isOnBar, placeMeant } from './reach.ts';

/** A finger always waits, since it may be the first of a pinch. The book's mouse acts as its button goes down. */
function sceneAt(shell: Shell, { cell, isFinger }: PointerSample): Scene {
  const { app, game, position } = shell;
  const mayDrag = cell !== null && canDrag(shell) && !game.panel && !isOnBar(shell, cell);
  return {
    stage: [app.view, game, game.panel, layoutOf(shell)],
    cards: [position, position.animations.some(({ takesClick }) => takesClick)],
    waits: mayDrag || (cell !== null && isFinger),
  };
}

/** It changes nothing that shows. `perform` does that. */
export function recognise(shell: Shell, sample: PointerSample): Gesture | null {
  return shell.app.gestures.take(sample, sceneAt(shell, sample));
}

export function perform(shell: Shell, gesture: Gesture): void {
  switch (gesture.kind) {
    case 'click':
    case 'doubleClick':
      click(shell, gesture);
      break;
    case 'lift':
      lift(shell, gesture);
      break;
    case 'drag':
      carry(shell, gesture);
      break;
    case 'drop':
      drop(shell, gesture);
      break;
    case 'cancel':
      interrupt(shell);
      putBack(shell);
      break;
  }
}

/** A mouse's click, for a host that has no pointer. */
export function clickOn(shell: Shell, cell: Cell): void {
  perform(shell, { kind: 'click', cell, isFinger: false });
}

export function hover(shell: Shell, cell: Cell | null): void {
  shell.app.pointer = cell;
  if (cell && shell.game.panel) hoverPanel(shell, shell.game.panel, cell);
}

function click(shell: Shell, gesture: Click): void {
  const { cell, isFinger } = gesture;
  if (!cell) return;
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
    clickTable(shell, placeMeant(shell, cell, isFinger), gesture);
  }
}

/** Returns whether the second click of two has done all that it should. */
function takeAsDouble(shell: Shell, place: Place): boolean {
  const { game, table, source, position } = sessionOf(shell);
  const { doubleClick, oneTap } = shell.app.options;
  const { lastClick } = shell.position;
  // Where the first click has played a card, the second falls on another, which nobody aimed at.
  if (lastClick?.position !== position) return oneTap && roleOf(game, place.stack) !== 'stock';
  const isSameCard = samePlace(lastClick.place, place) && samePlace(source ?? place, place);
  const move =
    doubleClick && isSameCard && game.movable(table, place.stack) > 0 && quickMove(game, table, place);
  if (move) act(shell, { kind: 'move', move });
  return Boolean(move);
}

function clickTable(shell: Shell, place: Place | null, { kind, isFinger }: Click): void {
  const session = sessionOf(shell);
  const { game, table, source } = session;
  const { oneTap, repick } = shell.app.options;
  if (place && kind === 'doubleClick' && takeAsDouble(shell, place)) return;
  // With a source marked, a click names its receiver or lets go.
  const picks = place !== null && !source && game.click(table, null, place).kind === 'pick';
  const move = oneTap && picks && obviousMove(game, table, place);
  if (move) act(shell, { kind: 'move', move });
  else if (!place && source && (canDrag(shell) || repick)) act(shell, { kind: 'cancel' });
  else choose(shell, place, isFinger ? 'pile' : 'card');
}

/** A press on one of the host's own buttons for the cards. */
export function pressPlace(shell: Shell, place: Place): void {
  const isTop = place.index === sessionOf(shell).table.ptrs[place.stack];
  if (interrupt(shell) !== 'spent') choose(shell, place, isTop ? 'pile' : 'card');
}
