import { celebrate } from '../table/celebrate.ts';
import { FRENCH } from '../table/decks.ts';
import type { Game, Setup } from '../table/game.ts';
import { type Move, movecards, type Table } from '../table/stacks.ts';
import { takeclick } from './click.ts';
import { deal, shuffle } from './deal.ts';
import { findcard, layout, whereis } from './layout.ts';
import { legalMoves, readMove, writeMove } from './moves.ts';
import { turncard, turnstock } from './rules.ts';

/** A page cannot wait in a loop, so the main program hands its steps to the session. */
export function main(setup: Setup): Game {
  const { lines } = setup;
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
    deal: () => deal(shuffle(setup.deal)),
    draw(screen, table, shown) {
      layout(screen, table, shown);
      if (checkwin(table)) celebrate(screen, 10);
    },
    cellOf: (table, { stack, index }) => whereis(table, stack, index, lines),
    hit: (table, cell) => findcard(table, cell, lines),
    click: takeclick,
    apply,
    takeBack: (table, { from, to, count }) => apply(table, { from: to, to: from, count }),
    legalMoves,
    readMove,
    writeMove,
  };
}

function apply(table: Table, move: Move): void {
  if (move.from === move.to) turncard(table, move.from);
  else if (move.from === 13 || move.to === 13) turnstock(table, move);
  else movecards(table, move);
}

/** The game is won when stacks 9 to 12 hold all 52 cards. */
function checkwin({ ptrs }: Table): boolean {
  return ptrs[9] + ptrs[10] + ptrs[11] + ptrs[12] === 52;
}
