import { describePlace } from '../../session/play/describe.ts';
import { type Place, topPlace } from '../../table/stacks.ts';
import { layoutOf, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';

/** The next card of the same column, else the nearest stack in that direction, else the same place. */
function neighbour(shell: Shell, place: Place, down: number, across: number): Place {
  const { game, table, source } = sessionOf(shell);
  const { cellOf } = layoutOf(shell);
  const { stack } = place;
  const index = place.index + down;
  const isChoosingCard = source === null && game.stacksOf.column.includes(stack);
  if (down !== 0 && isChoosingCard && index <= table.ptrs[stack] && table.stacks[stack][index] > 0) {
    return { stack, index };
  }
  const here = cellOf(table, { stack, index: 0 });
  let nearest = { place, distance: Number.POSITIVE_INFINITY };
  for (let other = 1; other < table.ptrs.length; other++) {
    const there = cellOf(table, { stack: other, index: 0 });
    const rows = there.row - here.row;
    const columns = there.column - here.column;
    // A row is about as long as three columns, and sideways the cursor should keep to its row.
    const distance = 3 * Math.abs(rows) + Math.abs(columns);
    if (rows * down + columns * across > 0 && distance < nearest.distance) {
      nearest = { place: topPlace(table, other), distance };
    }
  }
  return nearest.place;
}

/** The first press only shows the cursor. */
export function moveCursor(shell: Shell, down: number, across: number): void {
  const { game, table, source } = sessionOf(shell);
  const { cursor } = shell.game;
  shell.game.cursor = cursor ? neighbour(shell, cursor, down, across) : (source ?? topPlace(table, 1));
  shell.host.announce(describePlace(game, table, shell.game.cursor));
}
