// Klondike where not every card of the stock can be had: three to a draw, or a limit on passes.
// Draws are no moves of their own. A move takes any card of the talon that draws alone would bring to the top.
import { passLimit, STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import type { Game } from '../../table/game.ts';
import { cardsOf, type Table } from '../../table/stacks.ts';
import { heights, homeCount, isNextHome, isSafe, isWon } from '../foundations.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { staleness, type Weights } from './estimate.ts';
import { writeLine } from './line.ts';
import { keepInOrder, key, placeOf, STOCK_BITS, TALON } from './position.ts';
import { homeMove, play as playStep, sendSafeCardsHome, visitMoves, visitTalonMoves } from './puzzle.ts';
import { currentEstimate, startTrail, stepsMade, undoMove } from './trail.ts';

// The talon's state is the size of the waste, and above it a bit for each time that it may yet go back.
// A move holds the state after it in its top byte, and so does the key.
const WASTE_BITS = 5;
const WASTE_MASK = (1 << WASTE_BITS) - 1;
const STATE_SHIFT = 24;

/** The cards of the waste from its bottom, and then those of the stock from its top. */
let talon: number[] = [];
let draw = 1;
let isLimited = false;
let recycleCost = 0;
let passedCost = 0;
let state = 0;
const earlierStates: number[] = [];
/** One more than the number of unmoved cards that each column starts with. */
const radices = new Int32Array(7);
const ownKey = new Int32Array(2);

/** The key stays exact: 8! numbers of unmoved cards times 14⁴ heights fit one word. */
function updateKey(): void {
  let high = ((heights[0] * 14 + heights[1]) * 14 + heights[2]) * 14 + heights[3];
  for (let column = 0; column < 7; column++) {
    high = (Math.imul(high, radices[column]) + ((key[1] >> (3 * column)) & 7)) | 0;
  }
  ownKey[0] = (key[0] & STOCK_BITS) | (state << STATE_SHIFT);
  ownKey[1] = high;
}

function play(move: number): void {
  earlierStates.push(state);
  state = move >> STATE_SHIFT;
  playStep(move & ((1 << STATE_SHIFT) - 1));
}

function undo(): void {
  undoMove();
  state = earlierStates.pop() ?? state;
}

/** Without a limit, a waste of whole draws or of all the cards offers just what an empty one does. */
function stateOf(waste: number, passes: number, isAtEnd: boolean): number {
  return !isLimited && (isAtEnd || waste % draw === 0) ? 0 : waste | (passes << WASTE_BITS);
}

function offerMoves(offer: Offer): void {
  const waste = state & WASTE_MASK;
  const passes = state >> WASTE_BITS;
  let stateAfter = state;
  const visit = (step: number): void => {
    const move = step | (stateAfter << STATE_SHIFT);
    play(move);
    updateKey();
    const recycles = isLimited ? Math.clz32(state >> WASTE_BITS) - 30 : 0;
    const passed = isLimited && state <= WASTE_MASK ? state : 0;
    offer(
      move,
      currentEstimate() + staleness() + recycleCost * recycles + passedCost * passed,
      ownKey[0],
      ownKey[1],
    );
    undo();
  };
  visitMoves(visit);
  let last = talon.length - 1;
  while (last >= 0 && placeOf[talon[last]] !== TALON) last--;
  for (let at = 0, count = 0; at <= last; at++) {
    if (placeOf[talon[at]] !== TALON) continue;
    count++;
    const isAhead = at === last || (count >= waste && (count - waste) % draw === 0);
    if (!isAhead && (count % draw !== 0 || (isLimited && passes === 0))) continue;
    stateAfter = stateOf(count - 1, isAhead ? passes : passes >> 1, at === last);
    // With one card a draw, a safe card is best sent home as it comes by, so no line needs to pass it.
    const isForced = draw === 1 && isNextHome(talon[at]) && isSafe(talon[at]);
    if (isForced) visit(homeMove(talon[at]));
    else visitTalonMoves(visit, talon[at]);
    if (isForced) break;
  }
}

/**
 * Only the first `ordered` cards keep their order, and the rest can be had at any time. That is an easier
 * game with far fewer positions: its loss proves one under the real rules, but its win proves nothing.
 */
export function orderedStockPuzzle(game: Game, table: Table, weights: Weights, ordered: number): Puzzle {
  const limit = passLimit(game.setup);
  startTrail(game, table, weights);
  talon = [...cardsOf(table, WASTE), ...cardsOf(table, STOCK).reverse()].map(Math.abs).slice(0, ordered);
  const freeBits = talon.reduce((bits, card) => bits & ~keepInOrder(card), STOCK_BITS);
  draw = game.setup.draw;
  isLimited = Number.isFinite(limit);
  recycleCost = weights.recycle;
  passedCost = weights.passed;
  const waste = Math.min(table.ptrs[WASTE], talon.length);
  state = stateOf(waste, isLimited ? (1 << (limit - 1 - table.recycles)) - 1 : 0, waste === talon.length);
  earlierStates.length = 0;
  for (let column = 0; column < 7; column++) radices[column] = ((key[1] >> (3 * column)) & 7) + 1;
  sendSafeCardsHome();
  updateKey();
  const isExact = ordered >= table.ptrs[WASTE] + table.ptrs[STOCK];
  const line = () => (isExact ? writeLine(game, table, stepsMade(), 'asGiven') : []);
  // Of two positions that differ only in the passes left, the one with more is as good.
  const assets = freeBits | (3 << (STATE_SHIFT + WASTE_BITS));
  // With one card a draw, a smaller waste can grow into any larger one.
  const handicap = draw === 1 ? WASTE_MASK << STATE_SHIFT : 0;
  return {
    key: ownKey,
    handicap,
    assets,
    moveCost: weights.move,
    isWon,
    homeCount,
    offerMoves,
    play,
    undo,
    line,
  };
}
