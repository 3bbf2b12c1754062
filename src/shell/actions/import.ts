import { decodeText } from '../../input/decode.ts';
import type { Line } from '../../input/text.ts';
import { goTo, isUntouched, openSession, play } from '../../session/play/session.ts';
import { writeSetup } from '../../session/play/setup.ts';
import { isBackup, readBackup } from '../../session/storage/backup.ts';
import { isProgram, readPasted } from '../../session/text/pasted.ts';
import type { Post } from '../../session/text/post.ts';
import { openPosted } from '../../session/text/posted.ts';
import { playPosted } from '../../session/text/posted-moves.ts';
import { requestFrom } from '../../session/text/request.ts';
import { say } from '../../words/phrase.ts';
import { sessionOf, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { readClock } from './clock.ts';
import { showPanel, tell } from './effects.ts';
import { countAttempt, keepUndoneMoves } from './keeping.ts';
import {
  openPostedRequest,
  openRequest,
  type Report,
  report,
  reportingBadInput,
  speakAsAsked,
} from './links.ts';
import { endMove } from './moves.ts';
import { followOptions, toggleSupermoves } from './settings.ts';

/** A post that names its deal or its board is a game of its own. It gets the present rules, if it is for this game. */
function openPost(shell: Shell, post: Post, lines: readonly Line[]): void {
  const advice = post.moves.length > 1 ? say('recordOpened') : undefined;
  if (!post.deal && !post.board) {
    report(shell, enterMoves(shell, post.moves), advice);
    return;
  }
  const setup = setupOf(shell);
  const rules = setup.game === post.game && !post.board ? writeSetup({ ...setup, board: null }) : [];
  const request = { ...requestFrom(rules.filter(([name]) => name !== 'deal')), moves: lines };
  const { session, notes } = openPosted(request, true);
  openRequest(shell, {}, session);
  const { note } = shell.position;
  report(shell, { readings: notes, remarks: note ? [note] : [] }, advice);
}

/** Returns what to tell the player. Throws an InputError, and changes nothing, if a move is refused. */
export function enterMoves(shell: Shell, words: readonly Line[], automoves = false): Report {
  if (words.length === 0) return { readings: [], remarks: [] };
  readClock(shell);
  // A solution starts at the deal, whatever comforts have played since.
  const isFresh = isUntouched(sessionOf(shell));
  const from = isFresh ? openSession(setupOf(shell)) : sessionOf(shell);
  const { session: played, notes } = playPosted(from, words, {
    automoves,
    isPasted: shell.vault !== null,
  });
  const start = from.position;
  if (played.game.setup.supermoves !== setupOf(shell).supermoves) toggleSupermoves(shell);
  const kept = keepUndoneMoves(shell, true);
  const session = sessionOf(shell);
  goTo(session, start);
  for (const { move, automatic } of played.history.slice(start)) play(session, move, automatic);
  // Moves from elsewhere are not the player's own result.
  const wasCounted = countAttempt(shell, 'helped');
  shell.game.panel = undefined;
  shell.game.demonstration = undefined;
  endMove(shell, session.position - 1);
  // The player may want to step through the list, and a dialog would take those keys.
  shell.position.isWinNew = false;
  const remarks = wasCounted ? [say('pastedUncounted')] : [];
  if (kept) remarks.push(kept);
  return { readings: notes, remarks };
}

function importAll(shell: Shell, text: string): void {
  const { vault, host, game } = shell;
  if (!vault) return;
  const { games, isStored } = readBackup(vault, text, host.uniqueId);
  game.carried = undefined;
  followOptions(shell);
  showPanel(shell, {
    kind: 'message',
    title: 'storage',
    text: [isStored ? say('imported', games) : say('importUnsaved')],
  });
}

/** Opens a record, a link, a board, a backup or a BASIC program, or plays a list of moves. */
export function openText(shell: Shell, text: string): void {
  reportingBadInput(shell, () => {
    if (isBackup(text)) {
      importAll(shell, text);
      return;
    }
    if (isProgram(text) && shell.host.openProgram(text)) return;
    const pasted = readPasted(text);
    if (pasted.kind === 'post') openPost(shell, pasted.post, pasted.lines);
    else if (pasted.kind === 'view') shell.host.followLink(pasted.fragment);
    else if (pasted.kind === 'choice') showPanel(shell, { kind: 'whichBoard', readings: pasted.readings });
    else openPostedRequest(shell, pasted.request);
    if (pasted.kind === 'link') speakAsAsked(shell, pasted.language);
    if (pasted.kind === 'record') tell(shell, say('recordOpened'));
  });
}

export function openBytes(shell: Shell, bytes: Uint8Array): void {
  reportingBadInput(shell, () => openText(shell, decodeText(bytes)));
}
