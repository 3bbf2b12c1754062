import { allow, type Outcome } from '../table/game.ts';
import type { Table } from '../table/stacks.ts';
import { checkmove } from './rules.ts';

// Where the listing makes a move, these name it. The session makes it, so that it can be taken back.

/** Any button picks a card as the source. Picking it again cancels. Picking a correct receiver moves. */
export function takeclick(
  table: Table,
  source: number,
  sourcecard: number,
  hit: number,
  hitcard: number,
): Outcome {
  const { ptrs } = table;
  if (source === 0) {
    return picksource(table, hit, hitcard);
  } else if (hit === source && hitcard === sourcecard) {
    return { kind: 'cancel' };
  } else {
    const dest = hit;
    const count = ptrs[source] - sourcecard + 1;
    const reason = checkmove(table, source, sourcecard, dest, count);
    if (reason === null) {
      return allow(source, dest, count); // movecards
    } else {
      return reason;
    }
  }
}

/** What a click does while nothing is marked. */
function picksource({ stacks, ptrs }: Table, hit: number, hitcard: number): Outcome {
  if (hit === 13) {
    // Rule 7: stack 13 deals to 8, one card at a time. Rule 8: when 13 is empty, all of 8 may go back.
    let source: number, dest: number, count: number;
    if (ptrs[13] > 0) {
      [source, dest, count] = [13, 8, 1];
    } else {
      [source, dest, count] = [8, 13, ptrs[8]];
    }
    if (count > 0) return allow(source, dest, count); // turnstock
  } else if (hitcard > 0) {
    if (stacks[hit][hitcard] > 0) {
      const [source, sourcecard] = [hit, hitcard];
      return { kind: 'pick', source: { stack: source, index: sourcecard } };
    } else {
      // Rule 5: the player turns a face-down top card over.
      const ist = hit;
      return allow(ist, ist, 1); // turncard
    }
  }
  return { kind: 'nothing' };
}
