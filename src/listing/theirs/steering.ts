// Chooses the moves of a game so that it comes by what has not been tried. The port's rules alone choose them.
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { solve } from '../../solver/solve.ts';
import { rankOf, suitOf } from '../../table/cards.ts';
import { copyTable, type Move, type Table, topCard, topPlace } from '../../table/stacks.ts';
import type { Dice } from '../verify/cases.ts';
import { COLUMNS, FOUNDATIONS } from '../verify/positions.ts';
import { type Attempt, attemptAt, PORT } from './attempts.ts';
import { type Coverage, cardsHome, situationOf } from './coverage.ts';

/** What a game is played for. */
export interface Purpose {
  /** Passes through the stock before any other move. */
  readonly idlePasses: number;
  /** How many moves it wanders once all cards are face up. */
  readonly wandering: number;
}

/** The game as it stands. Each move that is yielded has been made when the next is asked for. */
export interface Play {
  table: Table;
  readonly roll: Dice;
  readonly coverage: Coverage;
  /** Turns the order in which the suits take the foundations. */
  readonly turn: number;
}

type Moves = Generator<Attempt, void>;

const RECEIVERS = [...COLUMNS, ...FOUNDATIONS];
const SOLVER_BUDGET = 3000;
const CASUAL_MOVES = 60;
const MOVES_AN_AIM = 45;

/** Whether a card's rank fits a stack. The port is asked only about these, which saves most of the time. */
function mayFit(table: Table, card: number, to: number): boolean {
  const top = topCard(table, to);
  const rank = top === 0 ? 0 : rankOf(Math.abs(top));
  return FOUNDATIONS.includes(to) ? rankOf(card) === rank + 1 : rankOf(card) === (rank || 14) - 1;
}

function legalMoves(table: Table): Move[] {
  const moves: Move[] = [];
  for (let from = 1; from <= STOCK; from++) {
    const first = PORT.click(table, null, topPlace(table, from));
    if (first.kind === 'move') moves.push(first.move);
    if (first.kind !== 'pick') continue;
    const deepest = from < WASTE ? 1 : table.ptrs[from];
    for (let index = table.ptrs[from]; index >= deepest && table.stacks[from][index] > 0; index--) {
      for (const to of from > WASTE ? COLUMNS : RECEIVERS) {
        if (!mayFit(table, table.stacks[from][index], to)) continue;
        const ruling = PORT.click(table, { stack: from, index }, topPlace(table, to));
        if (ruling.kind === 'move') moves.push(ruling.move);
      }
    }
  }
  return moves;
}

export function legalAttempts(table: Table): Attempt[] {
  return legalMoves(table).map((move) => attemptAt(table, move));
}

export function stockAttempt(table: Table): Attempt {
  return { source: topPlace(table, STOCK), to: null };
}

function* idle(play: Play, passes: number): Moves {
  while (play.table.recycles < passes && play.table.ptrs[STOCK] + play.table.ptrs[WASTE] > 0) {
    yield stockAttempt(play.table);
  }
}

function homeFor({ turn }: Play, card: number): number {
  return FOUNDATIONS[(suitOf(card) + turn) % 4];
}

/** The solver's win, up to its last card. It ends early if the listing's stock comes out in another order. */
function* win(play: Play, moves: readonly Move[]): Moves {
  const plan = copyTable(play.table);
  const homes = new Map<number, number>();
  for (const move of moves.slice(0, -1)) {
    if (topCard(plan, WASTE) !== topCard(play.table, WASTE)) return;
    if (FOUNDATIONS.includes(move.to)) homes.set(move.to, homeFor(play, topCard(plan, move.from)));
    PORT.apply(plan, move);
    const [from, to] = [move.from, move.to].map((stack) => homes.get(stack) ?? stack);
    yield attemptAt(play.table, { from, to, count: move.count });
  }
}

/** How many legal moves of a position would be new. */
function promiseOf(table: Table, coverage: Coverage): number {
  return legalAttempts(table).reduce(
    (sum, attempt) => sum + coverage.legal.newTriples(situationOf(table, attempt, 0)),
    0,
  );
}

/** Above 0 for a move towards the heights that the foundations should have. */
function pullOf(play: Play, { from, to }: Move, aims: readonly number[]): number {
  const card = topCard(play.table, from);
  if (FOUNDATIONS.includes(from)) return rankOf(card) > aims[suitOf(card)] ? 1 : -1;
  if (!FOUNDATIONS.includes(to)) return 0;
  return rankOf(card) <= aims[suitOf(card)] && to === homeFor(play, card) ? 1 : -1;
}

function bestMove(play: Play, aims: readonly number[]): Move | undefined {
  const { table, roll, coverage } = play;
  const worthOf = (move: Move): number => {
    PORT.apply(table, move);
    const promise = cardsHome(table) === 52 ? -1000 : promiseOf(table, coverage);
    PORT.takeBack(table, move);
    return 10 * promise + 8 * pullOf(play, move, aims) + roll(20);
  };
  const moves = legalMoves(table);
  const worths = moves.map(worthOf);
  return moves[worths.indexOf(Math.max(...worths))];
}

/** With all cards face up, any of them can come back from a foundation and go to any column. */
function* wander(play: Play, count: number): Moves {
  let aims: number[] = [];
  for (let made = 0; made < count; made++) {
    const level = Math.abs(13 - Math.floor((26 * made) / count));
    if (made % MOVES_AN_AIM === 0) aims = [0, 1, 2, 3].map(() => level - 4 + play.roll(7));
    const move = bestMove(play, aims);
    if (!move) return;
    yield attemptAt(play.table, move);
  }
}

function* playCasually(play: Play): Moves {
  for (let made = 0; made < CASUAL_MOVES; made++) {
    const attempts = legalAttempts(play.table);
    const useful = attempts.filter(
      ({ source, to }) =>
        source.stack <= WASTE &&
        (to === null || source.stack === WASTE || play.table.stacks[source.stack][source.index - 1] <= 0),
    );
    const choices = useful.length > 0 && play.roll(4) > 0 ? useful : attempts;
    if (choices.length === 0) return;
    yield choices[play.roll(choices.length)];
  }
}

function* finish(play: Play): Moves {
  for (;;) {
    const home = legalAttempts(play.table).find(({ to }) => to !== null && FOUNDATIONS.includes(to));
    if (!home) return;
    yield home;
  }
}

/** The solver knows only the usual deal. */
function isUsualDeal({ ptrs }: Table): boolean {
  return ptrs.slice(1, WASTE).every((count, before) => count === before + 1);
}

export function* steer(play: Play, { idlePasses, wandering }: Purpose): Moves {
  yield* idle(play, idlePasses);
  const { verdict, moves } = isUsualDeal(play.table)
    ? solve(PORT, { ...copyTable(play.table), recycles: 0 }, { budget: SOLVER_BUDGET })
    : { verdict: 'unknown', moves: [] };
  if (verdict === 'won') yield* win(play, moves);
  if (cardsHome(play.table) === 51) yield* wander(play, wandering);
  else yield* playCasually(play);
  yield* finish(play);
}
