// Klondike's moves for the search. A card in the stock blocks nothing and can be had at any time, so it
// waits there until another card needs it. Each move is therefore that of a card from a column or a
// foundation, after the cards of the stock that it needs: a chain of holders, and its suit's lower cards.
import { cardCode } from '../../table/cards.ts';
import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { CODES, EMPTY, HOLDERS, RANKS, SUITS, twinOf } from '../cards.ts';
import { heights, isSafe, isWon, nextHome, playSafeMoves } from '../foundations.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { countVisit, FREE_STOCK, staleness, type Weights } from './estimate.ts';
import { writeLine } from './line.ts';
import {
  BASE,
  BUILT,
  beneath,
  canShift,
  HOME,
  isFaceUp,
  key,
  kindNeeded,
  placeOf,
  STOCK,
  STOCK_BITS,
  TALON,
  uncovered,
} from './position.ts';
import {
  beginMove,
  currentEstimate,
  make,
  pack,
  STEP_BITS,
  sendHome,
  startTrail,
  stepsMade,
  undoMove,
  unpack,
} from './trail.ts';

/**
 * A move is a step, and above it its chain: a bit for each holder from the stock that says which twin it
 * is, the lowest rank first, and then a 1.
 */
const CHAIN_END = 1;

type Visit = (move: number) => void;

function isFree(card: number): boolean {
  // Taking a card of the talon changes which others can be had, so even a safe one is a choice.
  return placeOf[card] !== TALON && canShift(card, HOME);
}

function buildChain(kind: number, chain: number): void {
  if (chain === CHAIN_END) return;
  const card = twinOf(kind, chain & 1);
  buildChain(HOLDERS[card], chain >> 1);
  make(card, BUILT);
}

export function sendSafeCardsHome(): void {
  playSafeMoves(isFree, sendHome);
}

export function play(move: number): void {
  const { card, place } = unpack(move);
  beginMove();
  buildChain(kindNeeded(card, place), move >> STEP_BITS);
  if (place === HOME) for (let lower = nextHome(SUITS[card]); lower < card; lower++) sendHome(lower);
  make(card, place);
  sendSafeCardsHome();
}

/** Visits the move with each chain that gives it an uncovered card of that kind. `bit` is its next bit. */
function visitChains(visit: Visit, move: number, kind: number, bit: number): void {
  if (uncovered[kind] > 0) {
    visit(move | (CHAIN_END << bit));
  } else if (kind !== EMPTY) {
    for (let twin = 0; twin < 2; twin++) {
      const card = twinOf(kind, twin);
      if (placeOf[card] === STOCK) visitChains(visit, move | (twin << bit), HOLDERS[card], bit + 1);
    }
  }
}

function visitStep(visit: Visit, card: number, place: number): void {
  visitChains(visit, pack(card, place), kindNeeded(card, place), STEP_BITS);
}

/** The lowest card of a suit that is neither home nor free to be had from the stock, or 0. */
function firstHeldUp(suit: number): number {
  const king = cardCode(suit, 13);
  let card = cardCode(suit, heights[suit]) + 1;
  while (card <= king && placeOf[card] === STOCK) card++;
  return card <= king ? card : 0;
}

export function homeMove(card: number): number {
  return pack(card, HOME) | (CHAIN_END << STEP_BITS);
}

export function visitTalonMoves(visit: Visit, card: number): void {
  if (firstHeldUp(SUITS[card]) === card) visit(homeMove(card));
  visitStep(visit, card, BUILT);
}

export function visitMoves(visit: Visit): void {
  countVisit();
  for (let suit = 0; suit < 4; suit++) {
    const top = cardCode(suit, heights[suit]);
    if (heights[suit] > 0 && !isSafe(top)) visitStep(visit, top, BUILT);
    const card = firstHeldUp(suit);
    if (card !== 0 && isFaceUp(card)) visitStep(visit, card, HOME);
  }
  for (let card = 1; card < CODES; card++) {
    // A king with nothing beneath it would only swap two columns.
    if (placeOf[card] === BASE && (beneath[card] !== 0 || HOLDERS[card] !== EMPTY)) {
      visitStep(visit, card, BUILT);
    }
  }
}

function offerMoves(offer: Offer): void {
  visitMoves((move) => {
    play(move);
    offer(move, currentEstimate() + staleness(), key[0], key[1]);
    undoMove();
  });
}

/** The height that a suit reaches with the cards of the stock alone. */
function reachOf(suit: number): number {
  const card = firstHeldUp(suit);
  return card === 0 ? 13 : RANKS[card] - 1;
}

function homeCount(): number {
  return reachOf(0) + reachOf(1) + reachOf(2) + reachOf(3);
}

function finishLine(): void {
  for (let suit = 0; suit < 4; suit++) {
    for (const reach = reachOf(suit); heights[suit] < reach; ) sendHome(nextHome(suit));
  }
}

export function klondikePuzzle(game: Game, table: Table, weights: Weights = FREE_STOCK): Puzzle {
  startTrail(game, table, weights);
  sendSafeCardsHome();
  const line = () => writeLine(game, table, stepsMade(), 'fewestDraws');
  // Where two positions differ only in cards that one has built from the stock, the other can build them too.
  return {
    key,
    assets: STOCK_BITS,
    moveCost: weights.move,
    isWon,
    homeCount,
    finishLine,
    offerMoves,
    play,
    undo: undoMove,
    line,
  };
}
