// A move that is tried on a listing, what the port makes of it, and the clicks that say it.
import { DEFAULT_SETUP, gameFor } from '../../session/play/games.ts';
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import type { Outcome } from '../../table/game.ts';
import {
  allCards,
  copyTable,
  type Move,
  type Place,
  sourceOf,
  type Table,
  topPlace,
} from '../../table/stacks.ts';
import type { Click } from '../verify/cases.ts';
import { type Cards, isSameCards } from './arrays.ts';
import type { Driver } from './driver.ts';

export const PORT = gameFor(DEFAULT_SETUP);

export interface Attempt {
  readonly source: Place;
  /** Null for what one click does in the port: to turn a card, or to work the stock. */
  readonly to: number | null;
  /** The source is clicked twice, so nothing should move. */
  readonly isCancelled?: boolean;
  /** Which of its clicks are made with the right button, as bits. */
  readonly rightClicks?: number;
}

type Chore = 'draw' | 'recycle' | 'turn';

/** The page does not say how these are asked for. Each way is a list of stacks to click; 0 is the card to turn. */
export const WAYS: Readonly<Record<Chore, readonly (readonly number[])[]>> = {
  draw: [[STOCK], [STOCK, WASTE], [STOCK, STOCK]],
  recycle: [[STOCK], [WASTE, STOCK], [STOCK, WASTE], [STOCK, STOCK]],
  turn: [[0], [0, 0]],
};

/** What has been learnt of a listing, where the page leaves it free. */
export interface Habits {
  /** For each chore, the way that has worked. */
  readonly ways: Partial<Record<Chore, readonly number[]>>;
  /** The waste goes back as it lies, so its last card comes out first. */
  keepsOrder?: boolean;
}

export function attemptAt(table: Table, move: Move): Attempt {
  if (move.from === STOCK || move.to === STOCK) return { source: topPlace(table, STOCK), to: null };
  return { source: sourceOf(table, move), to: move.from === move.to ? null : move.to };
}

export function rulingOn(table: Table, { source, to, isCancelled }: Attempt): Outcome {
  if (isCancelled) return { kind: 'cancel' };
  return to === null ? PORT.click(table, null, source) : PORT.click(table, source, topPlace(table, to));
}

export function choreOf(table: Table, { source, to }: Attempt): Chore | null {
  if (to !== null) return null;
  if (source.stack !== STOCK) return 'turn';
  return table.ptrs[STOCK] > 0 ? 'draw' : 'recycle';
}

export function tableAfter(table: Table, attempt: Attempt, keepsOrder = false): Table {
  const ruling = rulingOn(table, attempt);
  if (ruling.kind !== 'move') return table;
  const next = copyTable(table);
  const { to, count } = ruling.move;
  PORT.apply(next, ruling.move);
  if (to !== STOCK) return next;
  next.recycles += 1;
  if (keepsOrder) next.stacks[STOCK].splice(1, count, ...next.stacks[STOCK].slice(1, count + 1).reverse());
  return next;
}

/** A top card is clicked a little inside its corner. A covered one has only its first row. */
export function cellFor({ layout }: Driver, table: Table, place: Place): Click {
  const { row, column } = layout.cellOf(table, place);
  return { row: row + Number(place.index === table.ptrs[place.stack]), column: column + 1 };
}

function clicksOf(driver: Driver, table: Table, attempt: Attempt, way?: readonly number[]): Click[] {
  const { source, to, isCancelled, rightClicks = 0 } = attempt;
  const places =
    to === null
      ? (way ?? [0]).map((stack) => (stack === 0 ? source : topPlace(table, stack)))
      : [source, ...(isCancelled ? [source] : []), topPlace(table, to)];
  return places.map((place, at) => ({ ...cellFor(driver, table, place), button: (rightClicks >> at) & 1 }));
}

/** The cards that the listing may have afterwards. The port's come first. */
export function rightResults(table: Table, attempt: Attempt, { keepsOrder }: Habits): Cards[] {
  const results = [tableAfter(table, attempt, keepsOrder)];
  if (choreOf(table, attempt) === 'recycle' && keepsOrder === undefined)
    results.push(tableAfter(table, attempt, true));
  // A listing may take a wrong receiver as a first click, and so turn a card or work the stock.
  if (results[0] === table && attempt.to !== null) {
    results.push(tableAfter(table, { source: topPlace(table, attempt.to), to: null }, keepsOrder));
  }
  return results.map(allCards);
}

export interface Result {
  readonly agrees: boolean;
  readonly clicks: readonly Click[];
  readonly cards: Cards;
}

function makeBy(
  driver: Driver,
  table: Table,
  attempt: Attempt,
  habits: Habits,
  way?: readonly number[],
): Result {
  const clicks = clicksOf(driver, table, attempt, way);
  const right = rightResults(table, attempt, habits);
  const isWin = right[0].slice(WASTE, STOCK - 1).flat().length === 52;
  let hasWon = false;
  // After its win it may deal again, or end.
  driver.onTick = isWin ? () => (hasWon ||= isSameCards(driver.cards(), right[0])) : undefined;
  for (const click of clicks) driver.click(click);
  driver.onTick = undefined;
  const cards = driver.cards();
  const found = right.findIndex((each) => isSameCards(each, cards));
  const tellsOrder = found >= 0 && choreOf(table, attempt) === 'recycle' && table.ptrs[WASTE] > 1;
  if (tellsOrder) habits.keepsOrder ??= found > 0;
  return { clicks, cards, agrees: hasWon || (found >= 0 && !driver.stop) };
}

/** Gives the listing the clicks of an attempt. The first time that a chore comes, each way is tried. */
export function make(driver: Driver, table: Table, attempt: Attempt, habits: Habits): Result {
  const chore = choreOf(table, attempt);
  if (!chore) return makeBy(driver, table, attempt, habits);
  const works = (way: readonly number[]): boolean =>
    driver.trying(() => makeBy(driver, table, { ...attempt, rightClicks: 0 }, habits, way).agrees);
  habits.ways[chore] ??= WAYS[chore].find(works);
  return makeBy(driver, table, attempt, habits, habits.ways[chore] ?? WAYS[chore][0]);
}
