// Which place a pointer means that is not exactly on one.
import type { Cell } from '../../pc/screen.ts';
import { movableCards } from '../../session/play/aim.ts';
import { covers } from '../../table/layout.ts';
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

/** Whether the cell is on one of the cards that show beside the top of the waste. */
function showsFan(shell: Shell, stack: number, cell: Cell): boolean {
  const { table } = sessionOf(shell);
  const { card, cellOf } = layoutOf(shell);
  return [1, 2].some((depth) =>
    covers(card, cellOf(table, { stack, index: table.ptrs[stack] - depth }), cell),
  );
}

/** A tap stands for its pile, so one on a card that cannot move means the part that can. */
export function placeTapped(shell: Shell, { row, column }: Cell): Place | null {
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

/** The felt below a column receives for it. */
export function columnAbove(shell: Shell, { row, column }: Cell): Place | null {
  const { game, table } = sessionOf(shell);
  for (let above = row; above > 1; above--) {
    const place = layoutOf(shell).hit(table, { row: above, column });
    if (place) return game.stacksOf.column.includes(place.stack) ? place : null;
  }
  return null;
}

/** The places under a card, with how many of its cells lie on each stack, the most covered first. */
function placesUnder(shell: Shell, corner: Cell): { place: Place; cells: number }[] {
  const { card, hit } = layoutOf(shell);
  const under = new Map<number, { place: Place; cells: number }>();
  for (let row = corner.row; row < corner.row + card.rows; row++) {
    for (let column = corner.column; column < corner.column + card.columns; column++) {
      const place = hit(sessionOf(shell).table, { row, column });
      if (place) under.set(place.stack, { place, cells: (under.get(place.stack)?.cells ?? 0) + 1 });
    }
  }
  return [...under.values()].sort((one, other) => other.cells - one.cells);
}

/** The card decides, and not the pointer. Null if it is put back, or lies on bare table. */
export function placeDroppedOn(shell: Shell, source: Place, drag: Drag): Place | null {
  const { game, table } = sessionOf(shell);
  const under = placesUnder(shell, draggedCorner(layoutOf(shell), table, source, drag));
  if (under[0]?.place.stack === source.stack) return null;
  const places = [...under.map(({ place }) => place), columnAbove(shell, drag.at)];
  return (
    places.find((place) => place && game.click(table, source, place).kind === 'move') ??
    under[0]?.place ??
    null
  );
}
