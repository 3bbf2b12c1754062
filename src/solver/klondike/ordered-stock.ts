// Klondike where not every card of the stock can be had: three to a draw, or a limit on passes.
// Draws are no moves of their own. A move takes any card of the talon that draws alone would bring to the top.
import { passLimit, STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import type { Game } from '../../table/game.ts';
import { cardsOf, type Table } from '../../table/stacks.ts';
import { homeCount, isNextHome, isSafe, isWon } from '../foundations.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { staleness, type Weights } from './estimate.ts';
import { writeLine } from './line.ts';
import { keepInOrder, type Position, STOCK_BITS, TALON } from './position.ts';
import { homeMove, play as playStep, sendSafeCardsHome, visitMoves, visitTalonMoves } from './puzzle.ts';
import { startTrail, stepsMade, type Trail, undoMove } from './trail.ts';

// The talon's state is the size of the waste, and above it a bit for each time that it may yet go back.
// A move holds the state after it in its top byte, and so does the key.
const WASTE_BITS = 5;
const WASTE_MASK = (1 << WASTE_BITS) - 1;
const STATE_SHIFT = 24;

interface OrderedStock {
  readonly trail: Trail;
  readonly weights: Weights;
  /** The cards of the waste from its bottom, and then those of the stock from its top. */
  readonly talon: readonly number[];
  readonly draw: number;
  readonly isLimited: boolean;
  state: number;
  readonly earlierStates: number[];
  /** One more than the number of unmoved cards that each column starts with. */
  readonly radices: Int32Array;
  readonly key: Int32Array;
}

function unmovedIn({ key }: Position, column: number): number {
  return (key[1] >> (3 * column)) & 7;
}

/** The key stays exact: 8! numbers of unmoved cards times 14⁴ heights fit one word. */
function updateKey({ trail, state, radices, key }: OrderedStock): void {
  const { position } = trail;
  const { heights } = position.foundations;
  let high = ((heights[0] * 14 + heights[1]) * 14 + heights[2]) * 14 + heights[3];
  for (let column = 0; column < 7; column++) {
    high = (Math.imul(high, radices[column]) + unmovedIn(position, column)) | 0;
  }
  key[0] = (position.key[0] & STOCK_BITS) | (state << STATE_SHIFT);
  key[1] = high;
}

function play(stock: OrderedStock, move: number): void {
  stock.earlierStates.push(stock.state);
  stock.state = move >> STATE_SHIFT;
  playStep(stock.trail, move & ((1 << STATE_SHIFT) - 1));
}

function undo(stock: OrderedStock): void {
  undoMove(stock.trail);
  stock.state = stock.earlierStates.pop() ?? stock.state;
}

/** Without a limit, a waste of whole draws or of all the cards offers just what an empty one does. */
function stateOf({ draw, isLimited }: OrderedStock, waste: number, passes: number, isAtEnd: boolean): number {
  return !isLimited && (isAtEnd || waste % draw === 0) ? 0 : waste | (passes << WASTE_BITS);
}

function estimateOf({ trail, weights, isLimited, state }: OrderedStock): number {
  const recycles = isLimited ? Math.clz32(state >> WASTE_BITS) - 30 : 0;
  const passed = isLimited && state <= WASTE_MASK ? state : 0;
  return trail.estimate + staleness(trail.estimator) + weights.recycle * recycles + weights.passed * passed;
}

function offerMoves(stock: OrderedStock, offer: Offer): void {
  const { trail, talon, draw, isLimited, key } = stock;
  const { position } = trail;
  const { foundations, placeOf } = position;
  const waste = stock.state & WASTE_MASK;
  const passes = stock.state >> WASTE_BITS;
  let stateAfter = stock.state;
  const visit = (step: number): void => {
    const move = step | (stateAfter << STATE_SHIFT);
    play(stock, move);
    updateKey(stock);
    offer(move, estimateOf(stock), key[0], key[1]);
    undo(stock);
  };
  visitMoves(trail, visit);
  let last = talon.length - 1;
  while (last >= 0 && placeOf[talon[last]] !== TALON) last--;
  for (let at = 0, count = 0; at <= last; at++) {
    if (placeOf[talon[at]] !== TALON) continue;
    count++;
    const isAhead = at === last || (count >= waste && (count - waste) % draw === 0);
    if (!isAhead && (count % draw !== 0 || (isLimited && passes === 0))) continue;
    stateAfter = stateOf(stock, count - 1, isAhead ? passes : passes >> 1, at === last);
    // With one card a draw, a safe card is best sent home as it comes by, so no line needs to pass it.
    const isForced = draw === 1 && isNextHome(foundations, talon[at]) && isSafe(foundations, talon[at]);
    if (isForced) visit(homeMove(talon[at]));
    else visitTalonMoves(position, visit, talon[at]);
    if (isForced) break;
  }
}

/**
 * Only the first `ordered` cards keep their order, and the rest can be had at any time. That is an easier
 * game with far fewer positions: its loss proves one under the real rules, but its win proves nothing.
 */
export function orderedStockPuzzle(game: Game, table: Table, weights: Weights, ordered: number): Puzzle {
  const limit = passLimit(game.setup);
  const trail = startTrail(game, table, weights);
  const { position } = trail;
  const talon = [...cardsOf(table, WASTE), ...cardsOf(table, STOCK).reverse()]
    .map(Math.abs)
    .slice(0, ordered);
  const freeBits = talon.reduce((bits, card) => bits & ~keepInOrder(position, card), STOCK_BITS);
  const stock: OrderedStock = {
    trail,
    weights,
    talon,
    draw: game.setup.draw,
    isLimited: Number.isFinite(limit),
    state: 0,
    earlierStates: [],
    radices: new Int32Array(7).map((_, column) => unmovedIn(position, column) + 1),
    key: new Int32Array(2),
  };
  const waste = Math.min(table.ptrs[WASTE], talon.length);
  const passes = stock.isLimited ? (1 << (limit - 1 - table.recycles)) - 1 : 0;
  stock.state = stateOf(stock, waste, passes, waste === talon.length);
  sendSafeCardsHome(trail);
  updateKey(stock);
  const isExact = ordered >= table.ptrs[WASTE] + table.ptrs[STOCK];
  return {
    key: stock.key,
    // With one card a draw, a smaller waste can grow into any larger one.
    handicap: stock.draw === 1 ? WASTE_MASK << STATE_SHIFT : 0,
    // Of two positions that differ only in the passes left, the one with more is as good.
    assets: freeBits | (3 << (STATE_SHIFT + WASTE_BITS)),
    moveCost: weights.move,
    isWon: () => isWon(position.foundations),
    homeCount: () => homeCount(position.foundations),
    offerMoves: (offer) => offerMoves(stock, offer),
    play: (move) => play(stock, move),
    undo: () => undo(stock),
    line: () => (isExact ? writeLine(game, table, stepsMade(trail), 'asGiven') : []),
  };
}
