import { InputError } from '../../input/error.ts';
import type { Cell } from '../../pc/screen.ts';
import { layoutFor, withSupermoves } from '../../session/play/games.ts';
import { clickCell, hasWon, openSession, type Session } from '../../session/play/session.ts';
import { readLook } from '../../session/play/setup.ts';
import { languageOf, readLink } from '../../session/text/link.ts';
import { openPosted } from '../../session/text/posted.ts';
import { linesOf, type RequestText, readClicks } from '../../session/text/request.ts';
import type { Outcome } from '../../table/game.ts';
import { type Layout, type Look, PLAIN_LOOK } from '../../table/layout.ts';
import type { TableClick } from '../../table/stacks.ts';
import { type LanguageTag, type Phrase, say } from '../../words/phrase.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { sittingFor, startGame, takeSeat } from './deals.ts';
import { showPanel, tell } from './effects.ts';
import { act } from './play.ts';
import { followLanguage } from './settings.ts';

/** Runs something that reads the player's text. If the text is bad, a dialog says why. */
export function reportingBadInput(shell: Shell, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showPanel(shell, {
      kind: 'message',
      title: 'notOpened',
      text: [error.phrase, say('nothingChanged')],
    });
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

function lookAsAsked({ app }: Shell, look: Partial<Look>): void {
  // The tall table has no 43 lines, so asking for those asks for the book's table.
  app.askedLook = { ...app.askedLook, ...(look.lines === 43 && { layout: 'book' }), ...look };
}

export function openRequest(shell: Shell, request: RequestText, asked: Session): void {
  const { game } = asked;
  const look = readLook(request);
  const layout = layoutFor(game, { ...PLAIN_LOOK, ...look });
  const last = clickAll(asked, layout, readClicks(request.clicks ?? [], layout.mode));
  lookAsAsked(shell, look);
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

/** A link's language lasts for the visit, and is not saved. */
export function speakAsAsked(shell: Shell, language: LanguageTag | undefined): void {
  if (!language) return;
  shell.app.askedLanguage = language;
  followLanguage(shell);
}

export function openPostedRequest(shell: Shell, request: RequestText): void {
  const { session, notes } = openPosted(withDeal(shell, request));
  openRequest(shell, request, session);
  report(shell, { readings: notes, remarks: [] });
}

/** What the player should know about a list of moves. */
export interface Report {
  /** Which looser readings it was given. */
  readonly readings: Phrase[];
  /** What it did to the statistics and to other games. */
  readonly remarks: Phrase[];
}

export function report(shell: Shell, { readings, remarks }: Report, advice?: Phrase): void {
  const text = [...readings, ...remarks, ...(advice ? [advice] : [])];
  if (readings.length > 0 || text.length > 1)
    showPanel(shell, { kind: 'message', title: 'howItWasRead', text });
  else if (advice && hasWon(sessionOf(shell))) tell(shell, say('andThen', say('youWon'), advice));
  else if (text.length === 1) tell(shell, text[0]);
}

export function openLink(shell: Shell, fragment: string): void {
  reportingBadInput(shell, () => {
    const request = readLink(fragment);
    const language = languageOf(fragment);
    speakAsAsked(shell, language);
    if (language && Object.keys(request).length === 0) return;
    openPostedRequest(shell, request);
  });
}

/** Takes a link's look and language, and leaves the game as it is. */
export function dressAsLinked(shell: Shell, fragment: string): void {
  reportingBadInput(shell, () => {
    lookAsAsked(shell, readLook(readLink(fragment)));
    speakAsAsked(shell, languageOf(fragment));
  });
}
