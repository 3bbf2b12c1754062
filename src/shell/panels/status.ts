import { statusOf } from '../../table/game.ts';
import type { Item } from '../../tui/widgets.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { hasMoved } from '../actions/history.ts';
import { carriedScore } from '../actions/lists.ts';
import type { CommandId } from '../commands/table.ts';
import { clockText, dealName, inWords, lookOf, scoreNow, secondsPlayed, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonsFor } from './items.ts';

/** What the status line says, and the commands that it offers after that. */
export function statusContent(shell: Shell): { message: Phrase | null; commands: CommandId[] } {
  const { note } = shell.position;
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

/** The deal, the moves, the score and the clock: in full, and then shorter and shorter. */
export function counterTexts(shell: Shell): string[] {
  const { game, position } = sessionOf(shell);
  const own = scoreNow(shell);
  const score = own === null ? null : own + carriedScore(shell);
  const clock = clockText(secondsPlayed(shell));
  const tally = `${inWords(shell, dealName(game.setup))}  ${inWords(shell, say('moves', position))}`;
  const brief = `${game.setup.board === null ? `#${game.setup.deal}` : '-'} · ${position}`;
  if (score === null) return [`${tally}  ${clock}`, tally, brief];
  const points = inWords(shell, say('score', score));
  return [`${tally}  ${points}  ${clock}`, `${brief}  ${points}  ${clock}`, `${points}  ${clock}`, points];
}

/** The buttons that a touch screen keeps near the thumb. */
export function handyItems(shell: Shell): Item[] {
  if (shell.position.supermove) return buttonsFor(shell, 'undo', 'acceptSupermoves');
  return buttonsFor(
    shell,
    'undo',
    'hint',
    'newDeal',
    ...(lookOf(shell).layout === 'tall' ? (['allMenus'] as const) : []),
  );
}

/** An upright phone is offered the tall table until it answers. */
export function tallOffer(shell: Shell): Item[] {
  const { host, app } = shell;
  const isDue = host.isTouch() && host.isUpright() && app.options.tall === null && !app.askedLook.layout;
  return isDue ? buttonsFor(shell, 'acceptTall', 'declineTall') : [];
}
