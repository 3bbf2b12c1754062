// How far a Klondike position seems from the win. It only orders the moves, so its terms may be rough.
import { CODES, RANKS } from '../cards.ts';
import { BUILT, beneath, COLUMN_BITS, isUnmoved, key, placeOf, STOCK } from './position.ts';

// The weights come from an evolution strategy, run on deals above 2,000.
const IN_STOCK = 3;
const BUILT_ON = 16;
const UNMOVED = 40;
/** For each card beneath an unmoved card, and more if it has a lower rank. */
const BURIED = 10;
const BURIED_LOWER = 22;
/** For each position with the same unmoved cards expanded before. It steers away from dead ends. */
const STALE = 10;

const VISIT_BITS = 12;

const unmovedCosts = new Int32Array(CODES);
const visits = new Int32Array(1 << VISIT_BITS);

export function resetEstimate(): void {
  visits.fill(0);
  for (let card = 1; card < CODES; card++) {
    if (!isUnmoved(card)) continue;
    unmovedCosts[card] = UNMOVED;
    for (let below = beneath[card]; below !== 0; below = beneath[below]) {
      unmovedCosts[card] += RANKS[below] < RANKS[card] ? BURIED_LOWER : BURIED;
    }
  }
}

/** What a card adds to the estimate where it is now. */
export function costOf(card: number): number {
  if (isUnmoved(card)) return unmovedCosts[card];
  return placeOf[card] === BUILT ? BUILT_ON : placeOf[card] === STOCK ? IN_STOCK : 0;
}

export function countVisit(): void {
  visits[visitIndex()]++;
}

export function staleness(): number {
  return STALE * visits[visitIndex()];
}

function visitIndex(): number {
  return Math.imul(key[1] & COLUMN_BITS, 0x9e3779b1) >>> (32 - VISIT_BITS);
}
