// FreeCell's moves for the search. It uses only the first free cell and the first empty column, and never
// passes a card between cells or a whole column to an empty one: the order of either decides nothing.
import { isColumn, isFoundation, STACK_COUNT } from '../../freecell/stacks.ts';
import type { Game } from '../../table/game.ts';
import type { Move, Table } from '../../table/stacks.ts';
import { RANKS, SUITS } from '../cards.ts';
import { homeCount, isNextHome, isSafe, isWon, playSafeMoves } from '../foundations.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { type Estimator, estimateAt, estimatorFor, lift, survey } from './estimate.ts';
import {
  FIRST_FOUNDATION,
  HIGH_BITS,
  LOW_BITS,
  type Position,
  pairOf,
  positionOf,
  sizeOf,
  stackAt,
  transfer,
} from './position.ts';
import type { Weights } from './weights.ts';

/**
 * The `likely` moves take nothing from a foundation. They split a run only to bare a card that can go home,
 * or if it covers other cards and is too long to move. They win sooner, but only `all` can prove a loss.
 */
export type Breadth = 'likely' | 'all';

interface State {
  readonly position: Position;
  readonly estimator: Estimator;
  readonly offersAll: boolean;
  readonly supermoves: boolean;
  /** The moves made, with a 0 in front of each `play`. */
  readonly trail: number[];
  // A set of stacks has a bit for each. These sort the columns by their top cards, the empty ones under rank 0.
  readonly columnsByRank: Int32Array;
  readonly columnsByGroup: Int32Array;
}

function pack(from: number, to: number, count: number): number {
  return from | (to << 5) | (count << 10);
}

function unpack(move: number): Move {
  return { from: move & 31, to: (move >> 5) & 31, count: move >> 10 };
}

function make({ position, trail }: State, move: number): void {
  const { from, to, count } = unpack(move);
  trail.push(move);
  transfer(position, from, to, count);
}

function isFree({ position }: State, card: number): boolean {
  const { tops, slotOf } = position;
  return tops[stackAt(slotOf[card])] === slotOf[card];
}

function sendHome(state: State, card: number): void {
  const { slotOf } = state.position;
  make(state, pack(stackAt(slotOf[card]), FIRST_FOUNDATION + SUITS[card], 1));
}

function sendSafeCardsHome(state: State): void {
  playSafeMoves(state.position.foundations, state, isFree, sendHome);
}

function play(state: State, move: number): void {
  state.trail.push(0);
  make(state, move);
  sendSafeCardsHome(state);
}

function undo({ position, trail }: State): void {
  for (let move = trail.pop(); move; move = trail.pop()) {
    const { from, to, count } = unpack(move);
    transfer(position, to, from, count);
  }
}

/** Offers the move of `count` cards to each of a set of stacks. */
function offerTo(
  { position, estimator }: State,
  offer: Offer,
  receivers: number,
  from: number,
  count: number,
): void {
  const { cards, tops, key } = position;
  const slot = tops[from] - count + 1;
  const before = pairOf(cards[slot], cards[slot - 1]);
  lift(estimator, from, count);
  for (let rest = receivers; rest !== 0; rest &= rest - 1) {
    const to = 31 - Math.clz32(firstOf(rest));
    const after = pairOf(cards[slot], cards[tops[to]]);
    // This is the key before the safe moves, which follow from it.
    const keyLow = key[0] ^ LOW_BITS[before] ^ LOW_BITS[after];
    const keyHigh = key[1] ^ HIGH_BITS[before] ^ HIGH_BITS[after];
    offer(pack(from, to, count), estimateAt(estimator, to), keyLow, keyHigh);
  }
}

function firstOf(stacks: number): number {
  return stacks & -stacks;
}

function sortTops({ position, columnsByRank, columnsByGroup }: State): void {
  const { cards, tops, groups } = position;
  for (let rank = 0; rank < columnsByRank.length; rank++) columnsByRank[rank] = 0;
  for (let group = 0; group < columnsByGroup.length; group++) columnsByGroup[group] = 0;
  for (let column = 1; column <= 8; column++) {
    const card = cards[tops[column]];
    columnsByRank[RANKS[card]] |= 1 << column;
    columnsByGroup[groups[card]] |= 1 << column;
  }
}

function offerMoves(state: State, offer: Offer): void {
  const { position, estimator, offersAll, supermoves, columnsByRank, columnsByGroup } = state;
  const { foundations, cards, tops, groups } = position;
  survey(estimator);
  sortTops(state);
  const { freeCells, emptyColumns } = estimator.surveyed;
  const limit = supermoves ? (freeCells + 1) << emptyColumns : freeCells + 1;
  const limitToEmpty = supermoves ? limit >> 1 : limit;
  const emptyColumn = firstOf(columnsByRank[0]);
  let freeCell = 0;
  for (let cell = 12; cell >= 9; cell--) if (sizeOf(position, cell) === 0) freeCell = 1 << cell;

  const lastSource = offersAll ? STACK_COUNT : FIRST_FOUNDATION - 1;
  for (let from = 1; from <= lastSource; from++) {
    const top = tops[from];
    const size = sizeOf(position, from);
    if (size === 0 || (isFoundation(from) && isSafe(foundations, cards[top]))) continue;
    const fromColumn = isColumn(from);
    const run = fromColumn ? estimator.runs[top] : 1;
    const isInTheWay = run > limit && run < size;
    for (let count = 1; count <= run && count <= limit; count++) {
      const card = cards[top - count + 1];
      const isWanted = offersAll || count === run || isNextHome(foundations, cards[top - count]);
      let receivers =
        count === 1 && isNextHome(foundations, card) ? 1 << (FIRST_FOUNDATION + SUITS[card]) : 0;
      if (isWanted || isInTheWay) {
        receivers |= columnsByRank[RANKS[card] + 1] & ~columnsByGroup[groups[card]];
        if (count === 1 && (fromColumn || isFoundation(from))) receivers |= freeCell;
        const fitsEmpty = isWanted ? count <= limitToEmpty : count === limitToEmpty;
        if (fitsEmpty && (count < size || !fromColumn)) receivers |= emptyColumn;
      }
      if (receivers !== 0) offerTo(state, offer, receivers, from, count);
    }
  }
}

function line({ trail }: State): Move[] {
  return trail.filter((move) => move !== 0).map(unpack);
}

export function freecellPuzzle(game: Game, table: Table, breadth: Breadth, weights: Weights): Puzzle {
  const position = positionOf(game.deck, table);
  const state: State = {
    position,
    estimator: estimatorFor(position, weights),
    offersAll: breadth === 'all',
    supermoves: game.setup.supermoves,
    trail: [],
    columnsByRank: new Int32Array(15),
    columnsByGroup: new Int32Array(4),
  };
  sendSafeCardsHome(state);
  return {
    key: position.key,
    assets: 0,
    moveCost: weights.move,
    isWon: () => isWon(position.foundations),
    homeCount: () => homeCount(position.foundations),
    offerMoves: (offer) => offerMoves(state, offer),
    play: (move) => play(state, move),
    undo: () => undo(state),
    line: () => line(state),
  };
}
