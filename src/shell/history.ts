import { describeMove } from '../session/describe.ts';
import { goTo, nextStep, stepStart } from '../session/session.ts';
import { isWon } from '../table/game.ts';
import { say } from '../words/phrase.ts';
import { forgetPosition, type Shell, save, sound, tell } from './state.ts';

export function jumpTo(shell: Shell, position: number): void {
  goTo(shell.sitting.session, position);
  forgetPosition(shell);
  shell.hasWarned = false;
  sound(shell, 'turn');
  save(shell);
}

export function undo(shell: Shell): void {
  const { session } = shell.sitting;
  if (session.position === 0) {
    tell(shell, say('nothingToUndo'));
    return;
  }
  jumpTo(shell, stepStart(session, session.position - 1));
  shell.host.announce(say('undid', describeMove(session.game, session.history[session.position])));
}

function redoTo(shell: Shell, target: number): void {
  const { game, table, history, position } = shell.sitting.session;
  if (target === position) {
    tell(shell, say('nothingToRedo'));
    return;
  }
  jumpTo(shell, target);
  shell.host.announce(isWon(game, table) ? say('youWon') : describeMove(game, history[position]));
}

export function redo(shell: Shell): void {
  redoTo(shell, nextStep(shell.sitting.session));
}

export function redoAll(shell: Shell): void {
  redoTo(shell, shell.sitting.session.history.length);
}

/** Restarting is undoing everything, so it can be undone and the attempt stays the same. */
export function restart(shell: Shell): void {
  jumpTo(shell, 0);
  if (shell.sitting.session.history.length > 0) tell(shell, say('restarted'));
}
