import type { Outcome } from '../table/game.ts';
import { moveFrom, type Place, samePlace, type Table } from '../table/stacks.ts';
import { checkmove } from './rules.ts';

/** What a click on a card or place means. The session plays the move and its tone. */
export function takeclick(table: Table, source: Place | null, hit: Place): Outcome {
  if (source === null) return picksource(table, hit);
  if (samePlace(source, hit)) return { kind: 'cancel' };
  return checkmove(table, moveFrom(table, source, hit.stack));
}

/** A click while nothing is marked. */
function picksource({ stacks, ptrs }: Table, hit: Place): Outcome {
  const { stack: ist, index: jst } = hit;
  if (ist === 13) {
    if (ptrs[13] > 0) return { kind: 'move', move: { from: 13, to: 8, count: 1 } }; // rule 7
    if (ptrs[8] > 0) return { kind: 'move', move: { from: 8, to: 13, count: ptrs[8] } }; // rule 8
  } else if (jst > 0) {
    if (stacks[ist][jst] > 0) return { kind: 'pick', source: hit };
    if (jst === ptrs[ist]) return { kind: 'move', move: { from: ist, to: ist, count: 1 } }; // rule 5
  }
  return { kind: 'nothing' };
}
