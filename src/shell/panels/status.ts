import { dayOf } from '../../session/storage/attempts.ts';
import { statusOf } from '../../table/game.ts';
import type { Item } from '../../tui/widgets.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { hasMoved } from '../actions/history.ts';
import { carriedScore } from '../actions/statistics.ts';
import type { CommandId } from '../commands/table.ts';
import { clockText, dealName, inWords, scoreNow, secondsPlayed, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonsFor } from './items.ts';

/** What the status line says, and the commands that it offers after that. */
export function statusContent(shell: Shell): { message: Phrase | null; commands: CommandId[] } {
  const { note } = shell.position;
  if (shell.host.isLoading()) return { message: say('loading'), commands: [] };
  if (note) return { message: note, commands: ['acceptSupermoves'] };
  const { game, table } = sessionOf(shell);
  const status = statusOf(game, table);
  if (status === 'won') return { message: say('youWon'), commands: ['newDeal'] };
  if (status === 'lost') return { message: say('noMoves'), commands: ['undo', 'newDeal'] };
  if (shell.game.lostFrom !== undefined) return { message: say('cannotBeWon'), commands: ['undo'] };
  return hasMoved(shell)
    ? { message: null, commands: ['helpMenu', 'undo', 'hint'] }
    : { message: say('welcome'), commands: ['helpMenu'] };
}

interface Counters {
  readonly deal: string;
  readonly moves: string;
  /** Null where none is kept. */
  readonly score: string | null;
  readonly clock: string;
}

export function countersOf(shell: Shell): Counters {
  const { game, position } = sessionOf(shell);
  const score = scoreNow(shell);
  return {
    deal: inWords(
      shell,
      dayOf(shell.game.sitting.attempt) ? say('daily', game.setup.deal) : dealName(game.setup),
    ),
    moves: inWords(shell, say('moves', position)),
    score: score === null ? null : inWords(shell, say('score', score + carriedScore(shell))),
    clock: clockText(secondsPlayed(shell)),
  };
}

/** The counters in full, and then shorter and shorter. */
export function counterTexts(shell: Shell): string[] {
  const { game, position } = sessionOf(shell);
  const { deal, moves, score, clock } = countersOf(shell);
  const tally = `${deal}  ${moves}`;
  const brief = `${game.setup.board === null ? `#${game.setup.deal}` : '-'} · ${position}`;
  if (score === null) return [`${tally}  ${clock}`, tally, brief];
  return [`${tally}  ${score}  ${clock}`, `${brief}  ${score}  ${clock}`, `${score}  ${clock}`, score];
}

/** The buttons that a touch screen keeps near the thumb. They are always the same, so none moves under a finger. */
export function handyItems(shell: Shell): Item[] {
  return buttonsFor(shell, 'undo', 'redo', 'hint', 'newDeal', 'allMenus');
}

/** What is offered beside them for the moment. */
export function offeredItems(shell: Shell): Item[] {
  return buttonsFor(shell, 'acceptSupermoves');
}
