import { LAST_DEAL, type Setup } from '../../table/game.ts';
import { DEFAULT_SETUP, type Variant } from './games.ts';

/** Counted in positions, so every machine passes over the same deals. Changing it changes the days' deals. */
export const DAILY_BUDGET = 3_000;

/** The deal of a day, such as "2026-12-25", is the first of its candidates that the solver wins. */
export function dailyCandidate(date: string, attempt: number): number {
  let hash = 0x811c9dc5; // FNV-1a
  for (const letter of `${attempt} ${date}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return ((hash >>> 0) % LAST_DEAL) + 1;
}

/** A deal that is won under these rules can be won under all others of its game, so everyone gets the same. */
export function strictestRules({ game, deck }: Variant, deal: number): Setup[] {
  const setup = { ...DEFAULT_SETUP, game, deck, deal };
  return game === 'klondike'
    ? [
        { ...setup, scoring: 'vegas' },
        { ...setup, scoring: 'vegas', draw: 3 },
      ]
    : [setup];
}
