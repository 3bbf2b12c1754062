// Which place a pointer means.
import { type Cell, isOnScreen } from '../../pc/screen.ts';
import { movableCards } from '../../session/play/aim.ts';
import { covers } from '../../table/layout.ts';
import { cardAt, type Place, topPlace } from '../../table/stacks.ts';
import { layoutOf, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { draggedCorner } from '../view/table.ts';

/** Where a finger that missed probably meant: rows and columns off, nearest first. No card is so low as these reach. */
const NEAR_MISSES = [
  [0, 0],
  [0, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
  [2, 0],
  [-2, 0],
  [-3, 0],
];

export function isOnBar(shell: Shell, { row }: Cell): boolean {
  const { rows, columns } = layoutOf(shell).mode;
  return row === 1 || row === rows || (columns < 80 && row === rows - 1);
}

/** Whether the cell is on one of the cards that show beside the top of the waste. */
function showsFan(shell: Shell, stack: number, cell: Cell): boolean {
  const { table } = sessionOf(shell);
  const { card, cellOf } = layoutOf(shell);
  return [1, 2].some((depth) =>
    covers(card, cellOf(table, { stack, index: table.ptrs[stack] - depth }), cell),
  );
}

/** A tap stands for its pile, so one on a card that cannot move means the part that can. */
function placeTapped(shell: Shell, { row, column }: Cell): Place | null {
  const { game, table } = sessionOf(shell);
  const fanned = game.stacksOf.waste.find((stack) => showsFan(shell, stack, { row, column }));
  if (fanned) return topPlace(table, fanned);
  for (const [down, across] of NEAR_MISSES) {
    const place = layoutOf(shell).hit(table, { row: row + down, column: column + across });
    if (!place) continue;
    const [deepest = topPlace(table, place.stack)] = movableCards(game, table, place.stack);
    return cardAt(table, place) < 0 || place.index < deepest.index ? deepest : place;
  }
  return null;
}

/** A mouse means just what it is on. */
export function placeMeant(shell: Shell, cell: Cell, isFinger: boolean): Place | null {
  return isFinger ? placeTapped(shell, cell) : layoutOf(shell).hit(sessionOf(shell).table, cell);
}

export function cardGrabbed(shell: Shell, cell: Cell, isFinger: boolean): Place | null {
  return isOnBar(shell, cell) ? null : placeMeant(shell, cell, isFinger);
}

/** The top of the stack that a dragged card covers most. Null if that is its own, or if it covers none. */
export function stackCovered(shell: Shell, source: Place, from: Cell, at: Cell): Place | null {
  const layout = layoutOf(shell);
  const { table } = sessionOf(shell);
  if (!isOnScreen(layout.mode, at)) return null;
  const corner = draggedCorner(layout, table, source, { from, at });
  const cells = new Map([[source.stack, 0]]);
  for (let row = corner.row; row < corner.row + layout.card.rows; row++) {
    for (let column = corner.column; column < corner.column + layout.card.columns; column++) {
      const stack = layout.hit(table, { row, column })?.stack;
      if (stack) cells.set(stack, (cells.get(stack) ?? 0) + 1);
    }
  }
  const [[most]] = [...cells].sort(([, one], [, other]) => other - one);
  return most === source.stack ? null : topPlace(table, most);
}
