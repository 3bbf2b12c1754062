import { describeMove } from '../../session/play/describe.ts';
import { goTo, isUntouched, nextStep, openingLength, stepStart } from '../../session/play/session.ts';
import { say } from '../../words/phrase.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { sitDown } from './deals.ts';
import { enterPosition, save, sound, tell } from './effects.ts';
import { catchUp, countAttempt } from './keeping.ts';

/** What comforts did to the deal is part of the deal, so nothing goes back past it. */
export function jumpTo(shell: Shell, position: number, restartedFrom?: number): void {
  const session = sessionOf(shell);
  goTo(session, Math.max(position, openingLength(session)));
  enterPosition(shell);
  shell.position.restartedFrom = restartedFrom;
  shell.game.hasPlayedHere = true;
  if (session.position < (shell.game.lostFrom ?? 0)) shell.game.lostFrom = undefined;
  if (session.game.score && !isUntouched(session)) countAttempt(shell, 'open');
  sound(shell, 'turn');
  save(shell);
}

export function hasMoved(shell: Shell): boolean {
  return sessionOf(shell).position > openingLength(sessionOf(shell));
}

export function canUndo(shell: Shell): boolean {
  const isNew = shell.game.previous !== undefined && isUntouched(sessionOf(shell));
  return isNew || hasMoved(shell) || shell.position.restartedFrom !== undefined;
}

export function canRedo(shell: Shell): boolean {
  return sessionOf(shell).position < sessionOf(shell).history.length;
}

export function undo(shell: Shell): void {
  const session = sessionOf(shell);
  const { previous } = shell.game;
  const { restartedFrom } = shell.position;
  if (hasMoved(shell)) {
    jumpTo(shell, stepStart(session, session.position - 1));
    shell.host.announce(say('undid', describeMove(session.game, session.history[session.position])));
    return;
  }
  if (restartedFrom !== undefined) {
    jumpTo(shell, restartedFrom);
  } else if (previous && isUntouched(session)) {
    sitDown(shell, previous);
    catchUp(shell);
  } else {
    tell(shell, say('nothingToUndo'));
    return;
  }
  tell(shell, say('gameIsBack'));
}

function redoTo(shell: Shell, target: number): void {
  const { game, table, history, position } = sessionOf(shell);
  if (target === position) {
    tell(shell, say('nothingToRedo'));
    return;
  }
  jumpTo(shell, target);
  shell.host.announce(game.isWon(table) ? say('youWon') : describeMove(game, history[position]));
}

export function redo(shell: Shell): void {
  redoTo(shell, nextStep(sessionOf(shell)));
}

export function redoAll(shell: Shell): void {
  redoTo(shell, sessionOf(shell).history.length);
}

/** Restarting is undoing everything, so the attempt stays the same. */
export function restart(shell: Shell): void {
  const from = hasMoved(shell) ? sessionOf(shell).position : shell.position.restartedFrom;
  jumpTo(shell, 0, from);
  if (canRedo(shell)) tell(shell, say('restarted'));
}
