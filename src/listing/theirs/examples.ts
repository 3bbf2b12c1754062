// Makes a parting into an example that a person can click through: as short as may be, and proved from the deal.
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { cardAt, type Place, type Table, tableOf, topPlace } from '../../table/stacks.ts';
import type { Click } from '../verify/cases.ts';
import { shrink } from '../verify/shrink.ts';
import { type Attempt, type Habits, make, PORT, type Result, rulingOn, tableAfter } from './attempts.ts';
import type { Driver, Stop } from './driver.ts';
import type { Parting } from './explore.ts';

export interface Example extends Parting {
  /** Those of the path, and those of the attempt. */
  readonly clicksBefore: readonly Click[];
  readonly result: Result;
  readonly stop: Stop | null;
}

/** An attempt by its card, so that it keeps its meaning when moves before it are left out. The stock is card 0. */
interface Named extends Omit<Attempt, 'source'> {
  readonly card: number;
  readonly verdict: string;
}

const PLANS_TRIED = 1500;
const REPLAYS_TRIED = 40;

function verdictOn(table: Table, attempt: Attempt): string {
  const ruling = rulingOn(table, attempt);
  return ruling.kind === 'refusal' ? ruling.reason.key : ruling.kind;
}

function named(table: Table, attempt: Attempt): Named {
  const { source, ...rest } = attempt;
  return {
    ...rest,
    card: source.stack === STOCK ? 0 : cardAt(table, source),
    verdict: verdictOn(table, attempt),
  };
}

function placeOf(table: Table, card: number): Place | null {
  if (card === 0) return topPlace(table, STOCK);
  for (let stack = 1; stack < STOCK; stack++) {
    const index = table.stacks[stack].indexOf(card, 1);
    const shown = card < 0 || stack >= WASTE ? 1 : PORT.movable(table, stack);
    if (index > 0 && index <= table.ptrs[stack] && index > table.ptrs[stack] - shown) return { stack, index };
  }
  return null;
}

/** Null if it would no longer get the same verdict. */
function attemptOf(table: Table, { card, verdict, ...rest }: Named): Attempt | null {
  const source = placeOf(table, card);
  return source && verdictOn(table, { ...rest, source }) === verdict ? { ...rest, source } : null;
}

/** Null if the two agree to the end, or part before it. */
export function replay(
  driver: Driver,
  parting: Parting,
  habits: Habits,
  beforeLast?: () => void,
): Example | null {
  const clicksBefore: Click[] = [];
  let table = tableOf(driver.cards());
  for (const attempt of parting.path) {
    const { agrees, clicks } = make(driver, table, attempt, habits);
    if (!agrees) return null;
    clicksBefore.push(...clicks);
    table = tableAfter(table, attempt, habits.keepsOrder);
  }
  beforeLast?.();
  const result = make(driver, table, parting.attempt, habits);
  return result.agrees ? null : { ...parting, table, clicksBefore, result, stop: driver.stop };
}

/** The moves of a path, without those that only lead back to an earlier position. */
function namedPath(
  deal: Table,
  path: readonly Attempt[],
  habits: Habits,
): { all: Named[]; straight: Named[] } {
  const all: Named[] = [];
  const straight: { move: Named; from: string }[] = [];
  const keyOf = ({ stacks, ptrs }: Table): string =>
    ptrs.map((count, stack) => stacks[stack].slice(1, count + 1)).join('/');
  let table = deal;
  for (const attempt of path) {
    all.push(named(table, attempt));
    straight.push({ move: named(table, attempt), from: keyOf(table) });
    table = tableAfter(table, attempt, habits.keepsOrder);
    const key = keyOf(table);
    const loopStart = straight.findIndex(({ from }) => from === key);
    if (loopStart >= 0) straight.length = loopStart;
  }
  return { all, straight: straight.map(({ move }) => move) };
}

/** `open` gives the listing at the deal of that game. Null if clicks from there do not show the difference. */
export async function exampleOf(
  open: () => Driver | null,
  parting: Parting,
  habits: Habits,
): Promise<Example | null> {
  const first = open();
  if (!first) return null;
  const deal = tableOf(first.cards());
  const fromDeal = first.save();
  const tried = (candidate: Parting): Example | null => {
    fromDeal();
    return replay(first, candidate, habits);
  };
  let best = tried({ ...parting, attempt: { ...parting.attempt, rightClicks: 0 } }) ?? tried(parting);
  if (!best) return null;
  const last = named(best.table, best.attempt);
  const left = { plans: PLANS_TRIED, replays: REPLAYS_TRIED };

  /** Moves that are no longer legal are dropped too. */
  async function stillParts(moves: readonly Named[]): Promise<boolean> {
    if (left.plans-- <= 0 || left.replays <= 0) return false;
    const path: Attempt[] = [];
    let table = deal;
    for (const move of moves) {
      const attempt = attemptOf(table, move);
      if (!attempt) continue;
      path.push(attempt);
      table = tableAfter(table, attempt, habits.keepsOrder);
    }
    const attempt = attemptOf(table, last);
    if (!attempt) return false;
    left.replays -= 1;
    const shorter = tried({ ...parting, path, attempt });
    best = shorter ?? best;
    return shorter !== null;
  }

  await stillParts(namedPath(deal, best.path, habits).straight);
  await shrink(namedPath(deal, best.path, habits).all, stillParts);
  const driver = open();
  return driver && replay(driver, best, habits);
}
