// How far the win seems after each move from a FreeCell position: `survey` the position, `lift` some cards,
// and ask about each place for them. It only orders the moves, so its terms may be rough.
import { isColumn, isFoundation, STACK_COUNT } from '../../freecell/stacks.ts';
import { byCard, HOLDERS, KINDS, RANKS } from '../cards.ts';
import { isNextHome, nextHome } from '../foundations.ts';
import { type Costs, costsOf, indexOf, NO_RANK } from './costs.ts';
import { LOW_BITS, type Position, pairOf, SLOTS, sizeOf, stackAt } from './position.ts';
import type { Weights } from './weights.ts';

/** Keeps estimates above 0, where the queue tells them apart. */
const OFFSET = 1000;
/** A card from a foundation is seldom needed, so such moves wait. */
const TAKE_BACK_COST = 500;

// Kinds as bits. With the Spanish deck they miss the builds within a French colour, which costs little.
const KIND_BITS = byCard((card) => 1 << KINDS[card]);
const HOLDER_BITS = byCard((card) => (RANKS[card] < 13 ? 1 << HOLDERS[card] : 0));

/** What `survey` found. */
interface Surveyed {
  cost: number;
  staleness: number;
  freeCells: number;
  emptyColumns: number;
  /** The kinds on top of the columns. */
  topKinds: number;
  /** The kinds that would take a cell's card or a whole run. */
  wantedKinds: number;
}

/** The position less the cards that `lift` took, and those cards. */
interface Lifted {
  cost: number;
  room: number;
  rank: number;
  count: number;
}

export interface Estimator {
  readonly position: Position;
  readonly weights: Weights;
  readonly tables: Costs;

  // For each slot of a column, about the cards from the floor up to it.
  /** The length of the run that ends there. */
  readonly runs: Uint8Array;
  readonly lowestRanks: Uint8Array;
  readonly costs: Int32Array;
  /** No move makes a loose card, so the hash of the highest stands for them all. */
  readonly looseHashes: Int32Array;

  /** What each card on top of a stack costs, for covering cards that are next to go home. */
  readonly coverCosts: Int32Array;
  /** How many positions have been expanded, by the hash of their loose cards. */
  readonly visits: Int32Array;
  readonly surveyed: Surveyed;
  readonly lifted: Lifted;
}

export function estimatorFor(position: Position, weights: Weights): Estimator {
  return {
    position,
    weights,
    tables: costsOf(weights, position.foundations.deck.ranks.length),
    runs: new Uint8Array(SLOTS),
    lowestRanks: new Uint8Array(SLOTS).fill(NO_RANK),
    costs: new Int32Array(SLOTS),
    looseHashes: new Int32Array(SLOTS),
    coverCosts: new Int32Array(STACK_COUNT + 1),
    visits: new Int32Array(4096),
    surveyed: { cost: 0, staleness: 0, freeCells: 0, emptyColumns: 0, topKinds: 0, wantedKinds: 0 },
    lifted: { cost: 0, room: 0, rank: 0, count: 0 },
  };
}

function surveySlot(estimator: Estimator, slot: number): void {
  const { runs, lowestRanks, costs, looseHashes } = estimator;
  const { builtCosts, looseCosts } = estimator.tables;
  const { cards, builds } = estimator.position;
  const rank = RANKS[cards[slot]];
  const pair = pairOf(cards[slot], cards[slot - 1]);
  const lowest = lowestRanks[slot - 1];
  lowestRanks[slot] = Math.min(rank, lowest);
  if (builds[pair] === 1) {
    runs[slot] = runs[slot - 1] + 1;
    costs[slot] = costs[slot - 1] + builtCosts[indexOf(rank, lowest)];
    looseHashes[slot] = looseHashes[slot - 1];
  } else {
    runs[slot] = 1;
    costs[slot] = costs[slot - 1] + looseCosts[indexOf(rank, lowest)];
    looseHashes[slot] = lowest === NO_RANK ? 0 : LOW_BITS[pair];
  }
}

function surveyCover({ position, weights, coverCosts }: Estimator): number {
  const { foundations, slotOf, tops } = position;
  const { heights } = foundations;
  const lowestHeight = Math.min(heights[0], heights[1], heights[2], heights[3]);
  let cost = 0;
  for (let suit = 0; suit < 4; suit++) {
    const card = nextHome(foundations, suit);
    if (card === 0) continue;
    const stack = stackAt(slotOf[card]);
    const coverCost = Math.max(0, weights.cover - weights.coverLead * (heights[suit] - lowestHeight));
    coverCosts[stack] += coverCost;
    cost += coverCost * (tops[stack] - slotOf[card]);
  }
  return cost;
}

/** Brings `runs` and `surveyed` up to date. */
export function survey(estimator: Estimator): void {
  const { position, weights, runs, costs, looseHashes, coverCosts, visits, surveyed } = estimator;
  const { cellCosts } = estimator.tables;
  const { cards, tops, unchanged } = position;
  let cost = OFFSET;
  let looseHash = 0;
  let freeCells = 0;
  let emptyColumns = 0;
  let topKinds = 0;
  let wantedKinds = 0;
  for (let column = 1; column <= 8; column++) {
    const top = tops[column];
    for (let slot = unchanged[column] + 1; slot <= top; slot++) surveySlot(estimator, slot);
    unchanged[column] = top;
    coverCosts[column] = 0;
    if (sizeOf(position, column) === 0) {
      emptyColumns++;
    } else {
      cost += costs[top];
      looseHash ^= looseHashes[top];
      topKinds |= KIND_BITS[cards[top]];
      wantedKinds |= HOLDER_BITS[cards[top - runs[top] + 1]];
    }
  }
  for (let cell = 9; cell <= 12; cell++) {
    const card = cards[tops[cell]];
    freeCells += 1 - sizeOf(position, cell);
    cost += cellCosts[RANKS[card]];
    wantedKinds |= HOLDER_BITS[card];
  }
  surveyed.cost = cost + surveyCover(estimator);
  // Shuffling runs about gives endless positions of much the same estimate. This steers away from them.
  surveyed.staleness = weights.stale * visits[looseHash & (visits.length - 1)]++;
  surveyed.freeCells = freeCells;
  surveyed.emptyColumns = emptyColumns;
  surveyed.topKinds = topKinds;
  surveyed.wantedKinds = wantedKinds;
}

export function lift(estimator: Estimator, from: number, count: number): void {
  const { position, weights, runs, costs, coverCosts, surveyed, lifted } = estimator;
  const { cellCosts } = estimator.tables;
  const { foundations, cards, tops } = position;
  const top = tops[from];
  const rest = top - count;
  let { cost, freeCells, emptyColumns } = surveyed;
  lifted.rank = RANKS[cards[rest + 1]];
  lifted.count = count;
  if (isColumn(from)) {
    const bared = cards[rest];
    cost -= costs[top] - costs[rest] + count * coverCosts[from];
    if (isNextHome(foundations, bared)) cost -= weights.baresHome;
    if (count === sizeOf(position, from)) {
      emptyColumns++;
    } else if (count < runs[top]) {
      cost += weights.split + surveyed.staleness;
    } else {
      if (KIND_BITS[bared] & surveyed.wantedKinds) cost -= weights.baresHolder;
      if (HOLDER_BITS[cards[rest - runs[rest] + 1]] & surveyed.topKinds) cost -= weights.baresMover;
    }
  } else if (isFoundation(from)) {
    cost += TAKE_BACK_COST + surveyed.staleness;
  } else {
    cost += surveyed.staleness - cellCosts[lifted.rank];
    freeCells++;
  }
  lifted.cost = cost;
  lifted.room = indexOf(freeCells, emptyColumns);
}

/** The estimate with the lifted cards on a stack. */
export function estimateAt(estimator: Estimator, to: number): number {
  const { lowestRanks, coverCosts, lifted } = estimator;
  const { cellCosts, builtCosts, roomCosts } = estimator.tables;
  const { tops } = estimator.position;
  const { rank, count, room } = lifted;
  if (isFoundation(to)) return lifted.cost + roomCosts[room];
  if (!isColumn(to)) return lifted.cost + cellCosts[rank] + roomCosts[room - indexOf(1, 0)];
  let lowest = lowestRanks[tops[to]];
  let cost =
    lifted.cost + count * coverCosts[to] + roomCosts[lowest === NO_RANK ? room - indexOf(0, 1) : room];
  for (let index = 0; index < count; index++) {
    cost += builtCosts[indexOf(rank - index, lowest)];
    lowest = Math.min(lowest, rank);
  }
  return cost;
}
