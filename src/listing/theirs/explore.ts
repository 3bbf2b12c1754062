// Steered play: many games, and at each position the attempts that add most to what has been tried.
// An attempt that is not the game's next move is taken back, so every position is one that real clicks reach.

import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { copyTable, type Place, pushCard, type Table, tableOf } from '../../table/stacks.ts';
import { type Dice, dice } from '../verify/cases.ts';
import { FOUNDATIONS } from '../verify/positions.ts';
import { type Attempt, type Habits, make, PORT, type Result, rulingOn, tableAfter } from './attempts.ts';
import { Coverage, cardsHome, situationOf } from './coverage.ts';
import type { Driver } from './driver.ts';
import { legalAttempts, type Play, type Purpose, steer, stockAttempt } from './steering.ts';

/** An attempt on which the listing and the port have parted, after moves on which they agreed. */
export interface Parting {
  readonly game: number;
  readonly path: readonly Attempt[];
  readonly attempt: Attempt;
  readonly table: Table;
}

export interface Expedition {
  /** The listing at its table, for each number from 0. Null if that game did not start. */
  open(game: number): Driver | null;
  readonly habits: Habits;
  /** It is asked before each move. */
  goesOn(progress: Progress): boolean;
  onParting(parting: Parting): void;
  /** Whatever it does to the listing it must take back. */
  onPosition?(driver: Driver, table: Table): void;
  /** It is called after each attempt that agreed. */
  onAgreement?(table: Table, attempt: Attempt): void;
}

export interface Progress {
  readonly coverage: Coverage;
  readonly deals: Set<string>;
  games: number;
  wins: number;
  clicks: number;
  legal: number;
  refused: number;
  mostMoves: number;
  mostPasses: number;
}

const REFUSALS_SAMPLED = 16;
const REFUSALS_TRIED = 2;
/** A legal move that adds less than this is left for a time when it adds more. */
const LEAST_NOVELTY = 2;
const CANCELS_ONE_IN = 12;

/** Most games are for the stock's cards, which only a new deal can vary. At first every other win is long. */
function purposeOf(game: number, wins: number): Purpose {
  const idlePasses = game === 6 ? 42 : [0, 0, 0, 1, 0, 3, 0, 0, 0, 6, 0][game % 11];
  return { idlePasses, wandering: wins % (wins < 24 ? 2 : 5) === 0 ? 480 : 0 };
}

function pickablePlaces(table: Table): Place[] {
  return Array.from({ length: STOCK - 1 }, (_, before) => before + 1).flatMap((stack) =>
    Array.from({ length: PORT.movable(table, stack) }, (_, depth) => ({
      stack,
      index: table.ptrs[stack] - depth,
    })),
  );
}

class Game implements Play {
  table: Table;
  readonly roll: Dice;
  readonly coverage: Coverage;
  readonly turn: number;
  private path: Attempt[] = [];
  private readonly number: number;
  private readonly driver: Driver;
  private readonly expedition: Expedition;
  private readonly progress: Progress;

  constructor(number: number, driver: Driver, expedition: Expedition, progress: Progress) {
    this.number = number;
    this.driver = driver;
    this.expedition = expedition;
    this.progress = progress;
    this.table = tableOf(driver.cards());
    this.roll = dice(number + 1);
    this.coverage = progress.coverage;
    this.turn = progress.wins < 24 ? progress.wins >> 1 : progress.wins;
  }

  private noveltyOf(attempt: Attempt, isNoted = false): number {
    const { table, path } = this;
    return this.coverage.novelty(situationOf(table, attempt, path.length), rulingOn(table, attempt), isNoted);
  }

  private attempt(attempt: Attempt): Result {
    const { driver, table, progress, expedition, path } = this;
    const { clicks } = driver;
    const result = make(driver, table, attempt, expedition.habits);
    progress.clicks += driver.clicks - clicks;
    progress[rulingOn(table, attempt).kind === 'move' ? 'legal' : 'refused'] += 1;
    if (!attempt.isCancelled) this.noveltyOf(attempt, true);
    if (result.agrees) expedition.onAgreement?.(table, attempt);
    else expedition.onParting({ game: this.number, path: [...path], attempt, table: copyTable(table) });
    return result;
  }

  /** Returns whether the two have made it alike. */
  private advance(attempt: Attempt): boolean {
    if (!this.attempt(attempt).agrees) return false;
    this.table = tableAfter(this.table, attempt, this.expedition.habits.keepsOrder);
    this.path.push(attempt);
    return true;
  }

  private newestRefusals(): Attempt[] {
    const { table, roll } = this;
    const places = pickablePlaces(table);
    const sample =
      places.length === 0
        ? []
        : Array.from({ length: REFUSALS_SAMPLED }, () => ({
            source: places[roll(places.length)],
            to: 1 + roll(STOCK),
          }));
    return sample
      .filter((attempt) => rulingOn(table, attempt).kind === 'refusal' && !this.isOpenQuestion(attempt))
      .map((attempt) => ({ attempt, novelty: this.noveltyOf(attempt) }))
      .filter(({ novelty }) => novelty > 0)
      .sort((one, other) => other.novelty - one.novelty)
      .slice(0, REFUSALS_TRIED)
      .map(({ attempt }) => attempt);
  }

  /** The page can be read either way on an ace that goes from one foundation to another. */
  private isOpenQuestion({ source, to }: Attempt): boolean {
    const isToEmptyHome = to !== null && FOUNDATIONS.includes(to) && this.table.ptrs[to] === 0;
    return isToEmptyHome && FOUNDATIONS.includes(source.stack) && source.index === 1;
  }

  private tryAround(): void {
    const { table, roll, driver } = this;
    const legal = legalAttempts(table);
    const moves = legal.filter(({ to }) => to !== null);
    const cancelled =
      moves.length > 0 && roll(CANCELS_ONE_IN) === 0
        ? [{ ...moves[roll(moves.length)], isCancelled: true }]
        : [];
    const attempts = [
      ...legal.filter((attempt) => this.noveltyOf(attempt) >= LEAST_NOVELTY),
      ...this.newestRefusals(),
      ...cancelled,
    ];
    if (attempts.length === 0) return;
    const restore = driver.save();
    for (const attempt of attempts) {
      this.attempt({ ...attempt, rightClicks: roll(4) === 0 ? roll(8) : 0 });
      restore();
    }
  }

  /** Whether this card would make a move that has not been tried, if it lay on the waste. */
  private isWanted(card: number): boolean {
    const table = copyTable(this.table);
    pushCard(table, WASTE, Math.abs(card));
    const source = { stack: WASTE, index: table.ptrs[WASTE] };
    return Array.from({ length: STOCK - 1 }, (_, before) => ({ source, to: before + 1 })).some(
      (attempt) =>
        rulingOn(table, attempt).kind === 'move' &&
        this.coverage.legal.isNewTriple(situationOf(table, attempt, 0)),
    );
  }

  /** Goes through the stock for the cards that are wanted, and comes back. */
  private tryStock(): void {
    const { table, path, driver } = this;
    const talon = [WASTE, STOCK].flatMap((stack) => table.stacks[stack].slice(1, table.ptrs[stack] + 1));
    const wanted = new Set(talon.filter((card) => this.isWanted(card)).map(Math.abs));
    if (wanted.size === 0) return;
    this.path = [...path];
    driver.trying(() => {
      for (
        let left = talon.length + 1;
        left > 0 && wanted.size > 0 && this.advance(stockAttempt(this.table));
        left--
      ) {
        if (wanted.delete(this.table.stacks[WASTE][this.table.ptrs[WASTE]])) this.tryAround();
      }
    });
    this.table = table;
    this.path = path;
  }

  play(): void {
    const { expedition, progress, driver } = this;
    let hasTableChanged = true;
    for (const attempt of steer(this, purposeOf(this.number, progress.wins))) {
      if (!expedition.goesOn(progress)) return;
      expedition.onPosition?.(driver, this.table);
      this.tryAround();
      if (hasTableChanged) this.tryStock();
      if (!this.advance(attempt)) return;
      hasTableChanged = attempt.source.stack !== STOCK;
      progress.mostMoves = Math.max(progress.mostMoves, this.path.length);
      progress.mostPasses = Math.max(progress.mostPasses, this.table.recycles);
    }
    if (cardsHome(this.table) === 52) progress.wins += 1;
  }
}

/** A listing whose games all end at once would never use up its clicks. */
const MOST_GAMES = 400;

export function explore(expedition: Expedition): Progress {
  const progress: Progress = {
    coverage: new Coverage(),
    deals: new Set(),
    games: 0,
    wins: 0,
    clicks: 0,
    legal: 0,
    refused: 0,
    mostMoves: 0,
    mostPasses: 0,
  };
  for (let game = 0; game < MOST_GAMES && expedition.goesOn(progress); game++) {
    const driver = expedition.open(game);
    if (!driver) continue;
    progress.games += 1;
    progress.deals.add(driver.cards().join('/'));
    new Game(game, driver, expedition, progress).play();
  }
  return progress;
}
