import { InputError } from '../input/error.ts';
import type { Line } from '../input/text.ts';
import type { VideoMemory } from '../pc/screen.ts';
import { screenText } from '../pc/screen-text.ts';
import { withSupermoves } from '../session/games.ts';
import { readLink, writeLink } from '../session/link.ts';
import { playMoves, readHistory, writeHistory } from '../session/move-list.ts';
import { readPasted } from '../session/pasted.ts';
import { writeRecord } from '../session/record.ts';
import { linesOf, type RequestText, readClicks, sessionFrom } from '../session/request.ts';
import { clickCell, openSession, type Session, writeMoves } from '../session/session.ts';
import { say } from '../words/phrase.ts';
import { startGame } from './deals.ts';
import { openMessage } from './dialogs.ts';
import { drawShell } from './draw.ts';
import { act, countAttempt, endMove } from './play.ts';
import { type Shell, tell } from './state.ts';
import type { Item } from './widgets.ts';

/** Runs something that reads the player's text. If the text is bad, a dialog says why. */
export function reportingBadInput(shell: Shell, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    openMessage(shell, 'notOpened', [error.phrase, say('nothingChanged')]);
  }
}

/** A link's clicks reach only the table, so that a link cannot work the menus. */
function openRequest(shell: Shell, request: RequestText): void {
  const hasDeal = request.deal ?? request.board ?? request.moves ?? request.clicks;
  const asked = sessionFrom(hasDeal ? request : { ...request, deal: linesOf(String(shell.host.askDeal())) });
  const { game } = asked;
  for (const cell of readClicks(request.clicks ?? [], game.setup.lines)) clickCell(asked, cell);
  const setup = { ...game.setup, lines: 25 } as const;
  const isFresh = asked.position === 0 && !request.supermoves;
  if (isFresh) startGame(shell, openSession(withSupermoves(setup, shell.options.supermoves)));
  else if (game.setup.lines === setup.lines) startGame(shell, asked);
  else startGame(shell, readHistory(setup, writeHistory(asked), asked.position));
  if (asked.source) act(shell, { kind: 'pick', source: asked.source });
  if (game.setup.lines !== setup.lines) tell(shell, say('only25Lines'));
}

export function openLink(shell: Shell, fragment: string): void {
  reportingBadInput(shell, () => openRequest(shell, readLink(fragment)));
}

/** Throws an InputError, and changes nothing, if a move is refused. */
export function enterMoves(shell: Shell, moves: readonly Line[]): void {
  const { sitting } = shell;
  if (moves.length === 0) return;
  playMoves(sitting.session, moves);
  // Moves from elsewhere are not the player's own result.
  countAttempt(shell, 'helped');
  shell.panel = null;
  shell.demonstration = null;
  endMove(shell, sitting.session.position);
}

/** Opens a record, a link or a board, or plays a list of moves. */
export function openText(shell: Shell, text: string): void {
  reportingBadInput(shell, () => {
    const pasted = readPasted(text);
    if (pasted.kind === 'moves') enterMoves(shell, pasted.moves);
    else openRequest(shell, pasted.request);
    if (pasted.kind === 'record') tell(shell, say('recordOpened'));
  });
}

function fileName({ game }: Session): string {
  const { setup } = game;
  return `solit-${setup.game}-${setup.board === null ? setup.deal : 'board'}`;
}

export function fileItems(shell: Shell): Item[][] {
  const { host } = shell;
  const { session } = shell.sitting;
  const { game, table } = session;
  const name = fileName(session);
  const { writeBoard } = game;
  const picture = (): VideoMemory => drawShell({ ...shell, pointer: null, cursor: null });
  return [
    [
      { label: say('more', say('openFile')), run: host.openFile },
      { label: say('paste'), shortcut: 'Ctrl+V', run: host.paste },
      { label: say('saveRecord'), run: () => host.saveText(`${name}.txt`, writeRecord(session)) },
    ],
    [
      { label: say('linkToDeal'), run: () => host.copyLink(writeLink(game.setup)) },
      { label: say('linkToPosition'), run: () => host.copyLink(writeLink(game.setup, writeMoves(session))) },
      { label: say('copyMoves'), run: () => host.copy(writeMoves(session)) },
      ...(writeBoard ? [{ label: say('copyBoard'), run: () => host.copy(writeBoard(table)) }] : []),
    ],
    [
      { label: say('savePng'), run: () => host.savePicture(`${name}.png`, picture()) },
      { label: say('saveText'), run: () => host.saveText(`${name}-screen.txt`, screenText(picture())) },
    ],
  ];
}
