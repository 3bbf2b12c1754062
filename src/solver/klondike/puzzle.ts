import { cardCode, rankOf, suitOf } from '../../table/cards.ts';
import { FRENCH } from '../../table/decks.ts';
import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { isSafeHome } from '../safe.ts';
import { writeLine } from './line.ts';
import {
  BASE,
  BUILT,
  beneath,
  cardOfKind,
  EMPTY,
  HIDDEN,
  HOME,
  heights,
  holderOf,
  isFaceUp,
  key,
  kindOf,
  loadPosition,
  placeOf,
  STOCK,
  shift,
  uncovered,
} from './position.ts';

export const K = {
  step: 2,
  hidden: 10,
  hiddenLow: 4,
  depth: 4,
  base: 10,
  built: 2,
  stock: 0,
  block: 4,
  supply: 2,
  back: 10,
  fill: 0,
};

const GOES_HOME = 64;
const NO_SUPPLY = 1;
const trail: number[] = [];
const marks: number[] = [];
const weight = new Int32Array(53);

function step(card: number, place: number): void {
  trail.push(card | (place << 6) | (placeOf[card] << 9));
  shift(card, place);
}

function playSafeMoves(): void {
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3) {
    idle++;
    const rank = heights[suit] + 1;
    if (rank > 13) continue;
    const card = cardCode(suit, rank);
    const isFree = placeOf[card] === STOCK || (isFaceUp(card) && uncovered[kindOf(card)] > 0);
    if (isFree && isSafeHome(FRENCH, heights, suit, rank)) {
      step(card, HOME);
      idle = 0;
    }
  }
}

function supply(kind: number, twins: number): void {
  if (twins === NO_SUPPLY) return;
  const card = cardOfKind(kind, twins & 1);
  supply(holderOf(card), twins >> 1);
  step(card, BUILT);
}

function play(move: number): void {
  marks.push(trail.length);
  const card = move & 63;
  if (move & GOES_HOME) {
    supply(kindOf(card), move >> 7);
    const suit = suitOf(card);
    while (heights[suit] < rankOf(card)) step(cardCode(suit, heights[suit] + 1), HOME);
  } else {
    supply(holderOf(card), move >> 7);
    step(card, BUILT);
  }
  playSafeMoves();
}

function undo(): void {
  const mark = marks.pop() ?? 0;
  while (trail.length > mark) {
    const last = trail.pop() ?? 0;
    shift(last & 63, last >> 9);
  }
}

function costOf(card: number): number {
  const place = placeOf[card];
  return place === HOME ? 0 : place === STOCK ? K.stock : place === BUILT ? K.built : weight[card];
}

function estimate(): number {
  let sum = 500;
  for (let card = 1; card <= 52; card++) sum += costOf(card);
  return sum;
}

function offerSupplied(offer: Offer, move: number, kind: number, length: number, after: number): void {
  if (uncovered[kind] > 0) {
    offer(move | (NO_SUPPLY << (7 + length)), after);
  } else if (kind !== EMPTY) {
    for (let twin = 0; twin < 2; twin++) {
      const card = cardOfKind(kind, twin);
      if (placeOf[card] === STOCK)
        offerSupplied(
          offer,
          move | (twin << (7 + length)),
          holderOf(card),
          length + 1,
          after + K.built - K.stock + K.supply,
        );
    }
  }
}

function offerMoves(offer: Offer): void {
  const now = estimate();
  for (let suit = 0; suit < 4; suit++) {
    const height = heights[suit];
    let rank = height + 1;
    while (rank <= 13 && placeOf[cardCode(suit, rank)] === STOCK) rank++;
    const next = cardCode(suit, rank);
    if (rank <= 13 && isFaceUp(next))
      offerSupplied(
        offer,
        next | GOES_HOME,
        kindOf(next),
        0,
        now - costOf(next) + (K.fill - K.stock) * (rank - height - 1),
      );
    const top = cardCode(suit, height);
    if (!isSafeHome(FRENCH, heights, suit, height))
      offerSupplied(offer, top, holderOf(top), 0, now + K.built + K.back);
  }
  for (let card = 1; card <= 52; card++) {
    if (placeOf[card] !== BASE || (beneath[card] === 0 && holderOf(card) === EMPTY)) continue;
    offerSupplied(offer, card, holderOf(card), 0, now - weight[card] + K.built);
  }
}

export function klondikePuzzle(game: Game, table: Table): Puzzle {
  loadPosition(game, table);
  for (let card = 1; card <= 52; card++) {
    if (placeOf[card] !== BASE && placeOf[card] !== HIDDEN) continue;
    let sum = beneath[card] === 0 ? K.base : K.hidden;
    for (let below = beneath[card]; below !== 0; below = beneath[below]) {
      sum += K.depth / 4 + (rankOf(below) < rankOf(card) ? K.block / 4 : 0);
    }
    weight[card] = sum + (beneath[card] ? (K.hiddenLow * (13 - rankOf(beneath[card]))) / 8 : 0);
  }
  trail.length = marks.length = 0;
  playSafeMoves();
  return {
    key,
    estimate,
    offerMoves,
    play,
    undo,
    isWon: () => heights[0] + heights[1] + heights[2] + heights[3] === 52,
    line: () =>
      writeLine(
        game,
        table,
        trail.map((entry) => ({ card: entry & 63, goesHome: ((entry >> 6) & 7) === HOME })),
      ),
  };
}
