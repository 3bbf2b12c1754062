import { InputError } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import type { Cell } from '../../pc/screen.ts';
import { layoutFor, withSupermoves } from '../../session/play/games.ts';
import {
  clickCell,
  goTo,
  hasWon,
  isUntouched,
  openSession,
  play,
  type Session,
} from '../../session/play/session.ts';
import { readGame, readLook, writeSetup } from '../../session/play/setup.ts';
import { languageOf, readLink } from '../../session/text/link.ts';
import type { Post } from '../../session/text/post.ts';
import {
  linesOf,
  type RequestText,
  readClicks,
  requestFrom,
  sessionFrom,
} from '../../session/text/request.ts';
import type { Outcome } from '../../table/game.ts';
import { type Layout, PLAIN_LOOK } from '../../table/layout.ts';
import type { TableClick } from '../../table/stacks.ts';
import { type LanguageTag, type Phrase, say } from '../../words/phrase.ts';
import type { Readers } from '../model/host.ts';
import { sessionOf, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { readClock } from './clock.ts';
import { sittingFor, startGame, takeSeat } from './deals.ts';
import { showPanel, tell } from './effects.ts';
import { countAttempt, keepUndoneMoves } from './keeping.ts';
import { endMove } from './moves.ts';
import { act } from './play.ts';
import { followLanguage, followOptions, toggleSupermoves } from './settings.ts';

/** Runs something that reads the player's text. If the text is bad, a dialog says why. */
export function reportingBadInput(shell: Shell, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showPanel(shell, { kind: 'message', title: 'notOpened', text: [error.phrase, say('nothingChanged')] });
  }
}

function withDeal(shell: Shell, request: RequestText): RequestText {
  const hasDeal = request.deal ?? request.board ?? request.moves ?? request.clicks;
  return hasDeal ? request : { ...request, deal: linesOf(String(shell.host.askDeal())) };
}

/** A link's clicks reach only the table, so that a link cannot work the menus. Gives the last, and what came of it. */
function clickAll(
  session: Session,
  layout: Layout,
  cells: readonly Cell[],
): { click: TableClick; outcome: Outcome } | null {
  let last = null;
  for (const cell of cells) {
    const { position, source, table } = session;
    const click = { position, source, place: layout.hit(table, cell), cell };
    last = { click, outcome: clickCell(session, layout, cell) };
  }
  return last;
}

function openRequest(shell: Shell, request: RequestText, asked: Session): void {
  const { game } = asked;
  const look = readLook(request);
  const layout = layoutFor(game, { ...PLAIN_LOOK, ...look });
  const last = clickAll(asked, layout, readClicks(request.clicks ?? [], layout.mode));
  // The tall table has no 43 lines, so asking for those asks for the book's table.
  shell.app.askedLook = { ...shell.app.askedLook, ...(look.lines === 43 && { layout: 'book' }), ...look };
  const isFresh = asked.position === 0 && !request.supermoves;
  const session = isFresh ? openSession(withSupermoves(game.setup, shell.app.options.supermoves)) : asked;
  if (!last) {
    startGame(shell, session);
    return;
  }
  // A link with clicks shows just what they did, so no comfort plays on.
  takeSeat(shell, sittingFor(shell.host, session));
  if (asked.source) act(shell, { kind: 'pick', source: asked.source });
  if (last.outcome.kind === 'refusal') act(shell, last.outcome, last.click.place);
  shell.position.lastClick = last.click;
}

function openPostedRequest(shell: Shell, readers: Readers, request: RequestText): void {
  const { session, notes } = readers.openPosted(withDeal(shell, request));
  openRequest(shell, request, session);
  report(shell, { readings: notes, remarks: [] });
}

/** What the player should know about a list of moves. */
interface Report {
  /** Which looser readings it was given. */
  readonly readings: Phrase[];
  /** What it did to the statistics and to other games. */
  readonly remarks: Phrase[];
}

function report(shell: Shell, { readings, remarks }: Report, advice?: Phrase): void {
  const text = [...readings, ...remarks, ...(advice ? [advice] : [])];
  if (readings.length > 0 || text.length > 1)
    showPanel(shell, { kind: 'message', title: 'howItWasRead', text });
  else if (advice && hasWon(sessionOf(shell))) tell(shell, say('andThen', say('youWon'), advice));
  else if (text.length === 1) tell(shell, text[0]);
}

/** A post that names its deal or its board is a game of its own. It gets the present rules, if it is for this game. */
function openPost(shell: Shell, readers: Readers, post: Post, lines: readonly Line[]): void {
  const advice = post.moves.length > 1 ? say('recordOpened') : undefined;
  if (!post.deal && !post.board) {
    report(shell, enterMoves(shell, readers, post.moves), advice);
    return;
  }
  const setup = setupOf(shell);
  const rules = setup.game === post.game && !post.board ? writeSetup({ ...setup, board: null }) : [];
  const request = { ...requestFrom(rules.filter(([name]) => name !== 'deal')), moves: lines };
  const { session, notes } = readers.openPosted(request, true);
  openRequest(shell, {}, session);
  const { note } = shell.position;
  report(shell, { readings: notes, remarks: note ? [note] : [] }, advice);
}

/** A link's language lasts for the visit, and is not saved. */
function speakAsAsked(shell: Shell, language: LanguageTag | undefined): void {
  if (!language) return;
  shell.app.askedLanguage = language;
  followLanguage(shell);
}

/** A board, and FreeCell's moves, may be written as other programs write them. */
function needsReaders(request: RequestText): boolean {
  if (request.board || request.automoves) return true;
  return request.moves !== undefined && readGame(request) === 'freecell';
}

export function openLink(shell: Shell, fragment: string): void {
  reportingBadInput(shell, () => {
    const request = readLink(fragment);
    const language = languageOf(fragment);
    speakAsAsked(shell, language);
    if (language && Object.keys(request).length === 0) return;
    if (needsReaders(request)) {
      shell.host.withReaders((readers) =>
        reportingBadInput(shell, () => openPostedRequest(shell, readers, request)),
      );
    } else {
      openRequest(shell, request, sessionFrom(withDeal(shell, request)));
    }
  });
}

/** Returns what to tell the player. Throws an InputError, and changes nothing, if a move is refused. */
export function enterMoves(
  shell: Shell,
  { playPosted }: Readers,
  words: readonly Line[],
  automoves = false,
): Report {
  if (words.length === 0) return { readings: [], remarks: [] };
  readClock(shell);
  // A solution starts at the deal, whatever comforts have played since.
  const isFresh = isUntouched(sessionOf(shell));
  const from = isFresh ? openSession(setupOf(shell)) : sessionOf(shell);
  const { session: played, notes } = playPosted(from, words, {
    automoves,
    maySwitchRules: shell.vault !== null,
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

function importAll(shell: Shell, { readBackup }: Readers, text: string): void {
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
  const open = (readers: Readers): void => {
    if (readers.isBackup(text)) {
      importAll(shell, readers, text);
      return;
    }
    if (readers.isProgram(text) && shell.host.openProgram(text)) return;
    const pasted = readers.readPasted(text);
    if (pasted.kind === 'post') openPost(shell, readers, pasted.post, pasted.lines);
    else if (pasted.kind === 'choice') showPanel(shell, { kind: 'whichBoard', readings: pasted.readings });
    else openPostedRequest(shell, readers, pasted.request);
    if (pasted.kind === 'link') speakAsAsked(shell, pasted.language);
    if (pasted.kind === 'record') tell(shell, say('recordOpened'));
  };
  shell.host.withReaders((readers) => reportingBadInput(shell, () => open(readers)));
}
