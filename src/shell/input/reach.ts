// Which place a pointer means that is not exactly on one.
import type { Cell } from '../../pc/screen.ts';
import { movableCards } from '../../session/play/aim.ts';
import { cardAt, type Place, topPlace } from '../../table/stacks.ts';
import { layoutOf, sessionOf } from '../model/read.ts';
import type { Drag, Shell } from '../model/state.ts';
import { draggedCorner } from '../view/table.ts';

/** Where a finger that missed probably meant: rows and columns off, nearest first. */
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

/** A tap stands for its pile, so one on a card that cannot move means the part that can. */
export function placeTapped(shell: Shell, { row, column }: Cell): Place | null {
  const { game, table } = sessionOf(shell);
  for (const [down, across] of NEAR_MISSES) {
    const place = layoutOf(shell).hit(table, { row: row + down, column: column + across });
    if (!place) continue;
    const [deepest = topPlace(table, place.stack)] = movableCards(game, table, place.stack);
    return cardAt(table, place) < 0 || place.index < deepest.index ? deepest : place;
  }
  return null;
}

/** The felt below a column receives for it. */
export function columnAbove(shell: Shell, { row, column }: Cell): Place | null {
  const { game, table } = sessionOf(shell);
  for (let above = row; above > 1; above--) {
    const place = layoutOf(shell).hit(table, { row: above, column });
    if (place) return game.stacksOf.column.includes(place.stack) ? place : null;
  }
  return null;
}

/** Besides the pointer, each corner of the dragged card may find the receiver. */
export function placeDroppedOn(shell: Shell, source: Place, drag: Drag): Place | null {
  const { game, table } = sessionOf(shell);
  const layout = layoutOf(shell);
  const { row, column } = draggedCorner(layout, table, source, drag);
  const corners = [row, row + layout.card.rows - 1].flatMap((cornerRow) =>
    [column, column + layout.card.columns - 1].map((at) => ({ row: cornerRow, column: at })),
  );
  const touched = [
    ...[drag.at, ...corners].map((cell) => layout.hit(table, cell)),
    columnAbove(shell, drag.at),
  ];
  return touched.find((place) => place && game.click(table, source, place).kind === 'move') ?? touched[0];
}
