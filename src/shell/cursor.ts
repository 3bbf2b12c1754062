import { describePlace } from '../session/describe.ts';
import type { Session } from '../session/session.ts';
import { type Place, topPlace } from '../table/stacks.ts';
import type { Shell } from './state.ts';

export const ARROWS: Readonly<Record<string, { down: number; across: number }>> = {
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
};

/** The next card of the same column, else the nearest stack in that direction, else the same place. */
function neighbour({ game, table, source }: Session, place: Place, down: number, across: number): Place {
  const { stack } = place;
  const index = place.index + down;
  const isChoosingCard = source === null && game.stacksOf.column.includes(stack);
  if (down !== 0 && isChoosingCard && index <= table.ptrs[stack] && table.stacks[stack][index] > 0) {
    return { stack, index };
  }
  const here = game.cellOf(table, { stack, index: 0 });
  let nearest = { place, distance: Number.POSITIVE_INFINITY };
  for (let other = 1; other < table.ptrs.length; other++) {
    const there = game.cellOf(table, { stack: other, index: 0 });
    const [rows, columns] = [there.row - here.row, there.column - here.column];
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
  const { session } = shell.sitting;
  shell.cursor = shell.cursor
    ? neighbour(session, shell.cursor, down, across)
    : (session.source ?? topPlace(session.table, 1));
  shell.host.announce(describePlace(session.game, session.table, shell.cursor));
}
