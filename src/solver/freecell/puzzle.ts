// FreeCell's moves for the search. It uses only the first free cell and the first empty column, and never
// passes a card between cells or a whole column to an empty one: the order of either decides nothing.
import { isColumn, isFoundation, STACK_COUNT } from '../../freecell/stacks.ts';
import type { Game } from '../../table/game.ts';
import type { Move, Table } from '../../table/stacks.ts';
import { RANKS, SUITS } from '../cards.ts';
import { isNextHome, isSafe, isWon, playSafeMoves } from '../foundations.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import {
  estimateAtHome,
  estimateInCell,
  estimateOnColumn,
  lift,
  resetEstimate,
  runs,
  survey,
  surveyed,
} from './estimate.ts';
import {
  BUILDS,
  cards,
  FIRST_FOUNDATION,
  HIGH_BITS,
  key,
  LOW_BITS,
  loadPosition,
  pairOf,
  sizeOf,
  slotOf,
  stackAt,
  tops,
  transfer,
} from './position.ts';
import type { Weights } from './weights.ts';

/**
 * The `likely` moves take nothing from a foundation, and split a run only if it is too long to move or
 * to bare a card that can go home. They win nearly every deal sooner, but only `all` can prove a loss.
 */
export type Breadth = 'likely' | 'all';

let offersAll = false;
let supermoves = false;
/** The moves made, with a 0 in front of each `play`. */
let trail: number[] = [];
/** For each rank, a bit for each column whose top card has it. Rank 0 has the empty columns. */
const columnsByRank = new Int32Array(15);

function pack(from: number, to: number, count: number): number {
  return from | (to << 5) | (count << 10);
}

function unpack(move: number): Move {
  return { from: move & 31, to: (move >> 5) & 31, count: move >> 10 };
}

function make(move: number): void {
  const { from, to, count } = unpack(move);
  trail.push(move);
  transfer(from, to, count);
}

function isFree(card: number): boolean {
  return tops[stackAt(slotOf[card])] === slotOf[card];
}

function sendHome(card: number): void {
  make(pack(stackAt(slotOf[card]), FIRST_FOUNDATION + SUITS[card], 1));
}

function play(move: number): void {
  trail.push(0);
  make(move);
  playSafeMoves(isFree, sendHome);
}

function undo(): void {
  for (let move = trail.pop(); move; move = trail.pop()) {
    const { from, to, count } = unpack(move);
    transfer(to, from, count);
  }
}

/** The key is that of the position before the safe moves, which follow from it. */
function offerMove(offer: Offer, from: number, to: number, count: number, estimate: number): void {
  const slot = tops[from] - count + 1;
  const before = pairOf(cards[slot], cards[slot - 1]);
  const after = pairOf(cards[slot], cards[tops[to]]);
  const keyLow = key[0] ^ LOW_BITS[before] ^ LOW_BITS[after];
  const keyHigh = key[1] ^ HIGH_BITS[before] ^ HIGH_BITS[after];
  offer(pack(from, to, count), estimate, keyLow, keyHigh);
}

function firstOf(columns: number): number {
  return 31 - Math.clz32(columns & -columns);
}

function offerToColumns(offer: Offer, from: number, count: number, mayFillEmpty: boolean): void {
  const card = cards[tops[from] - count + 1];
  for (let columns = columnsByRank[RANKS[card] + 1]; columns !== 0; columns &= columns - 1) {
    const to = firstOf(columns);
    if (BUILDS[pairOf(card, cards[tops[to]])] === 1) offerMove(offer, from, to, count, estimateOnColumn(to));
  }
  if (mayFillEmpty && columnsByRank[0] !== 0) {
    const to = firstOf(columnsByRank[0]);
    offerMove(offer, from, to, count, estimateOnColumn(to));
  }
}

function offerMoves(offer: Offer): void {
  survey();
  const { freeCells, emptyColumns } = surveyed;
  const limit = supermoves ? (freeCells + 1) << emptyColumns : freeCells + 1;
  const limitToEmpty = supermoves ? limit >> 1 : limit;
  let cell = 9;
  while (freeCells > 0 && sizeOf(cell) > 0) cell++;
  for (let rank = 0; rank < columnsByRank.length; rank++) columnsByRank[rank] = 0;
  for (let column = 1; column <= 8; column++) columnsByRank[RANKS[cards[tops[column]]]] |= 1 << column;

  const lastSource = offersAll ? STACK_COUNT : FIRST_FOUNDATION - 1;
  for (let from = 1; from <= lastSource; from++) {
    const top = tops[from];
    const size = sizeOf(from);
    const fromColumn = isColumn(from);
    if (size === 0 || (isFoundation(from) && isSafe(cards[top]))) continue;
    if (isNextHome(cards[top])) {
      lift(from, 1);
      offerMove(offer, from, FIRST_FOUNDATION + SUITS[cards[top]], 1, estimateAtHome());
    }
    const run = fromColumn ? runs[top] : 1;
    const maySplit = offersAll || run > limit;
    for (let count = 1; count <= run && count <= limit; count++) {
      if (count < run && !maySplit && !isNextHome(cards[top - count])) continue;
      lift(from, count);
      if (count === 1 && freeCells > 0 && (fromColumn || isFoundation(from))) {
        offerMove(offer, from, cell, 1, estimateInCell());
      }
      offerToColumns(offer, from, count, count <= limitToEmpty && (count < size || !fromColumn));
    }
  }
}

function line(): Move[] {
  return trail.filter((move) => move !== 0).map(unpack);
}

export function freecellPuzzle(game: Game, table: Table, breadth: Breadth, weights: Weights): Puzzle {
  offersAll = breadth === 'all';
  supermoves = game.setup.supermoves;
  trail = [];
  loadPosition(game.deck, table);
  resetEstimate(weights, game.deck.ranks.length);
  playSafeMoves(isFree, sendHome);
  return { key, assets: 0, moveCost: weights.move, isWon, offerMoves, play, undo, line };
}
