import { rankOf } from '../../table/cards.ts';
import { allow, type Ruling, refuse } from '../../table/game.ts';
import { cardsOf, type Move, type Table, topCard } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';
import { takeclick } from '../click.ts';
import { checkmove } from '../rules.ts';

// The listing knows only clicks. Written moves and the list of legal moves are the port's own.

export function writeMove(_table: Table, { from, to }: Move): string {
  return `${from}-${to}`;
}

export function readMove(table: Table, text: string): Ruling {
  const parts = /^0?(1[0-3]|[1-9])-0?(1[0-3]|[1-9])$/.exec(text);
  if (!parts) return refuse(say('notAMove', '8-3 (stacks 1-13)'));
  const from = Number(parts[1]);
  const to = Number(parts[2]);
  const { ptrs } = table;

  if (from === 13) {
    if (to !== 8) return refuse(say('stockOnlyDeals'), 7);
    return ptrs[13] > 0 ? allow(from, to, 1) : refuse(say('stockEmpty'), 7);
  }
  if (from === 8 && to === 13 && ptrs[13] > 0) return refuse(say('stockNotEmpty'), 8);
  if (ptrs[from] === 0) return refuse(say('nothingThere'));
  if (from === 8 && to === 13) return allow(from, to, ptrs[8]);
  const isFaceDown = topCard(table, from) < 0;
  if (from === to) return isFaceDown ? allow(from, to, 1) : refuse(say('nothingToTurn'), 5);
  if (isFaceDown) return refuse(say('turnFirst'), 5);
  return ruleOn(table, from, to);
}

function ruleOn(table: Table, from: number, to: number): Ruling {
  const count = impliedCount(table, from, to);
  return checkmove(table, from, table.ptrs[from] - count + 1, to, count) ?? allow(from, to, count);
}

/** Between columns, the run starts at the rank that the receiver needs. */
function impliedCount(table: Table, from: number, to: number): number {
  if (from > 7 || to > 7) return 1;
  const top = topCard(table, to);
  const needed = top > 0 ? rankOf(top) - 1 : 13;
  const index = cardsOf(table, from).findIndex((card) => card > 0 && rankOf(card) === needed);
  return index < 0 ? 1 : table.ptrs[from] - index;
}

export function* legalMoves(table: Table): Generator<Move> {
  for (let from = 13; from >= 1; from--) {
    const outcome = takeclick(table, 0, 0, from, table.ptrs[from]);
    if (outcome.kind === 'move') yield outcome.move;
    if (outcome.kind !== 'pick') continue;
    for (let to = 1; to <= 12; to++) {
      const ruling = ruleOn(table, from, to);
      if (ruling.kind === 'move') yield ruling.move;
    }
  }
}
