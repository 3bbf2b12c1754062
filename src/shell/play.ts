import type { Cell } from '../pc/screen.ts';
import { fittingParts, playComforts, sendHome } from '../session/comforts.ts';
import { describeMove } from '../session/describe.ts';
import { variantOf } from '../session/games.ts';
import { carryOut } from '../session/session.ts';
import { type Attempt, recordAttempt } from '../session/statistics.ts';
import { cardName } from '../table/decks.ts';
import { isWon, type Outcome, statusOf, stockOf } from '../table/game.ts';
import { cardAt, type Move, type Place } from '../table/stacks.ts';
import { type Phrase, say } from '../words/phrase.ts';
import { warnIfLost } from './advice.ts';
import { animate, cascade, catchingUp } from './animation.ts';
import { secondsPlayed } from './clock.ts';
import { closeButton } from './dialogs.ts';
import { openLost, openWon } from './endings.ts';
import { forgetPosition, openPanel, type Shell, save, sound, tell } from './state.ts';

/** More than these automatic moves would bury the player's own in speech. */
const MOST_MOVES_SPOKEN = 5;

/** How a card was chosen. A finger or a stack's key means the pile; the others mean that very card. */
export type Aim = 'card' | 'pile';

/** A click, tap or key on a place, or with null on bare table. */
export function choose(shell: Shell, place: Place | null, aim: Aim, cell: Cell | null = null): void {
  const { game, table, source, position } = shell.sitting.session;
  if (isWon(game, table)) {
    openWon(shell);
    return;
  }
  shell.lastClick = { cell, place, position, source };
  if (!place) return;
  const pile = aim === 'pile' ? source : null;
  const parts = pile ? fittingParts(game, table, pile, place) : [];
  if (parts.length > 1) {
    askHowMany(shell, parts);
    return;
  }
  shell.isPileChosen = aim === 'pile';
  let outcome = game.click(table, source, place);
  if (parts.length === 1) outcome = { kind: 'move', move: parts[0] };
  else if (pile?.stack === place.stack) outcome = { kind: 'cancel' };
  if (outcome.kind === 'refusal' && shell.options.repick) {
    const afresh = game.click(table, null, place);
    if (afresh.kind !== 'nothing') outcome = afresh;
  }
  act(shell, outcome);
}

/** An empty column takes any part of a run. */
function askHowMany(shell: Shell, parts: readonly Move[]): void {
  const choices = parts.map((move) => [
    {
      label: say(move.count === 1 ? 'oneCard' : 'cards', move.count),
      run: () => act(shell, { kind: 'move', move }),
    },
  ]);
  shell.lastClick = null;
  openPanel(shell, () => ({
    kind: 'dialog',
    title: say('howMany'),
    groups: [...choices, [closeButton('cancel')]],
  }));
}

export function sendSourceHome(shell: Shell): void {
  const { game, table, source } = shell.sitting.session;
  if (source) act(shell, sendHome(game, table, source));
}

function sourceName(shell: Shell): Phrase | null {
  const { game, table, source } = shell.sitting.session;
  return source && cardName(game.deck, cardAt(table, source));
}

/** Carries out an outcome, with its sound and its words. */
export function act(shell: Shell, asked: Outcome): void {
  const { session } = shell.sitting;
  const outcome = carryOut(session, asked);
  if (outcome.kind === 'nothing') return;
  if (outcome.kind === 'move') {
    const start = session.position;
    playComforts(session, shell.options);
    endMove(shell, start);
    return;
  }
  const source = sourceName(shell);
  sound(shell, outcome.kind === 'refusal' ? 'refusal' : 'pick');
  if (outcome.kind === 'refusal') {
    tell(shell, source ? say('refused', outcome.reason, source) : say('sentence', outcome.reason));
  } else if (source) {
    tell(shell, say('picked', source));
  } else {
    shell.note = null;
    shell.host.announce(say('letGone'));
  }
}

export function countAttempt(shell: Shell, result: Attempt['result']): void {
  const { vault, host, sitting } = shell;
  if (!vault || !sitting.attempt) return;
  recordAttempt(vault, sitting.attempt, {
    variant: variantOf(sitting.session.game.setup).name,
    started: host.now(),
    result,
    seconds: secondsPlayed(shell),
    moves: sitting.session.position,
  });
}

/** Follows up a move, which led to position `start`, and the automatic moves after it. */
export function endMove(shell: Shell, start: number): void {
  const { game, table, history, position } = shell.sitting.session;
  const { move } = history[start - 1];
  const status = statusOf(game, table);
  forgetPosition(shell);
  for (const played of history.slice(start - 1, start + MOST_MOVES_SPOKEN)) {
    shell.host.announce(describeMove(game, played));
  }
  countAttempt(shell, status === 'won' ? 'won' : 'open');
  save(shell);
  const isTurn = move.from === move.to || stockOf(game, move);
  sound(shell, status === 'won' && !shell.host.animates() ? 'win' : isTurn ? 'turn' : 'move');
  if (position > start) animate(shell, () => catchingUp(shell, start));
  if (status === 'won') {
    shell.host.announce(say('youWon'));
    animate(shell, cascade);
  } else if (status === 'lost') {
    openLost(shell, say('noMoves'));
  } else {
    warnIfLost(shell);
  }
}
