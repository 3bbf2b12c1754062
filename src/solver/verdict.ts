import type { Setup } from '../table/game.ts';
import type { Move } from '../table/stacks.ts';

export type Verdict = 'won' | 'lost' | 'unknown';

export interface SearchOptions {
  /** How many positions the search may visit. It is no time limit, so every machine gets the same result. */
  readonly budget?: number;
  /** Spend some more positions on making the winning line short, as a player wants it. */
  readonly shorten?: boolean;
}

export interface Solution {
  /** `lost` comes only from an exhausted search. */
  readonly verdict: Verdict;
  /** Legal moves: to the win, or when `unknown` to the most promising position seen. None when `lost`. */
  readonly moves: readonly Move[];
  readonly positions: number;
  /** The verdict is `unknown` because no search is written for these rules. */
  readonly hasOtherRules?: boolean;
}

/** With draw three or Vegas a whole search may take seconds. A hint does not wait for that. */
export function hintBudget({ draw, scoring }: Setup): number | undefined {
  return draw === 3 || scoring === 'vegas' ? 200_000 : undefined;
}
