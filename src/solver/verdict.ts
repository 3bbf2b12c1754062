import type { Setup } from '../table/game.ts';
import type { Move } from '../table/stacks.ts';

export type Verdict = 'won' | 'lost' | 'unknown';

export interface SearchOptions {
  /** How many positions the search may visit. It is no time limit, so every machine gets the same result. */
  readonly budget?: number;
  /** Spend some more positions on making the winning line short, as a player wants it. */
  readonly shorten?: boolean;
  /** Where no win is found, look for the line that brings the most cards home. */
  readonly best?: boolean;
}

/** What a player has yet to see in Klondike. */
export type Unseen = 'columns' | 'columnsAndStock';

export interface BestLine {
  readonly moves: readonly Move[];
  /** How many cards are home at its end. */
  readonly home: number;
}

export interface Solution {
  /** `lost` comes only from an exhausted search. */
  readonly verdict: Verdict;
  /** Legal moves: to the win, or when `unknown` to the most promising position seen. None when `lost`. */
  readonly moves: readonly Move[];
  readonly positions: number;
  /** Present if it was asked for, and the game is not won. */
  readonly best?: BestLine;
  /** The verdict is `unknown` because no search is written for these rules. */
  readonly hasOtherRules?: boolean;
}

/** With draw three or Vegas a whole search may take seconds. A hint does not wait for that. */
export function hintBudget({ draw, scoring }: Setup): number | undefined {
  return draw === 3 || scoring === 'vegas' ? 200_000 : undefined;
}
