import { VARIANTS, type Variant } from './games.ts';
import { countIn, oneOf, type Stored, type Vault } from './vault.ts';

// Each attempt has an entry of its own and the totals are derived, so that an attempt cannot count twice
// and two tabs never write the same sum.

const FOLDER = 'attempt/';
const RESULTS = ['open', 'won', 'helped'] as const;

export type Attempt = {
  readonly variant: Variant['name'];
  readonly started: number;
  /** `helped`: the solver or a pasted list made moves, so the attempt does not count. */
  readonly result: (typeof RESULTS)[number];
  readonly seconds: number;
  readonly moves: number;
};

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestSeconds: number | null;
  fewestMoves: number | null;
}

function parseAttempt(data: Stored): Attempt {
  return {
    variant: oneOf(
      VARIANTS.map(({ name }) => name),
      data.variant,
    ),
    started: countIn(data.started),
    result: oneOf(RESULTS, data.result),
    seconds: countIn(data.seconds),
    moves: countIn(data.moves),
  };
}

/** Notes that an attempt began or ended. Its first result stands. */
export function recordAttempt(vault: Vault, id: string, attempt: Attempt): void {
  const known = vault.read(FOLDER + id, parseAttempt);
  if (known && (known.result !== 'open' || attempt.result === 'open')) return;
  vault.write(FOLDER + id, { ...attempt, started: known?.started ?? attempt.started });
}

export function loadAttempts(vault: Vault): Attempt[] {
  return vault
    .names(FOLDER)
    .flatMap((name) => vault.read(name, parseAttempt) ?? [])
    .sort((one, other) => one.started - other.started);
}

export function statisticsOf(attempts: readonly Attempt[], variant: Variant): Statistics {
  const counted = attempts.filter(
    (attempt) => attempt.variant === variant.name && attempt.result !== 'helped',
  );
  const totals: Statistics = {
    played: counted.length,
    won: 0,
    streak: 0,
    bestStreak: 0,
    bestSeconds: null,
    fewestMoves: null,
  };
  counted.forEach(({ result, seconds, moves }, index) => {
    if (result !== 'won') {
      // The latest attempt may still be won. It breaks the streak once another one follows.
      if (index < counted.length - 1) totals.streak = 0;
      return;
    }
    totals.won += 1;
    totals.streak += 1;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
    totals.bestSeconds = Math.min(totals.bestSeconds ?? seconds, seconds);
    totals.fewestMoves = Math.min(totals.fewestMoves ?? moves, moves);
  });
  return totals;
}
