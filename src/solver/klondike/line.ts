// Writes the steps of the search out as the game's own moves, in an order that needs few draws.
import type { Game } from '../../table/game.ts';
import { cardsOf, copyTable, type Move, type Table, topCard } from '../../table/stacks.ts';
import { HOLDERS, KINDS, RANKS } from '../cards.ts';
import { canShift, HOME, type Position, positionOf, STOCK, shift } from './position.ts';

/** A card goes HOME or is BUILT. */
export interface Step {
  readonly card: number;
  readonly place: number;
}

const WASTE_STACK = 8;
const STOCK_STACK = 13;

/** How many moves bring a card of the stock or the waste to the top of the waste. */
function drawsTo({ stacks, ptrs }: Table, card: number): number {
  const ahead = stacks[STOCK_STACK].indexOf(-card);
  if (ahead > 0 && ahead <= ptrs[STOCK_STACK]) return ptrs[STOCK_STACK] - ahead + 1;
  const behind = stacks[WASTE_STACK].indexOf(card);
  return behind === ptrs[WASTE_STACK] ? 0 : ptrs[STOCK_STACK] + 1 + behind;
}

/** Can these steps be made in this order? It leaves the position as it was. */
function canPlay(position: Position, steps: readonly Step[], index = 0): boolean {
  if (index === steps.length) return true;
  const { card, place } = steps[index];
  if (!canShift(position, card, place)) return false;
  const from = position.placeOf[card];
  shift(position, card, place);
  const isPlayable = canPlay(position, steps, index + 1);
  shift(position, card, from);
  return isPlayable;
}

/** Moves to the front the step that needs the fewest draws, of those that spoil no other step there. */
function nearestFirst(position: Position, table: Table, steps: readonly Step[]): readonly Step[] {
  const drawsFor = ({ card }: Step): number => (position.placeOf[card] === STOCK ? drawsTo(table, card) : 0);
  let best = steps;
  steps.forEach((step, index) => {
    if (!canShift(position, step.card, step.place) || drawsFor(step) >= drawsFor(best[0])) return;
    // The steps of one card keep their order, or it would end in another place.
    if (steps.findIndex(({ card }) => card === step.card) < index) return;
    const reordered = [step, ...steps.toSpliced(index, 1)];
    if (canPlay(position, reordered)) best = reordered;
  });
  return best;
}

export function writeLine(
  game: Game,
  start: Table,
  steps: readonly Step[],
  order: 'fewestDraws' | 'asGiven',
): Move[] {
  const { column: columns, foundation: foundations } = game.stacksOf;
  const table = copyTable(start);
  const position = positionOf(game, start);
  const moves: Move[] = [];

  function make(from: number, to: number, count: number): void {
    const move = { from, to, count };
    moves.push(move);
    game.apply(table, move);
    turnUp(from);
  }

  function turnUp(stack: number): void {
    if (columns.includes(stack) && topCard(table, stack) < 0) make(stack, stack, 1);
  }

  function columnFor(card: number): number {
    return columns.filter((column) => KINDS[topCard(table, column)] === HOLDERS[card])[0];
  }

  function foundationFor(card: number): number {
    return foundations.filter((stack) => topCard(table, stack) === (RANKS[card] === 1 ? 0 : card - 1))[0];
  }

  function write({ card, place }: Step): void {
    const from =
      [...columns, ...foundations].find((stack) => cardsOf(table, stack).includes(card)) ?? WASTE_STACK;
    while (from === WASTE_STACK && topCard(table, WASTE_STACK) !== card) {
      if (table.ptrs[STOCK_STACK] > 0) {
        make(STOCK_STACK, WASTE_STACK, Math.min(game.setup.draw, table.ptrs[STOCK_STACK]));
      } else {
        make(WASTE_STACK, STOCK_STACK, table.ptrs[WASTE_STACK]);
      }
    }
    const cards = cardsOf(table, from);
    const run = cards.slice(cards.indexOf(card) + 1);
    // The search knows only that one twin is uncovered. If it is the other one, the run passes to it.
    if (place === HOME && run.length > 0) make(from, columnFor(run[0]), run.length);
    if (place === HOME) make(from, foundationFor(card), 1);
    else make(from, columnFor(card), run.length + 1);
  }

  columns.forEach(turnUp);
  let remaining = steps;
  while (remaining.length > 0) {
    const [step, ...later] = order === 'asGiven' ? remaining : nearestFirst(position, table, remaining);
    write(step);
    shift(position, step.card, step.place);
    remaining = later;
  }
  return moves;
}
