// Klondike's moves for the search. A card in the stock blocks nothing and can be had at any time, so it
// waits there until another card needs it. Each move is therefore that of a card from a column or a
// foundation, after the cards of the stock that it needs: a chain of holders, and its suit's lower cards.
import { cardCode } from '../../table/cards.ts';
import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { CODES, EMPTY, HOLDERS, SUITS } from '../cards.ts';
import { heights, isSafe, isWon, nextHome, playSafeMoves } from '../foundations.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { costOf, countVisit, resetEstimate, staleness } from './estimate.ts';
import { type Step, writeLine } from './line.ts';
import {
  BASE,
  BUILT,
  beneath,
  canShift,
  HOME,
  isFaceUp,
  key,
  kindNeeded,
  loadPosition,
  placeOf,
  STOCK,
  STOCK_BITS,
  shift,
  uncovered,
} from './position.ts';

/**
 * A move is a step, and above it its chain: a bit for each holder from the stock that says which twin it
 * is, the lowest rank first, and then a 1.
 */
const STEP_BITS = 9;
const CHAIN_END = 1;

/** The steps made, each with the place that its card left above it, and a 0 in front of each `play`. */
let trail: number[] = [];
let estimate = 0;

function pack(card: number, place: number): number {
  return card | (place << 6);
}

function unpack(step: number): Step {
  return { card: step & 63, place: (step >> 6) & 7 };
}

function twinOf(kind: number, twin: number): number {
  return cardCode(2 * (kind & 1) + twin, kind >> 1);
}

function relocate(card: number, place: number): void {
  estimate -= costOf(card);
  shift(card, place);
  estimate += costOf(card);
}

function make(card: number, place: number): void {
  trail.push(pack(card, place) | (placeOf[card] << STEP_BITS));
  relocate(card, place);
}

function isFree(card: number): boolean {
  return canShift(card, HOME);
}

function sendHome(card: number): void {
  make(card, HOME);
}

function buildChain(kind: number, chain: number): void {
  if (chain === CHAIN_END) return;
  const card = twinOf(kind, chain & 1);
  buildChain(HOLDERS[card], chain >> 1);
  make(card, BUILT);
}

function play(move: number): void {
  const { card, place } = unpack(move);
  trail.push(0);
  buildChain(kindNeeded(card, place), move >> STEP_BITS);
  if (place === HOME) for (let lower = nextHome(SUITS[card]); lower < card; lower++) sendHome(lower);
  make(card, place);
  playSafeMoves(isFree, sendHome);
}

function undo(): void {
  for (let step = trail.pop(); step; step = trail.pop()) relocate(unpack(step).card, step >> STEP_BITS);
}

/** Offers the move with each chain that gives it an uncovered card of that kind. `bit` is its next bit. */
function offerChains(offer: Offer, move: number, kind: number, bit: number): void {
  if (uncovered[kind] > 0) {
    const whole = move | (CHAIN_END << bit);
    play(whole);
    offer(whole, estimate + staleness(), key[0], key[1]);
    undo();
  } else if (kind !== EMPTY) {
    for (let twin = 0; twin < 2; twin++) {
      const card = twinOf(kind, twin);
      if (placeOf[card] === STOCK) offerChains(offer, move | (twin << bit), HOLDERS[card], bit + 1);
    }
  }
}

function offerStep(offer: Offer, card: number, place: number): void {
  offerChains(offer, pack(card, place), kindNeeded(card, place), STEP_BITS);
}

function offerMoves(offer: Offer): void {
  countVisit();
  for (let suit = 0; suit < 4; suit++) {
    const top = cardCode(suit, heights[suit]);
    if (heights[suit] > 0 && !isSafe(top)) offerStep(offer, top, BUILT);
    const king = cardCode(suit, 13);
    let card = top + 1;
    while (card <= king && placeOf[card] === STOCK) card++;
    if (card <= king && isFaceUp(card)) offerStep(offer, card, HOME);
  }
  for (let card = 1; card < CODES; card++) {
    // A king with nothing beneath it would only swap two columns.
    if (placeOf[card] === BASE && (beneath[card] !== 0 || HOLDERS[card] !== EMPTY))
      offerStep(offer, card, BUILT);
  }
}

export function klondikePuzzle(game: Game, table: Table): Puzzle {
  trail = [];
  loadPosition(game, table);
  resetEstimate();
  estimate = 0;
  for (let card = 1; card < CODES; card++) estimate += costOf(card);
  playSafeMoves(isFree, sendHome);
  const line = () => writeLine(game, table, trail.filter((step) => step !== 0).map(unpack));
  // Where two positions differ only in cards that one has built from the stock, the other can build them too.
  return { key, assets: STOCK_BITS, moveCost: 0, isWon, offerMoves, play, undo, line };
}
