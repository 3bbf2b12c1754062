import type { TextScreen } from '../pc/screen.ts';
import { celebrate } from '../table/celebrate.ts';
import type { Table } from '../table/stacks.ts';
import { deal, shuffle } from './deal.ts';
import { type Geometry, layout } from './layout.ts';

// A page cannot wait in a loop, so the main program comes in pieces that the shell calls.

export function newgame(number: number): Table {
  const pack = shuffle(number);
  return deal(pack);
}

export function showtable(screen: TextScreen, geometry: Geometry, table: Table, shown?: number): void {
  layout(screen, geometry, table, shown);
  const won = checkwin(table);
  if (won) celebrate(screen, 10);
}

/** The game is won when stacks 9 to 12 hold all 52 cards. */
export function checkwin({ ptrs }: Table): boolean {
  let won = false;
  if (ptrs[9] + ptrs[10] + ptrs[11] + ptrs[12] === 52) won = true;
  return won;
}
