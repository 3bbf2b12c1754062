// No single key, tap, link or tab destroys moves that the player made.

import { DEFAULT_SETUP } from '../../session/play/games.ts';
import { copySession, goTo, hasWon, openingLength, stepStart } from '../../session/play/session.ts';
import { type Attempt, dayOf, recordAttempt } from '../../session/storage/attempts.ts';
import { newerSitting } from '../../session/storage/saves.ts';
import { deleteGames, unfinishedGames } from '../../session/storage/shelf.ts';
import { ownLedger } from '../../session/storage/statistics.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { currentVariant, scoreNow, secondsPlayed, sessionOf, setupOf } from '../model/read.ts';
import { freshDealState, type Shell } from '../model/state.ts';
import { readClock } from './clock.ts';
import { enterPosition, save, showPanel, tell } from './effects.ts';

/** To take back this few steps and play on is a change of mind, and leaves no game behind. */
const STEPS_THAT_MAY_GO = 3;

/**
 * Call it before a move: the moves that redo would make stay as an unfinished game.
 * `keepsFew` is for moves that the player does not make one by one. Returns what to tell the player.
 */
export function keepUndoneMoves(shell: Shell, keepsFew = false): Phrase | null {
  const { sitting } = shell.game;
  const { session } = sitting;
  const steps = session.history.slice(session.position).filter(({ automatic }) => !automatic).length;
  const isRestarted = session.position <= openingLength(session);
  if (!shell.vault || steps <= (keepsFew || isRestarted ? 0 : STEPS_THAT_MAY_GO)) return null;
  sitting.session = copySession(session);
  goTo(sitting.session, session.history.length);
  // A won game is not listed, so it waits one step before its win.
  if (hasWon(sitting.session)) goTo(sitting.session, stepStart(session, session.history.length - 1));
  shell.position.restartedFrom = undefined;
  save(shell);
  sitting.session = session;
  sitting.id = shell.host.uniqueId();
  sitting.savedProgress = null;
  return say('undoneShelved');
}

export function showUnfinished(shell: Shell): void {
  const { vault, game } = shell;
  const saves = vault ? unfinishedGames(vault, game.sitting.id) : [];
  showPanel(shell, { kind: 'unfinished', saves, page: 0, marked: null });
}

export function deleteUnfinished(shell: Shell, ids: ReadonlySet<string>): void {
  const { vault, game } = shell;
  if (vault) deleteGames(vault, ids, game.sitting.id);
  if (game.previous && ids.has(game.previous.id)) game.previous = undefined;
  showUnfinished(shell);
}

/** Takes over what another tab has done to this game. Returns whether it had done anything. */
export function catchUp(shell: Shell): boolean {
  const newer = shell.vault && newerSitting(shell.vault, shell.game.sitting);
  if (!newer) return false;
  readClock(shell);
  shell.game = freshDealState(newer);
  enterPosition(shell);
  tell(shell, say('caughtUp'));
  return true;
}

/** Returns whether the attempt still counted until now. */
export function countAttempt(shell: Shell, result: Attempt['result']): boolean {
  const { vault, host } = shell;
  const { attempt } = shell.game.sitting;
  if (!vault || !attempt) return false;
  const isDaily = dayOf(attempt) !== undefined;
  const { draw, scoring, timed } = isDaily ? DEFAULT_SETUP : setupOf(shell);
  return recordAttempt(vault, attempt, {
    variant: currentVariant(shell).name,
    draw,
    scoring,
    timed,
    ...(isDaily && { isDaily }),
    // A clock that was set back must not date it among those that are summed up already.
    started: Math.max(host.now(), ownLedger(vault, () => '').upTo + 1),
    result,
    seconds: secondsPlayed(shell),
    moves: sessionOf(shell).position,
    score: isDaily ? null : scoreNow(shell),
    origin: null,
  });
}
