import { createRnd } from '../pc/rnd.ts';
import { emptyTable, type Table } from '../table/stacks.ts';

/** The pack for a deal number: `pack[1]` to `pack[52]`. */
export function shuffle(number: number): number[] {
  const rnd = createRnd();
  rnd(-number);
  const pack = [0];
  for (let ic = 1; ic <= 52; ic++) {
    pack[ic] = ic;
  }
  for (let ic = 52; ic >= 2; ic--) {
    // QBasic does not round this product to a single. Deal 31657 shows it.
    const other = Math.floor(rnd() * ic) + 1;
    [pack[ic], pack[other]] = [pack[other], pack[ic]];
  }
  return pack;
}

/** Stack 1 gets one card, stack 7 seven, with only the last face up. The other 24 are the stock. */
export function deal(pack: readonly number[]): Table {
  const table = emptyTable(13);
  const { stacks, ptrs } = table;
  let ic = 0;
  for (let ist = 1; ist <= 7; ist++) {
    for (let jst = 1; jst <= ist; jst++) {
      ic = ic + 1;
      stacks[ist][jst] = -pack[ic];
    }
    stacks[ist][ist] = pack[ic];
    ptrs[ist] = ist;
  }
  for (let ist = 8; ist <= 12; ist++) {
    ptrs[ist] = 0;
  }
  for (let jst = 1; jst <= 24; jst++) {
    stacks[13][jst] = -pack[ic + jst];
  }
  ptrs[13] = 24;
  return table;
}
