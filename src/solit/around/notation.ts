// The listing knows only clicks. Written moves and lists of moves are the port's own, and hold no rule:
// each is what the mirror makes of some clicks.
import { type Outcome, type Refusal, type Ruling, refuse } from '../../table/game.ts';
import { type Move, type Table, topCard } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';
import { takeclick } from '../click.ts';

const MOVE_PATTERN = /^0?(1[0-3]|[1-9])-0?(1[0-3]|[1-9])(?:v([1-9]\d?))?$/;

function firstClick(table: Table, stack: number, index = table.ptrs[stack]): Outcome {
  return takeclick(table, 0, 0, stack, index);
}

/** How many cards of a stack a click can pick. Only a column shows more than its top one. */
export function pickable(table: Table, stack: number): number {
  const size = table.ptrs[stack];
  const shown = stack <= 7 ? size : Math.min(1, size);
  let count = 0;
  while (count < shown && firstClick(table, stack, size - count).kind === 'pick') count++;
  return count;
}

/** What comes of each source in one stack and a click on another: for one card, for two, and so on. */
function rulings(table: Table, from: number, to: number): Outcome[] {
  const { ptrs } = table;
  const outcomes: Outcome[] = [];
  const count = pickable(table, from);
  for (let above = 0; above < count; above++) {
    outcomes.push(takeclick(table, from, ptrs[from] - above, to, ptrs[to]));
  }
  return outcomes;
}

/** The shortest first. One click makes the moves of the stock, and turns a card. */
function movesBetween(table: Table, from: number, to: number): Move[] {
  const outcomes = [firstClick(table, to === 13 ? to : from), ...rulings(table, from, to)];
  return outcomes
    .flatMap((outcome) => (outcome.kind === 'move' ? outcome.move : []))
    .filter((move) => move.from === from && move.to === to);
}

export function* legalMoves(table: Table): Generator<Move> {
  for (let from = 13; from >= 1; from--) {
    const outcome = firstClick(table, from);
    if (outcome.kind === 'move') yield outcome.move;
    if (outcome.kind !== 'pick') continue;
    for (let to = 1; to <= 13; to++) {
      for (const ruling of rulings(table, from, to)) if (ruling.kind === 'move') yield ruling.move;
    }
  }
}

/** Under the book's rules only one count ever fits, so none is written. */
export function writeMove(table: Table, { from, to, count }: Move): string {
  const isAmbiguous = movesBetween(table, from, to).length > 1;
  return `${from}-${to}${isAmbiguous ? `v${count}` : ''}`;
}

/** Only the words for a move that the mirror does not make. */
function whyNot(table: Table, from: number, to: number): Refusal {
  const { ptrs } = table;
  if (from === 13) return refuse(say(to === 8 ? 'stockEmpty' : 'stockOnlyDeals'), 7);
  if (from === 8 && to === 13 && ptrs[13] > 0) return refuse(say('stockNotEmpty'), 8);
  if (ptrs[from] === 0) return refuse(say('nothingThere'));
  if (from === to) return refuse(say('nothingToTurn'), 5);
  if (topCard(table, from) < 0) return refuse(say('turnFirst'), 5);
  const refusals = rulings(table, from, to).filter((outcome) => outcome.kind === 'refusal');
  const nearest = refusals.find(({ reason }) => reason.key === 'needsOtherColour');
  return nearest ?? refusals[0] ?? refuse(say('nothingThere'));
}

/** Without a count it means the longest run that may go. */
export function readMove(table: Table, text: string): Ruling {
  const parts = MOVE_PATTERN.exec(text);
  if (!parts) return refuse(say('notAMove', say('stacksFromTo', '8-3')));
  const [from, to, count] = parts.slice(1).map(Number);
  const moves = movesBetween(table, from, to);
  const move = count ? moves.find((each) => each.count === count) : moves.at(-1);
  if (move) return { kind: 'move', move };
  if (!count || moves.length === 0) return whyNot(table, from, to);
  const ruling = rulings(table, from, to)[count - 1];
  return ruling?.kind === 'refusal' ? ruling : refuse(say('tooFewCards', count));
}
