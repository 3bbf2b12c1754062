import { fittingParts, likeliestCard, sendHome } from '../../session/play/aim.ts';
import { comfortMoves } from '../../session/play/comforts.ts';
import { carryOut, play, whyClosed } from '../../session/play/session.ts';
import { cardName } from '../../table/decks.ts';
import type { Outcome } from '../../table/game.ts';
import { roleOf } from '../../table/game.ts';
import { cardAt, type Move, moveFrom, type Place, samePlace, sourceOf } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { showPanel, sound, tell } from './effects.ts';
import { keepUndoneMoves } from './keeping.ts';
import { endMove } from './moves.ts';

/** How a card was chosen. A finger or a stack's key means the pile; the others mean that very card. */
export type Aim = 'card' | 'pile';

/** A click, tap or key on a place, or with null on bare table. */
export function choose(shell: Shell, place: Place | null, aim: Aim): void {
  const { game, table, source } = sessionOf(shell);
  const { repick, oneTap } = shell.app.options;
  if (game.isWon(table)) showPanel(shell, { kind: 'won' });
  if (!place || game.isWon(table)) return;
  const pile = aim === 'pile' ? source : null;
  const parts = pile ? fittingParts(game, table, pile, place) : [];
  if (parts.length > 1) {
    showPanel(shell, { kind: 'howMany', parts });
    return;
  }
  shell.position.isPileChosen = aim === 'pile';
  // An empty column takes any part, so a shorter one than is marked says nothing of what was meant.
  const isCutShort =
    pile !== null &&
    place.index === 0 &&
    parts.length === 1 &&
    parts[0].count < moveFrom(table, pile, place.stack).count &&
    roleOf(game, place.stack) === 'column';
  const meant = pile && !isCutShort ? likeliestCard(game, table, pile, place) : source;
  let outcome = game.click(table, meant, place);
  if (parts.length === 1 && !isCutShort) outcome = { kind: 'move', move: parts[0] };
  else if (pile?.stack === place.stack) outcome = { kind: 'cancel' };
  if (
    outcome.kind === 'refusal' &&
    !outcome.remedy &&
    (repick || oneTap) &&
    roleOf(game, place.stack) !== 'foundation'
  ) {
    const afresh = game.click(table, null, place);
    if (afresh.kind !== 'nothing') outcome = afresh;
  }
  act(shell, outcome, place, meant);
}

/** A move that was made on another screen. */
export function playMove(shell: Shell, move: Move): void {
  act(shell, { kind: 'move', move });
}

export function sendSourceHome(shell: Shell): void {
  const { game, table, source } = sessionOf(shell);
  if (source) act(shell, sendHome(game, table, source));
}

/** Carries out what a click on `place` asked for, with its sound and its words. */
export function act(
  shell: Shell,
  asked: Outcome,
  place: Place | null = null,
  source = sessionOf(shell).source,
): void {
  const session = sessionOf(shell);
  const { position } = session;
  const kept = asked.kind === 'move' && !whyClosed(session) && keepUndoneMoves(shell);
  const outcome = carryOut(session, asked);
  if (outcome.kind === 'move') {
    for (const move of comfortMoves(session, shell.app.options)) play(session, move, true);
    endMove(shell, position);
    if (kept) tell(shell, kept);
  } else if (outcome.kind !== 'nothing') {
    sound(shell, outcome.kind === 'refusal' ? 'refusal' : 'pick');
    explain(shell, outcome);
    if (outcome.kind === 'pick' && !isHinted(shell)) shell.position.hint = undefined;
    if (outcome.kind === 'refusal' && outcome.remedy && source && place) {
      shell.position.supermove = { source, receiver: place };
    }
  }
  shell.position.lastClick = { position, source, place };
}

/** Whether the source is the card that a hint points at. */
function isHinted(shell: Shell): boolean {
  const { table, source } = sessionOf(shell);
  const { hint, isPileChosen } = shell.position;
  return (
    hint !== undefined &&
    hint.from === source?.stack &&
    (isPileChosen || samePlace(source, sourceOf(table, hint)))
  );
}

function explain(shell: Shell, outcome: Outcome): void {
  const { game, table, source } = sessionOf(shell);
  const name = source && cardName(game.deck, cardAt(table, source));
  if (outcome.kind === 'refusal') {
    const { reason, remedy } = outcome;
    if (remedy) tell(shell, say('supermovesAllow', reason));
    else tell(shell, name ? say('refused', reason, name) : say('sentence', reason));
  } else if (name) {
    tell(shell, say('picked', name));
  } else {
    shell.position.note = undefined;
    shell.position.supermove = undefined;
    shell.host.announce(say('letGone'));
  }
}
