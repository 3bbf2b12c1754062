// Each attempt has an entry of its own and the totals are derived, so that an attempt cannot count twice
// and two tabs never write the same sum.
import { DRAWS, SCORINGS, type Setup } from '../../table/game.ts';
import { VARIANTS, type Variant } from '../play/games.ts';
import { countIn, flagIn, numberIn, oneOf, orNull, type Stored, textIn } from './fields.ts';
import type { EntryKind, Vault } from './vault.ts';

export const ATTEMPTS: EntryKind = {
  prefix: 'solit/attempt/',
  migrations: [(data) => ({ ...data, draw: 1, scoring: 'none', timed: false, score: null, origin: null })],
};
const RESULTS = ['open', 'won', 'helped'] as const;

/** What has a row of its own in the statistics. */
export type Contest = Pick<Setup, 'draw' | 'scoring' | 'timed'> & {
  readonly variant: Variant['name'];
  /** Deals of the day share a row, under whatever rules they were played. */
  readonly isDaily?: boolean;
};

/** A day's deal has one attempt in each game, however often and in whichever browser it is opened. */
export function dailyAttempt(day: string, variant: Variant['name']): string {
  return `daily-${day}-${variant}`;
}

/** The date, if this attempt is at a deal of the day. */
export function dayOf(attempt: string | null): string | undefined {
  return attempt?.match(/^daily-([\d-]{10})/)?.[1];
}

export type Attempt = Contest & {
  readonly started: number;
  /** `helped`: the solver or a pasted list made moves, so the attempt does not count. */
  readonly result: (typeof RESULTS)[number];
  readonly seconds: number;
  readonly moves: number;
  readonly score: number | null;
  /** The browser that it was imported from, or null for this one. */
  readonly origin: string | null;
};

export function parseContest(data: Stored): Contest {
  return {
    variant: oneOf(
      VARIANTS.map(({ name }) => name),
      data.variant,
    ),
    draw: oneOf(DRAWS, data.draw),
    scoring: oneOf(SCORINGS, data.scoring),
    timed: flagIn(data.timed),
    ...(data.isDaily === true && { isDaily: true }),
  };
}

export function parseAttempt(data: Stored): Attempt {
  return {
    ...parseContest(data),
    started: countIn(data.started),
    result: oneOf(RESULTS, data.result),
    seconds: countIn(data.seconds),
    moves: countIn(data.moves),
    score: orNull(numberIn, data.score),
    origin: orNull(textIn, data.origin),
  };
}

/** Notes that an attempt began, scored or ended. Its first result stands. Returns whether it was still open. */
export function recordAttempt(vault: Vault, id: string, attempt: Attempt): boolean {
  const known = vault.read(ATTEMPTS, id, parseAttempt);
  if (known && known.result !== 'open') return false;
  if (!known) {
    vault.write(ATTEMPTS, id, attempt);
  } else if (attempt.result !== 'open' || attempt.score !== known.score) {
    vault.write(ATTEMPTS, id, { ...attempt, started: known.started, origin: known.origin });
  }
  return true;
}

/** The oldest first. */
export function loadAttempts(vault: Vault): (Attempt & { id: string })[] {
  return vault
    .ids(ATTEMPTS)
    .flatMap((id) => vault.read(ATTEMPTS, id, (data) => ({ ...parseAttempt(data), id })) ?? [])
    .sort((one, other) => one.started - other.started);
}
