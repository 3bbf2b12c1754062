import type { Cell } from '../../pc/screen.ts';
import { type Game, type Outcome, type Refusal, refuse, type Setup } from '../../table/game.ts';
import type { Layout } from '../../table/layout.ts';
import { cardAt, copyTable, type Move, type Place, sourceOf, type Table } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';
import { gameFor } from './games.ts';

export const MAX_MOVES = 100_000;

export interface Played {
  readonly move: Move;
  readonly text: string;
  /** The deepest card that moved, face up. */
  readonly card: number;
  /** A comfort made it, so undo takes it back together with the move before. */
  readonly automatic: boolean;
}

/** One game in progress, of either kind. */
export interface Session {
  readonly game: Game;
  readonly table: Table;
  source: Place | null;
  /** The moves made, and after them those that redo would make. */
  readonly history: Played[];
  /** How many moves of the history are made. */
  position: number;
}

export function openSession(setup: Setup): Session {
  const game = gameFor(setup);
  return { game, table: game.deal(), source: null, history: [], position: 0 };
}

export function movesMade({ history, position }: Session): Played[] {
  return history.slice(0, position);
}

export function copySession(session: Session): Session {
  return { ...session, table: copyTable(session.table), history: [...session.history] };
}

/** Comforts may move before the player does. */
export function isUntouched({ history }: Session): boolean {
  return history.every(({ automatic }) => automatic);
}

/** How many moves comforts made before the player's first. */
export function openingLength({ history }: Session): number {
  const first = history.findIndex(({ automatic }) => !automatic);
  return first < 0 ? history.length : first;
}

/** Null where no score is kept. */
export function scoreOf(session: Session, seconds: number): number | null {
  return (
    session.game.score?.(
      session.table,
      movesMade(session).map(({ move }) => move),
      seconds,
    ) ?? null
  );
}

export function writeMoves(session: Session): string {
  return movesMade(session)
    .map((played) => played.text)
    .join(' ');
}

export function hasWon({ game, table }: Session): boolean {
  return game.isWon(table);
}

/** Why no move at all may follow, if that is so. */
export function whyClosed({ game, table, position }: Session): Refusal | null {
  if (game.isWon(table)) return refuse(say('gameOver'));
  return position >= MAX_MOVES ? refuse(say('tooManyMoves')) : null;
}

/** Makes a move that is known to be legal. */
export function play(session: Session, move: Move, automatic = false): void {
  const { game, table, history } = session;
  history.length = session.position;
  history.push({
    move,
    text: game.writeMove(table, move),
    card: Math.abs(cardAt(table, sourceOf(table, move))),
    automatic,
  });
  goTo(session, session.position + 1);
}

/** Does what a click asked for, and returns what came of it. */
export function carryOut(session: Session, asked: Outcome): Outcome {
  const outcome = asked.kind === 'move' ? (whyClosed(session) ?? asked) : asked;
  if (outcome.kind === 'move') play(session, outcome.move);
  else if (outcome.kind === 'pick') session.source = outcome.source;
  else if (outcome.kind === 'cancel') session.source = null;
  return outcome;
}

/** A click on the plain table, with no comfort and no shell. */
export function clickCell(session: Session, layout: Layout, cell: Cell): Outcome {
  const { game, table, source } = session;
  const place = layout.hit(table, cell);
  return place ? carryOut(session, game.click(table, source, place)) : { kind: 'nothing' };
}

function wind({ game, history, position }: Session, table: Table, target: number): void {
  for (let at = position; at < target; at++) game.apply(table, history[at].move);
  for (let at = position; at > target; at--) game.takeBack(table, history[at - 1].move);
}

export function goTo(session: Session, position: number): void {
  wind(session, session.table, position);
  session.position = position;
  session.source = null;
}

/** A copy of the table as it was after `position` moves. */
export function tableAt(session: Session, position: number): Table {
  const table = copyTable(session.table);
  wind(session, table, position);
  return table;
}

/** The last position at or before `position` where the player was to move. */
export function stepStart({ history }: Session, position: number): number {
  let start = Math.max(0, position);
  while (start > 0 && history[start]?.automatic) start--;
  return start;
}

/** The position that redo leads to. */
export function nextStep({ history, position }: Session): number {
  let end = Math.min(position + 1, history.length);
  while (history[end]?.automatic) end++;
  return end;
}
