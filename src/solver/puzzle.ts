import type { Move } from '../table/stacks.ts';

/**
 * Takes a move worth trying, with the key and the estimate of the position that it leads to. The estimate
 * says how far the win seems. It only orders the search, so it cannot make a verdict wrong.
 */
export type Offer = (move: number, estimate: number, keyLow: number, keyHigh: number) => void;

/** A game as the search sees it: one position that changes in place, and moves packed into integers. */
export interface Puzzle {
  /** Two words that stand for the position. */
  readonly key: Int32Array;
  /**
   * The bits of the key's low word that can only help. Of two positions that differ in nothing else, one
   * that has all the other's is at least as near to a win, so the other need not be searched.
   */
  readonly assets: number;
  /** The bits of the low word that hold a number, of which less is at least as good. */
  readonly handicap?: number;
  /** What the search adds to an estimate for each move made. More gives shorter lines, and takes longer. */
  readonly moveCost: number;
  isWon(): boolean;
  /** How many cards are home, with those that `finishLine` would add. */
  homeCount(): number;
  /** Sends home what the search leaves waiting until it is needed. */
  finishLine?(): void;
  offerMoves(offer: Offer): void;
  /** Makes an offered move, and then every safe move. */
  play(move: number): void;
  /** Takes back the last `play`. */
  undo(): void;
  /** The game's own moves from the table to this position. */
  line(): Move[];
}
