// How far a Klondike position seems from the win. It only orders the moves, so its terms may be rough.
import { CODES, RANKS } from '../cards.ts';
import { BASE, BUILT, COLUMN_BITS, HIDDEN, isUnmoved, type Position, STOCK, TALON } from './position.ts';

export interface Weights {
  /** Each move made so far. */
  readonly move: number;
  /** A card in the stock or the waste, and each rank by which it falls short of a king. */
  readonly inStock: number;
  readonly lowInStock: number;
  readonly built: number;
  readonly unmoved: number;
  /** For each card beneath an unmoved card, and instead if it has a lower rank. */
  readonly buried: number;
  readonly buriedLower: number;
  /** For each position with the same unmoved cards expanded before. It steers away from dead ends. */
  readonly stale: number;
  /** Each time that the waste has gone back, where that is limited. */
  readonly recycle: number;
  /** Each card of the waste, once it can go back no more. */
  readonly passed: number;
}

// docs/solver.md says how weights are tuned.

export const FREE_STOCK: Weights = {
  move: 0,
  inStock: 3,
  lowInStock: 0,
  built: 16,
  unmoved: 40,
  buried: 10,
  buriedLower: 22,
  stale: 10,
  recycle: 0,
  passed: 20,
};
export const ORDERED_STOCK: Weights = {
  move: 2,
  inStock: 25,
  lowInStock: 1,
  built: 16,
  unmoved: 40,
  buried: 10,
  buriedLower: 22,
  stale: 2,
  recycle: 100,
  passed: 20,
};

const VISIT_BITS = 12;

export interface Estimator {
  readonly position: Position;
  /** By place and card. */
  readonly costs: Int32Array;
  /** How many positions have been expanded, by the hash of their unmoved cards. */
  readonly visits: Int32Array;
  readonly stale: number;
}

export function estimatorFor(position: Position, weights: Weights): Estimator {
  const { beneath } = position;
  const costs = new Int32Array(8 << 6);
  for (let card = 1; card < CODES; card++) {
    let unmoved = weights.unmoved;
    for (let below = isUnmoved(position, card) ? beneath[card] : 0; below !== 0; below = beneath[below]) {
      unmoved += RANKS[below] < RANKS[card] ? weights.buriedLower : weights.buried;
    }
    costs[(BASE << 6) | card] = unmoved;
    costs[(HIDDEN << 6) | card] = unmoved;
    costs[(BUILT << 6) | card] = weights.built;
    costs[(STOCK << 6) | card] = weights.inStock + weights.lowInStock * (13 - RANKS[card]);
    costs[(TALON << 6) | card] = costs[(STOCK << 6) | card];
  }
  return { position, costs, visits: new Int32Array(1 << VISIT_BITS), stale: weights.stale };
}

/** The estimate of the position as it is. */
export function totalCost(estimator: Estimator): number {
  let total = 0;
  for (let card = 1; card < CODES; card++) total += costOf(estimator, card);
  return total;
}

/** What a card adds to the estimate where it is now. */
export function costOf({ position, costs }: Estimator, card: number): number {
  return costs[(position.placeOf[card] << 6) | card];
}

export function countVisit({ position, visits }: Estimator): void {
  visits[visitIndex(position)]++;
}

export function staleness({ position, visits, stale }: Estimator): number {
  return stale * visits[visitIndex(position)];
}

function visitIndex({ key }: Position): number {
  return Math.imul(key[1] & COLUMN_BITS, 0x9e3779b1) >>> (32 - VISIT_BITS);
}
