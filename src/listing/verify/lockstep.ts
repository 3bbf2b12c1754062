import type { Cell } from '../../pc/screen.ts';
import { differenceOf, type Side } from '../sides.ts';
import { type Case, clicksText, movesOnly } from './cases.ts';
import { startPort } from './port.ts';
import { shrink } from './shrink.ts';

/** The listing has met an error, ended, or gone into an endless loop. */
export class ListingStopped extends Error {}

/** A listing on some machine. */
export interface Listing {
  /** Each statement outside the hardware procedures, as 1000 × line + column. */
  readonly statements: readonly number[];
  /** Runs it up to its first wait for a click. It throws if the listing stops. */
  start(
    test: Case,
    onStatement?: (statement: number) => void,
  ): Promise<{ side(): Side; click(cell: Cell): Promise<void> }>;
}

export interface Failure {
  /** With the clicks up to the difference. */
  readonly test: Case;
  readonly difference: string;
  /** Absent if the listing stopped. */
  readonly sides?: { readonly listing: Side; readonly port: Side };
}

export interface Verification {
  readonly failure: Failure | null;
  readonly games: number;
  readonly wins: number;
  readonly clicks: number;
  readonly statements: number;
  readonly notRun: readonly number[];
}

/** Shrinking stops after this many clicks in all, so that a late difference is still reported soon. */
const SHRINKING_CLICKS = 9_000;
/** A start takes as long as this many clicks. */
const START_CLICKS = 25;

/** Feeds both sides the same clicks, and compares them before the first and after each. */
async function runCase(
  listing: Listing,
  test: Case,
  onStatement?: (statement: number) => void,
): Promise<Failure | 'won' | 'agreed'> {
  const port = startPort(test);
  let made = 0;
  let wasWon = false;
  const sofar = (): Case => ({ ...test, clicks: test.clicks.slice(0, made) });
  try {
    const running = await listing.start(test, onStatement);
    for (;;) {
      const sides = { listing: running.side(), port: port.side() };
      const difference = differenceOf(sides.listing, sides.port);
      wasWon ||= port.isWon();
      if (difference) return { test: sofar(), difference, sides };
      if (made === test.clicks.length) return wasWon ? 'won' : 'agreed';
      const cell = test.clicks[made++];
      port.click(cell);
      await running.click(cell);
    }
  } catch (error) {
    if (!(error instanceof ListingStopped)) throw error;
    return { test: sofar(), difference: `Stopped: ${error.message}` };
  }
}

async function shortest(listing: Listing, first: Failure, allowance: number): Promise<Failure> {
  let failure = first;
  let spent = 0;
  const stillFails = async (clicks: readonly Cell[]): Promise<boolean> => {
    if (spent >= allowance) return false;
    spent += clicks.length + START_CLICKS;
    const result = await runCase(listing, { ...first.test, clicks });
    if (typeof result === 'object') failure = result;
    return typeof result === 'object';
  };
  await stillFails(movesOnly(first.test));
  await shrink(failure.test.clicks, stillFails);
  return failure;
}

export async function verify(
  listing: Listing,
  cases: Iterable<Case>,
  shrinkingClicks = SHRINKING_CLICKS,
): Promise<Verification> {
  const notRun = new Set(listing.statements);
  const totals = { games: 0, wins: 0, clicks: 0, statements: notRun.size };
  for (const test of cases) {
    const result = await runCase(
      listing,
      test,
      notRun.size > 0 ? (statement) => notRun.delete(statement) : undefined,
    );
    if (typeof result === 'object') {
      return { ...totals, notRun: [], failure: await shortest(listing, result, shrinkingClicks) };
    }
    totals.games += 1;
    totals.wins += Number(result === 'won');
    totals.clicks += test.clicks.length;
  }
  return { ...totals, notRun: [...notRun], failure: null };
}

export function failureReport({ test: { deal, lines, clicks }, difference }: Failure): string {
  const options = `--deal ${deal} --lines ${lines} --clicks "${clicksText(clicks)}"`;
  return `The listing and the port differ on deal ${deal}, after ${clicks.length} clicks:\n${options}\n${difference}`;
}

export function reportOn({ failure, games, wins, clicks, statements, notRun }: Verification): string {
  if (failure) return failureReport(failure);
  const lines = [...new Set(notRun.map((statement) => Math.floor(statement / 1000)))];
  const coverage =
    notRun.length === 0
      ? `All ${statements} statements outside the hardware procedures ran.`
      : `${notRun.length} of ${statements} statements never ran, on lines ${lines.join(', ')}.`;
  const summary = `The listing and the port agree: ${games} games (${wins} won), ${clicks} clicks, on 25 and 43 lines.`;
  return statements > 0 ? `${summary}\n${coverage}` : summary;
}
