import { movesMade } from '../../session/play/session.ts';
import { lookOf, type Shell, sessionOf } from '../../shell/index.ts';
import { playsAsTheBook } from '../../solit/around/kind.ts';
import type { Goal } from './follower.ts';

/** Null for a game that the listing cannot play. */
export function goalOf(shell: Shell): Goal | null {
  const session = sessionOf(shell);
  const { setup } = session.game;
  if (!playsAsTheBook(setup)) return null;
  return {
    deal: setup.deal,
    board: setup.board,
    lines: lookOf(shell).lines,
    moves: movesMade(session).map(({ move }) => move),
    source: session.source,
    click: shell.position.lastClick ?? null,
  };
}
