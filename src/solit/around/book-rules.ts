import { tidyLines } from '../../input/text.ts';
import { FRENCH } from '../../table/decks.ts';
import type { Game, Outcome, Setup } from '../../table/game.ts';
import { type Move, movecards, type Place, type Table } from '../../table/stacks.ts';
import { takeclick } from '../click.ts';
import { checkwin, newgame } from '../main.ts';
import { turncard, turnstock } from '../rules.ts';
import { readKlondikeBoard, writeKlondikeBoard } from './board.ts';
import { legalMoves, pickable, readMove, writeMove } from './notation.ts';

function click(table: Table, source: Place | null, { stack, index }: Place): Outcome {
  // Only a fanned table shows a buried face-down card. The listing never meets one.
  if (!source && index < table.ptrs[stack] && table.stacks[stack][index] < 0) return { kind: 'nothing' };
  return takeclick(table, source?.stack ?? 0, source?.index ?? 0, stack, index);
}

function apply(table: Table, { from, to, count }: Move): void {
  if (from === to) turncard(table, from);
  else if (from === 13 || to === 13) turnstock(table, from, to, count);
  else movecards(table, from, to, count);
}

/** The mirror of the listing, as the session wants a game. */
export function bookRules(setup: Setup): Game {
  return {
    setup,
    deck: FRENCH,
    stacksOf: {
      column: [1, 2, 3, 4, 5, 6, 7],
      waste: [8],
      foundation: [9, 10, 11, 12],
      stock: [13],
      cell: [],
    },
    keys: { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, w: 9, x: 10, y: 11, z: 12, 0: 13, ' ': 13 },
    deal: () => (setup.board === null ? newgame(setup.deal) : readKlondikeBoard(tidyLines(setup.board))),
    writeBoard: writeKlondikeBoard,
    click,
    apply,
    takeBack: (table, { from, to, count }) => apply(table, { from: to, to: from, count }),
    isWon: checkwin,
    movable: pickable,
    legalMoves,
    readMove,
    writeMove,
  };
}
