import { rankOf } from '../table/cards.ts';
import { buildsOn, cardName, type Deck } from '../table/decks.ts';
import { type Outcome, type Ruling, refuse } from '../table/game.ts';
import { type Move, moveFrom, type Place, samePlace, type Table, topCard } from '../table/stacks.ts';
import { type Phrase, say } from '../words/phrase.ts';
import { CELLS, COLUMNS, homeOf, isColumn, isFoundation, STACK_COUNT } from './stacks.ts';

export interface Rules {
  readonly deck: Deck;
  readonly supermoves: boolean;
}

/** How many cards at the end of a stack form a run. */
export function runLength(deck: Deck, { stacks, ptrs }: Table, stack: number): number {
  const last = ptrs[stack];
  if (!isColumn(stack)) return Math.min(last, 1);
  let first = last;
  while (first > 1 && buildsOn(deck, stacks[stack][first], stacks[stack][first - 1])) first--;
  return Math.min(last, last - first + 1);
}

function whyNotOn(deck: Deck, card: number, below: number): Phrase | null {
  if (buildsOn(deck, card, below)) return null;
  const reason = rankOf(card) + 1 === rankOf(below) ? deck.sameGroup : 'needsLower';
  return say(reason, cardName(deck, card), cardName(deck, below));
}

/** `top` is that of the card's own foundation, or 0 if that is empty. */
function whyNotHome(deck: Deck, card: number, top: number): Phrase | null {
  if (top === 0) return rankOf(card) === 1 ? null : say('needsAce');
  return card === top + 1 ? null : say('needsNext', cardName(deck, card), cardName(deck, top));
}

function whyTooLong({ supermoves }: Rules, { ptrs }: Table, { to, count }: Move): Phrase | null {
  if (count === 1) return null;
  const freeCells = CELLS.filter((cell) => ptrs[cell] === 0).length;
  if (supermoves) {
    const spareColumns = COLUMNS.filter((column) => ptrs[column] === 0 && column !== to).length;
    const room = (freeCells + 1) * 2 ** spareColumns;
    return count > room ? say('needsRoom', count, room) : null;
  }
  if (count - 1 <= freeCells) return null;
  return count === 2 ? say('needsCell') : say('needsCells', count, count - 1, freeCells);
}

/** Rules on a move. One to any foundation becomes a move to the card's own. */
export function checkMove(rules: Rules, table: Table, asked: Move): Ruling {
  const { deck } = rules;
  const { from, count } = asked;
  const card = table.stacks[from][table.ptrs[from] - count + 1];
  const to = isFoundation(asked.to) ? homeOf(card) : asked.to;
  const move = { from, to, count };
  const top = topCard(table, to);
  let reason: Phrase | null;
  if (to === from) reason = say(isFoundation(to) ? 'alreadyHome' : 'sameStack', cardName(deck, card));
  else if (!isColumn(to) && count > 1) reason = say('oneAtATime', cardName(deck, card));
  else if (isFoundation(to)) reason = whyNotHome(deck, card, top);
  else if (!isColumn(to)) reason = top === 0 ? null : say('cellTaken');
  else if (count > runLength(deck, table, from)) reason = say('notARun', cardName(deck, card));
  else reason = top === 0 ? null : whyNotOn(deck, card, top);
  if (reason) return refuse(reason);
  const tooLong = whyTooLong(rules, table, move);
  if (!tooLong) return { kind: 'move', move };
  return whyTooLong({ deck, supermoves: true }, table, move)
    ? refuse(tooLong)
    : { ...refuse(tooLong), remedy: 'supermoves' };
}

/** How much of the run at the end of `from` the column `to` needs; 1 where no part of it fits. */
export function impliedCount(deck: Deck, table: Table, from: number, to: number): number {
  const top = topCard(table, to);
  if (!isColumn(to) || top === 0) return 1;
  for (let count = runLength(deck, table, from); count > 1; count--) {
    if (buildsOn(deck, table.stacks[from][table.ptrs[from] - count + 1], top)) return count;
  }
  return 1;
}

export function click(rules: Rules, table: Table, source: Place | null, hit: Place): Outcome {
  if (source === null) return hit.index > 0 ? { kind: 'pick', source: hit } : { kind: 'nothing' };
  if (samePlace(source, hit)) return { kind: 'cancel' };
  const { from, to, count } = moveFrom(table, source, hit.stack);
  // The last card of a column stands for the run above it, as in Windows.
  return checkMove(rules, table, {
    from,
    to,
    count: count > 1 ? count : impliedCount(rules.deck, table, from, to),
  });
}

export function* legalMoves(rules: Rules, table: Table): Generator<Move> {
  for (let from = 1; from <= STACK_COUNT; from++) {
    const longest = runLength(rules.deck, table, from);
    for (let to = 1; to <= STACK_COUNT; to++) {
      for (let count = 1; count <= longest; count++) {
        const ruling = checkMove(rules, table, { from, to, count });
        if (ruling.kind === 'move' && ruling.move.to === to) yield ruling.move;
      }
    }
  }
}
