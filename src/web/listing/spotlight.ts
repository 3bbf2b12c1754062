import { layoutOf, type Shell, sessionOf } from '../../shell/index.ts';
import { type Place, samePlace } from '../../table/stacks.ts';

/** Points at a card of the table. One that does not show is not pointed at, for the mark would fall on another. */
export function spotlight(shell: Shell, place: Place | null): void {
  const { table } = sessionOf(shell);
  const layout = layoutOf(shell);
  const exists = place !== null && place.index <= table.ptrs[place.stack];
  const shows = exists && samePlace(layout.hit(table, layout.cellOf(table, place)), place);
  shell.position.spotlight = shows ? place : undefined;
}
