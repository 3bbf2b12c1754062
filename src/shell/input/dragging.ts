// A card in the hand.
import { say } from '../../words/phrase.ts';
import { tell } from '../actions/effects.ts';
import { act } from '../actions/play.ts';
import type { Dragging } from '../model/gestures.ts';
import { canDrag, layoutOf, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { interrupt } from './interrupt.ts';
import { cardGrabbed, stackCovered } from './reach.ts';

/** It takes the card under the press, whichever is marked. Where dragging is off, a finger only marks its card. */
export function lift(shell: Shell, gesture: Dragging): void {
  const { game, table, source } = sessionOf(shell);
  const mayTake = canDrag(shell) || (gesture.isFinger && !source);
  if (!mayTake || interrupt(shell) || shell.game.panel) return;
  const place = cardGrabbed(shell, gesture.from, gesture.isFinger);
  const outcome = place && game.click(table, null, place);
  if (outcome?.kind !== 'pick') return;
  shell.game.cursor = undefined;
  act(shell, outcome, place, null);
  if (!canDrag(shell)) return;
  shell.position.drag = { from: gesture.from, at: gesture.at, over: null };
  carry(shell, gesture);
}

export function carry(shell: Shell, { from, at }: Dragging): void {
  const { source } = sessionOf(shell);
  if (shell.position.drag && source)
    shell.position.drag = { from, at, over: stackCovered(shell, source, from, at) };
}

/** A dropped card is out of the hand, whether the stack that it covers most takes it or not. */
export function drop(shell: Shell, gesture: Dragging): void {
  carry(shell, gesture);
  const session = sessionOf(shell);
  const { game, table, source } = session;
  const receiver = shell.position.drag?.over;
  if (source && receiver) {
    shell.position.drag = undefined;
    session.source = null;
    act(shell, game.click(table, source, receiver), receiver, source);
  } else if (source && !canDrag(shell)) {
    const under = layoutOf(shell).hit(table, gesture.at);
    if (under && under.stack !== source.stack) tell(shell, say('dragIsOff'));
  } else {
    putBack(shell);
  }
}

export function putBack(shell: Shell): void {
  if (!shell.position.drag) return;
  shell.position.drag = undefined;
  act(shell, { kind: 'cancel' });
}
