// What follows a move, whoever made it.

import { comfortMoves } from '../../session/play/comforts.ts';
import { describeMove } from '../../session/play/describe.ts';
import { isUntouched, play } from '../../session/play/session.ts';
import { statusOf, stockOf } from '../../table/game.ts';
import { say } from '../../words/phrase.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { animate, cascade, catchingUp } from './animation.ts';
import { enterPosition, save, showUnasked, sound, tell } from './effects.ts';
import { countAttempt, keepUndoneMoves } from './keeping.ts';
import { warnIfLost } from './search.ts';

/** More than these automatic moves would bury the player's own in speech. */
const MOST_MOVES_SPOKEN = 6;

/** Follows up the moves from position `start` on. Those from `shownFrom` on are shown one by one. */
export function endMove(shell: Shell, start: number, shownFrom = start + 1): void {
  const session = sessionOf(shell);
  const { game, table, history, position } = session;
  const { move } = history[start];
  const status = statusOf(game, table);
  const wasSeeking = shell.position.awaited === 'deal';
  enterPosition(shell);
  shell.game.hasPlayedHere = true;
  if (wasSeeking) tell(shell, say('seekingStopped'));
  for (const played of history.slice(start, start + MOST_MOVES_SPOKEN)) {
    shell.host.announce(describeMove(game, played));
  }
  if (!isUntouched(session)) {
    shell.game.previous = undefined;
    const hasCounted = countAttempt(shell, status === 'won' ? 'won' : 'open');
    shell.position.isWonAgain = status === 'won' && !hasCounted;
  }
  save(shell);
  const stock = stockOf(game, move);
  const isTurn = move.from === move.to || stock;
  // An animated win plays its tune with the cascade.
  if (status === 'won' && !shell.host.animates()) sound(shell, 'win');
  else sound(shell, isTurn ? 'turn' : 'move');
  if (position > shownFrom) animate(shell, () => catchingUp(shell, shownFrom));
  if (status === 'won') {
    shell.host.announce(say('youWon'));
    shell.position.isWinNew = true;
    animate(shell, cascade);
  } else if (status === 'lost') {
    showUnasked(shell, { kind: 'lost', reason: say('noMoves') });
  } else {
    if (stock && table.ptrs[stock] === 0 && game.hasPassLeft?.(table) === false) tell(shell, say('lastPass'));
    if (shell.app.options.warnWhenLost) warnIfLost(shell);
  }
}

/** Lets the comforts move with no move of the player's before: on a new deal, or when switched on. */
export function playComfortsNow(shell: Shell): void {
  const session = sessionOf(shell);
  const start = session.position;
  const moves = comfortMoves(session, shell.app.options);
  if (moves.length === 0) return;
  const { animations, note } = shell.position;
  const kept = keepUndoneMoves(shell, true);
  for (const move of moves) play(session, move, true);
  endMove(shell, start, start);
  shell.position.animations.unshift(...animations.filter(({ takesClick }) => takesClick));
  shell.position.note = kept ?? note;
}
