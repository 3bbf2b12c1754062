// What `verify` plays, and in which order.

import { clickCell } from '../../session/play/session.ts';
import { bookLayout } from '../../solit/around/book-layout.ts';
import { LINE_COUNTS } from '../../table/layout.ts';
import { type Batch, type Case, type Click, clicksText, sessionAt } from './cases.ts';
import { edgeDeals, randomCases, wonCases } from './games.ts';
import { TRIALS, type Trial } from './trials.ts';

export interface Plan {
  readonly batches: readonly Batch[];
  /** What they cover, as a count and its words. */
  readonly covered: readonly (readonly [count: number, what: string])[];
}

export interface PlanOptions {
  /** How many deals get random play. */
  readonly deals?: number;
  /** Takes only each nth trial, for a slow machine. With 0 it takes none. */
  readonly every?: number;
}

const CASES_A_BATCH = 150;
const LAYOUTS = { 25: bookLayout(25), 43: bookLayout(43) };

/** Whether the port is, after the trial, where it was before its last click. */
function leavesNoTrace({ lines, position, clicks }: Trial): boolean {
  const session = sessionAt({ deal: 1, position });
  let source = null;
  for (const cell of clicks) {
    source = session.source;
    clickCell(session, LAYOUTS[lines], cell);
  }
  return session.position === 0 && session.source === source;
}

function sharesStart(one: Trial, other: Trial): boolean {
  const startOf = ({ clicks }: Trial): string => clicksText(clicks.slice(0, -1));
  return one.position === other.position && startOf(one) === startOf(other);
}

/** A position is set anew only where a trial has changed it. Where the listing alone has, that is a difference. */
function casesOf(trials: readonly Trial[]): Case[] {
  const cases: (Case & { clicks: Click[] })[] = [];
  for (const [at, trial] of trials.entries()) {
    const before = trials[at - 1];
    const goesOn = before && sharesStart(before, trial) && leavesNoTrace(before);
    if (goesOn) cases[cases.length - 1].clicks.push(...trial.clicks.slice(-1));
    else cases.push({ ...trial, deal: 1, clicks: [...trial.clicks] });
  }
  return cases;
}

/** A win makes the listing deal again, so it has a run to itself. */
function batchesOf(cases: readonly Case[], size: number): Batch[] {
  return LINE_COUNTS.flatMap((lines) => {
    const own = cases.filter((test) => test.lines === lines);
    const count = Math.ceil(own.length / size);
    return Array.from({ length: count }, (_, order) => own.slice(order * size, (order + 1) * size));
  });
}

/** One batch of each group in turn, so that a difference anywhere is met soon. */
function inTurn(groups: readonly (readonly Batch[])[]): Batch[] {
  const longest = Math.max(...groups.map(({ length }) => length));
  return Array.from({ length: longest }, (_, turn) =>
    groups.flatMap((group) => group.slice(turn, turn + 1)),
  ).flat();
}

export function planOf({ deals = 16, every = 1 }: PlanOptions = {}): Plan {
  const covered: [number, string][] = [];
  const groups: Batch[][] = [];
  for (const [what, generate] of every > 0 ? Object.entries(TRIALS) : []) {
    const trials = [...generate()].filter((_, at) => at % every === 0);
    covered.push([trials.length, what]);
    groups.push(batchesOf(casesOf(trials), what === 'wins' ? 1 : CASES_A_BATCH));
  }
  const games = {
    'games that the solver wins': wonCases(3),
    'games of random clicks': randomCases(deals),
    'deals at the edges of the range': edgeDeals().filter((_, at) => at % Math.max(1, every) === 0),
  };
  for (const [what, cases] of Object.entries(games)) {
    covered.push([cases.length, what]);
    groups.push(cases.map((test) => [test]));
  }
  const dealt = LINE_COUNTS.map((lines) => [{ deal: 1, lines, clicks: [] }]);
  return { covered, batches: [...dealt, ...inTurn(groups)] };
}
