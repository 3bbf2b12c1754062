import { type Attempt, type Contest, dayOf, parseContest } from './attempts.ts';
import { countIn, flagIn, numberIn, orNull, type Stored, textIn } from './fields.ts';

export type Totals = Contest & {
  played: number;
  won: number;
  streak: number;
  /** The latest attempt is not won yet. It breaks the streak once another one follows. */
  isPending: boolean;
  /** The date of the latest deal of the day, in such a row. */
  lastDay?: string;
  bestStreak: number;
  bestSeconds: number | null;
  fewestMoves: number | null;
  bestScore: number | null;
  /** The sum of all scores, which Vegas can carry. */
  winnings: number;
};

export function parseTotals(data: Stored): Totals {
  return {
    ...parseContest(data),
    played: countIn(data.played),
    won: countIn(data.won),
    streak: countIn(data.streak),
    isPending: flagIn(data.isPending),
    ...(data.lastDay !== undefined && { lastDay: textIn(data.lastDay) }),
    bestStreak: countIn(data.bestStreak),
    bestSeconds: orNull(countIn, data.bestSeconds),
    fewestMoves: orNull(countIn, data.fewestMoves),
    bestScore: orNull(numberIn, data.bestScore),
    winnings: numberIn(data.winnings),
  };
}

/** The row of a contest, which is added if it is missing. */
export function rowFor(rows: Totals[], { variant, draw, scoring, timed, isDaily }: Contest): Totals {
  const hasRules = (row: Totals): boolean =>
    row.draw === draw && row.scoring === scoring && row.timed === timed;
  const known = rows.find((row) => row.variant === variant && row.isDaily === isDaily && hasRules(row));
  if (known) return known;
  const counts = { played: 0, won: 0, streak: 0, isPending: false, bestStreak: 0, winnings: 0 };
  rows.push({
    variant,
    draw,
    scoring,
    timed,
    ...(isDaily && { isDaily }),
    ...counts,
    bestSeconds: null,
    fewestMoves: null,
    bestScore: null,
  });
  return rows[rows.length - 1];
}

function better(
  choose: (one: number, other: number) => number,
  one: number | null,
  other: number | null,
): number | null {
  return one === null || other === null ? (one ?? other) : choose(one, other);
}

export function addCounts(row: Totals, more: Omit<Totals, keyof Contest | 'streak' | 'isPending'>): void {
  row.played += more.played;
  row.won += more.won;
  row.winnings += more.winnings;
  row.bestStreak = Math.max(row.bestStreak, more.bestStreak);
  row.bestSeconds = better(Math.min, row.bestSeconds, more.bestSeconds);
  row.fewestMoves = better(Math.min, row.fewestMoves, more.fewestMoves);
  row.bestScore = better(Math.max, row.bestScore, more.bestScore);
}

/** A helped attempt still owes its score, or Show me would wipe out a Vegas loss. */
export function addResult(row: Totals, { result, seconds, moves, score }: Attempt): void {
  const won = Number(result === 'won');
  addCounts(row, {
    played: Number(result !== 'helped'),
    won,
    winnings: score ?? 0,
    bestStreak: won,
    bestSeconds: won ? seconds : null,
    fewestMoves: won ? moves : null,
    bestScore: result === 'helped' ? null : score,
  });
}

const DAY_MILLISECONDS = 86_400_000;

/** A day that is left out ends a daily streak. */
export function lapseStreak(row: Totals, day: string): void {
  if (row.lastDay && Date.parse(day) - Date.parse(row.lastDay) > DAY_MILLISECONDS) row.streak = 0;
}

export function addToStreak(row: Totals, { id, result }: Attempt & { id: string }): void {
  const day = dayOf(id);
  if (result === 'helped') return;
  if (day) {
    lapseStreak(row, day);
    row.lastDay = day;
  }
  row.streak = (row.isPending ? 0 : row.streak) + Number(result === 'won');
  row.isPending = result !== 'won';
  row.bestStreak = Math.max(row.bestStreak, row.streak);
}
