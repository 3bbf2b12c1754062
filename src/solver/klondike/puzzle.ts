// Klondike's moves for the search. A card in the stock blocks nothing and can be had at any time, so it
// waits there until another card needs it. Each move is therefore that of a card from a column or a
// foundation, after the cards of the stock that it needs: a chain of holders, and its suit's lower cards.
import { cardCode } from '../../table/cards.ts';
import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { CODES, EMPTY, HOLDERS, RANKS, SUITS, twinOf } from '../cards.ts';
import { isSafe, isWon, nextHome, playSafeMoves } from '../foundations.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { countVisit, FREE_STOCK, staleness, type Weights } from './estimate.ts';
import { writeLine } from './line.ts';
import {
  BASE,
  BUILT,
  canShift,
  HOME,
  isFaceUp,
  kindNeeded,
  type Position,
  STOCK,
  STOCK_BITS,
  TALON,
} from './position.ts';
import {
  beginMove,
  make,
  pack,
  STEP_BITS,
  sendHome,
  startTrail,
  stepsMade,
  type Trail,
  undoMove,
  unpack,
} from './trail.ts';

/**
 * A move is a step, and above it its chain: a bit for each holder from the stock that says which twin it
 * is, the lowest rank first, and then a 1.
 */
const CHAIN_END = 1;

type Visit = (move: number) => void;

function isFree({ position }: Trail, card: number): boolean {
  // Taking a card of the talon changes which others can be had, so even a safe one is a choice.
  return position.placeOf[card] !== TALON && canShift(position, card, HOME);
}

function buildChain(trail: Trail, kind: number, chain: number): void {
  if (chain === CHAIN_END) return;
  const card = twinOf(kind, chain & 1);
  buildChain(trail, HOLDERS[card], chain >> 1);
  make(trail, card, BUILT);
}

export function sendSafeCardsHome(trail: Trail): void {
  playSafeMoves(trail.position.foundations, trail, isFree, sendHome);
}

export function play(trail: Trail, move: number): void {
  const { foundations } = trail.position;
  const { card, place } = unpack(move);
  beginMove(trail);
  buildChain(trail, kindNeeded(card, place), move >> STEP_BITS);
  if (place === HOME) {
    for (let lower = nextHome(foundations, SUITS[card]); lower < card; lower++) sendHome(trail, lower);
  }
  make(trail, card, place);
  sendSafeCardsHome(trail);
}

/** Visits the move with each chain that gives it an uncovered card of that kind. `bit` is its next bit. */
function visitChains(position: Position, visit: Visit, move: number, kind: number, bit: number): void {
  const { uncovered, placeOf } = position;
  if (uncovered[kind] > 0) {
    visit(move | (CHAIN_END << bit));
  } else if (kind !== EMPTY) {
    for (let twin = 0; twin < 2; twin++) {
      const card = twinOf(kind, twin);
      if (placeOf[card] === STOCK) visitChains(position, visit, move | (twin << bit), HOLDERS[card], bit + 1);
    }
  }
}

function visitStep(position: Position, visit: Visit, card: number, place: number): void {
  visitChains(position, visit, pack(card, place), kindNeeded(card, place), STEP_BITS);
}

/** The lowest card of a suit that is neither home nor free to be had from the stock, or 0. */
function firstHeldUp({ foundations, placeOf }: Position, suit: number): number {
  const king = cardCode(suit, 13);
  let card = cardCode(suit, foundations.heights[suit]) + 1;
  while (card <= king && placeOf[card] === STOCK) card++;
  return card <= king ? card : 0;
}

export function homeMove(card: number): number {
  return pack(card, HOME) | (CHAIN_END << STEP_BITS);
}

export function visitTalonMoves(position: Position, visit: Visit, card: number): void {
  if (firstHeldUp(position, SUITS[card]) === card) visit(homeMove(card));
  visitStep(position, visit, card, BUILT);
}

export function visitMoves({ position, estimator }: Trail, visit: Visit): void {
  const { foundations, placeOf, beneath } = position;
  const { heights } = foundations;
  countVisit(estimator);
  for (let suit = 0; suit < 4; suit++) {
    const top = cardCode(suit, heights[suit]);
    if (heights[suit] > 0 && !isSafe(foundations, top)) visitStep(position, visit, top, BUILT);
    const card = firstHeldUp(position, suit);
    if (card !== 0 && isFaceUp(position, card)) visitStep(position, visit, card, HOME);
  }
  for (let card = 1; card < CODES; card++) {
    // A king with nothing beneath it would only swap two columns.
    if (placeOf[card] === BASE && (beneath[card] !== 0 || HOLDERS[card] !== EMPTY)) {
      visitStep(position, visit, card, BUILT);
    }
  }
}

function offerMoves(trail: Trail, offer: Offer): void {
  const { key } = trail.position;
  visitMoves(trail, (move) => {
    play(trail, move);
    offer(move, trail.estimate + staleness(trail.estimator), key[0], key[1]);
    undoMove(trail);
  });
}

/** The height that a suit reaches with the cards of the stock alone. */
function reachOf(position: Position, suit: number): number {
  const card = firstHeldUp(position, suit);
  return card === 0 ? 13 : RANKS[card] - 1;
}

function homeCount(position: Position): number {
  return reachOf(position, 0) + reachOf(position, 1) + reachOf(position, 2) + reachOf(position, 3);
}

function finishLine(trail: Trail): void {
  const { position } = trail;
  const { foundations } = position;
  for (let suit = 0; suit < 4; suit++) {
    const reach = reachOf(position, suit);
    while (foundations.heights[suit] < reach) sendHome(trail, nextHome(foundations, suit));
  }
}

export function klondikePuzzle(game: Game, table: Table, weights: Weights = FREE_STOCK): Puzzle {
  const trail = startTrail(game, table, weights);
  const { position } = trail;
  sendSafeCardsHome(trail);
  return {
    key: position.key,
    // Where two positions differ only in cards that one has built from the stock, the other can build them too.
    assets: STOCK_BITS,
    moveCost: weights.move,
    isWon: () => isWon(position.foundations),
    homeCount: () => homeCount(position),
    finishLine: () => finishLine(trail),
    offerMoves: (offer) => offerMoves(trail, offer),
    play: (move) => play(trail, move),
    undo: () => undoMove(trail),
    line: () => writeLine(game, table, stepsMade(trail), 'fewestDraws'),
  };
}
