/** What each feature of a position or a move adds to FreeCell's estimate, or takes from it as a bonus. */
export interface Weights {
  /** Each move made so far. */
  readonly move: number;
  /** Each card that is not home, and each of its ranks. */
  readonly card: number;
  readonly cardRank: number;
  /** A card in a cell, and each of its ranks. */
  readonly cell: number;
  readonly cellRank: number;
  /** A loose card: one that lies on a card that it could not be built on. */
  readonly loose: number;
  /** A loose card above a lower card, and each rank by which it exceeds the lowest. */
  readonly blocker: number;
  readonly blockerGap: number;
  /** Each such rank of a card that is not loose. */
  readonly builtGap: number;
  /** Each rank by which the deepest card of a column falls short of the highest. */
  readonly baseGap: number;
  /** Each card above one that is next to go home, less `coverLead` for each rank that its suit is ahead. */
  readonly cover: number;
  readonly coverLead: number;
  /** No free cell or empty column; or only one. */
  readonly noRoom: number;
  readonly lastRoom: number;
  /** No empty column; and the bonus for each. */
  readonly noEmpty: number;
  readonly empty: number;
  /** A move that splits a run. */
  readonly split: number;
  /** A move that shifts no loose card, for each position with the same loose cards expanded before. */
  readonly stale: number;
  /** Bonuses for baring a card that can go home, that takes a card that can move, or that can move. */
  readonly baresHome: number;
  readonly baresHolder: number;
  readonly baresMover: number;
}

// Both sets come from an evolution strategy, run on French deals above 200,000 under both limits on runs.

/** For a win after few positions, best first. */
export const QUICK: Weights = {
  move: 21,
  card: 61,
  cardRank: 2,
  cell: 154,
  cellRank: 6,
  loose: 59,
  blocker: 14,
  blockerGap: 2,
  builtGap: 4,
  baseGap: 2,
  cover: 29,
  coverLead: 7,
  noRoom: 78,
  lastRoom: 52,
  noEmpty: 85,
  empty: 29,
  split: 86,
  stale: 25,
  baresHome: 95,
  baresHolder: 29,
  baresMover: 114,
};

/** For a win in few moves, in a beam. */
export const SHORT: Weights = {
  move: 0,
  card: 52,
  cardRank: 19,
  cell: 56,
  cellRank: 8,
  loose: 18,
  blocker: 36,
  blockerGap: 8,
  builtGap: 3,
  baseGap: 5,
  cover: 37,
  coverLead: 7,
  noRoom: 47,
  lastRoom: 21,
  noEmpty: 94,
  empty: 51,
  split: 6,
  stale: 0,
  baresHome: 111,
  baresHolder: 18,
  baresMover: 68,
};
