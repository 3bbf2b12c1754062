import { createRnd } from '../pc/rnd.ts';
import { emptyTable, pushCard, type Table } from '../table/stacks.ts';

/** The pack for a deal number: `pack[1]` to `pack[52]`. */
export function shuffle(number: number): number[] {
  const rnd = createRnd();
  rnd(-number);
  const pack = Array.from({ length: 53 }, (_, ic) => ic);
  for (let ic = 52; ic >= 2; ic--) {
    // QBasic does not round this product to a single. Deal 31657 shows it.
    const other = Math.floor(rnd() * ic) + 1;
    [pack[ic], pack[other]] = [pack[other], pack[ic]];
  }
  return pack;
}

/** Stack 1 gets one card, stack 7 seven, with only the last face up. The rest is the stock. */
export function deal(pack: readonly number[]): Table {
  const table = emptyTable(13);
  let ic = 0;
  for (let ist = 1; ist <= 7; ist++) {
    for (let jst = 1; jst <= ist; jst++) {
      ic += 1;
      pushCard(table, ist, jst === ist ? pack[ic] : -pack[ic]);
    }
  }
  for (let jst = 1; jst <= 24; jst++) pushCard(table, 13, -pack[ic + jst]);
  return table;
}
