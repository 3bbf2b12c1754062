import type { Setup } from '../../table/game.ts';
import list from './daily-deals.json' with { type: 'json' };
import { DEFAULT_SETUP, KINDS, type Variant } from './games.ts';

const MILLISECONDS_A_DAY = 86_400_000;

/** Counts from 0 on the list's first day. A bare date parses as UTC, so summer time shortens no day. */
export function dayNumber(date: string): number {
  return (Date.parse(date) - Date.parse(list.firstDay)) / MILLISECONDS_A_DAY;
}

/** The deal of a day, such as "2026-12-25". Before its first day and after its last, the list repeats. */
export function dailyDeal(date: string, variant: Variant): number {
  const deals = list.deals[variant.name];
  const remainder = dayNumber(date) % deals.length;
  return deals[remainder < 0 ? remainder + deals.length : remainder];
}

/** A deal that is won under these rules can be won under all others of its game, so everyone gets the same. */
export function strictestRules({ game, deck }: Variant, deal: number): Setup[] {
  return KINDS[game].strictestRules.map((rules) => ({ ...DEFAULT_SETUP, game, deck, deal, ...rules }));
}
