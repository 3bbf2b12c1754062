import { DEFAULT_SETUP, gameFor } from '../../src/session/play/games.ts';
import type { Game, Setup } from '../../src/table/game.ts';
import { copyTable, type Move, type Table } from '../../src/table/stacks.ts';

/** A whole number from 0 to `count` - 1. */
export type Pick = (count: number) => number;

export const RULE_SETS: Record<string, Partial<Setup>> = {
  Klondike: { game: 'klondike' },
  'Klondike, draw three': { game: 'klondike', draw: 3 },
  'Klondike, Vegas': { game: 'klondike', scoring: 'vegas' },
  'Klondike, Vegas and draw three': { game: 'klondike', scoring: 'vegas', draw: 3 },
  FreeCell: { game: 'freecell' },
  'FreeCell with supermoves': { game: 'freecell', supermoves: true },
  'Spanish FreeCell': { game: 'freecell', deck: 'spanish' },
  'Spanish FreeCell with supermoves': { game: 'freecell', deck: 'spanish', supermoves: true },
};

export function gameOf(rules: Partial<Setup>, deal = 1): Game {
  return gameFor({ ...DEFAULT_SETUP, ...rules, deal });
}

/** The table after up to `count` random legal moves. */
export function wander(game: Game, start: Table, count: number, pick: Pick): Table {
  const table = copyTable(start);
  for (let made = 0; made < count; made++) {
    const moves = [...game.legalMoves(table)];
    if (moves.length > 0) game.apply(table, moves[pick(moves.length)]);
  }
  return table;
}

/** The table after the moves. It throws at a move that is not among the game's legal moves. */
export function replay(game: Game, start: Table, moves: readonly Move[]): Table {
  const table = copyTable(start);
  for (const move of moves) {
    if (!isLegal(game, table, move)) throw new Error(`Illegal move ${JSON.stringify(move)}`);
    game.apply(table, move);
  }
  return table;
}

function isLegal(game: Game, table: Table, move: Move): boolean {
  for (const { from, to, count } of game.legalMoves(table)) {
    if (from === move.from && to === move.to && count === move.count) return true;
  }
  return false;
}
