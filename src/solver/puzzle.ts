import type { Move } from '../table/stacks.ts';

/** Takes a move worth trying, with the estimate of the position that it leads to. */
export type Offer = (move: number, estimate: number) => void;

/** A game as the search sees it: one position that changes in place, and moves packed into integers. */
export interface Puzzle {
  /** Two words that stand for the position. */
  readonly key: Int32Array;
  isWon(): boolean;
  /** How far the win seems. It only orders the search, so no verdict depends on it. */
  estimate(): number;
  offerMoves(offer: Offer): void;
  /** Makes an offered move, and then every safe move. */
  play(move: number): void;
  /** Takes back the last `play`. */
  undo(): void;
  /** The game's own moves from the table to this position. */
  line(): Move[];
}
