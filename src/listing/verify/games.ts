// Whole games. The port chooses their clicks, but has no say in what the listing makes of them.

import type { Cell } from '../../pc/screen.ts';
import { movableCards } from '../../session/play/aim.ts';
import { layoutFor } from '../../session/play/games.ts';
import { clickCell, type Session } from '../../session/play/session.ts';
import { STOCK } from '../../solit/around/stock-rules.ts';
import { solve } from '../../solver/solve.ts';
import { LAST_DEAL } from '../../table/game.ts';
import { clicksFor, type Layout, type Lines, PLAIN_LOOK } from '../../table/layout.ts';
import { type Move, type Place, topPlace } from '../../table/stacks.ts';
import { type Case, type Click, type Dice, dice, sessionAt } from './cases.ts';
import { range } from './positions.ts';

const RANDOM_CLICKS = 100;
const MOVES_A_PASS = 25;
/** The last won game comes after more than a thousand moves. */
const MOST_IDLE_PASSES = 41;

interface Player {
  readonly session: Session;
  readonly layout: Layout;
  readonly clicks: Cell[];
  click(cell: Cell): void;
  make(move: Move): void;
  /** Picks a source, clicks every receiver that refuses it, and lets go. */
  tryInVain(source: Place): void;
}

function player(start: Omit<Case, 'clicks'>): Player {
  const { lines } = start;
  const session = sessionAt(start);
  const { game, table } = session;
  const layout = layoutFor(game, { ...PLAIN_LOOK, lines });
  const clicks: Cell[] = [];
  const click = (cell: Cell): void => {
    clicks.push(cell);
    clickCell(session, layout, cell);
  };
  return {
    session,
    layout,
    clicks,
    click,
    make(move) {
      if (session.source) click(layout.cellOf(table, session.source));
      for (const cell of clicksFor(game, layout, table, move)) click(cell);
    },
    tryInVain(source) {
      const receivers = Array.from({ length: 13 }, (_, index) => topPlace(table, index + 1));
      const refused = receivers.filter((place) => game.click(table, source, place).kind === 'refusal');
      for (const place of [source, ...refused, source]) click(layout.cellOf(table, place));
    },
  };
}

/** The clicks that make the moves of a case, and then its last click with the source that it had. */
export function movesOnly(test: Case): Click[] {
  const { clicks } = test;
  const whole = player(test);
  const brief = player(test);
  for (const cell of clicks.slice(0, -1)) whole.click(cell);
  const { history, source, table } = whole.session;
  for (const { move } of history) brief.make(move);
  return [...brief.clicks, ...(source ? [whole.layout.cellOf(table, source)] : []), ...clicks.slice(-1)];
}

/** One click that is likely wrong: anywhere on the table, or on the edge of a card. */
function blunder({ session: { table }, layout }: Player, roll: Dice): Cell {
  const { rows, columns } = layout.mode;
  const top = topPlace(table, 1 + roll(13));
  const place =
    top.stack <= 7 && top.index > 1 && roll(2) === 0 ? { ...top, index: 1 + roll(top.index) } : top;
  if (roll(4) === 0) return { row: 2 + roll(rows - 2), column: 1 + roll(columns) };
  const { row, column } = layout.cellOf(table, place);
  return {
    row: Math.min(Math.max(2, row - 1 + roll(layout.card.rows + 2)), rows - 1),
    column: column - 1 + roll(layout.card.columns + 2),
  };
}

/** Random legal moves among wrong and stray clicks. */
export function randomCase(deal: number, lines: Lines, length: number): Case {
  const roll = dice(deal);
  const own = player({ deal, lines });
  const { session, clicks, make, click } = own;
  while (clicks.length < length) {
    const moves = [...session.game.legalMoves(session.table)];
    if (moves.length > 0 && roll(4) === 0) make(moves[roll(moves.length)]);
    else click(blunder(own, roll));
  }
  return { deal, lines, clicks };
}

/** The solver's win, with refusals on the way and one more click for the next deal. Null if it finds none. */
export function wonCase(deal: number, lines: Lines, idlePasses = 0): Case | null {
  const roll = dice(deal);
  const { session, layout, clicks, click, make, tryInVain } = player({ deal, lines });
  const { game, table } = session;
  const { verdict, moves } = solve(game, table, { shorten: true });
  if (verdict !== 'won') return null;
  while (session.position < idlePasses * MOVES_A_PASS) click(layout.cellOf(table, topPlace(table, STOCK)));
  for (const move of moves) {
    const sources = roll(3) === 0 ? movableCards(game, table, 1 + roll(12)) : [];
    if (sources.length > 0) tryInVain(sources[roll(sources.length)]);
    make(move);
  }
  return { deal, lines, clicks: [...clicks, { row: 20, column: 40 }] };
}

function linesFor(order: number): Lines {
  return order % 2 === 0 ? 25 : 43;
}

/** There are none under rules that the solver does not know. */
export function wonCases(count: number): Case[] {
  const cases: Case[] = [];
  for (let deal = 1; deal <= 2 * count && cases.length < count; deal++) {
    const test = wonCase(deal, linesFor(cases.length), cases.length === count - 1 ? MOST_IDLE_PASSES : 0);
    if (test) cases.push(test);
  }
  return cases;
}

/** A step near the golden section of a million spreads any number of deals over the whole range. */
export function dealNumber(order: number): number {
  return (31_657 + order * 618_033) % LAST_DEAL || LAST_DEAL;
}

/** Deals alone: the ends of the range, and those where a number's bits or digits run out. */
export function edgeDeals(): Case[] {
  const powers = [...range(1, 19).map((bits) => 2 ** bits), ...range(1, 6).map((digits) => 10 ** digits)];
  return powers.flatMap((power) => [power - 1, power]).map((deal) => ({ deal, lines: 25, clicks: [] }));
}

export function randomCases(count: number): Case[] {
  return Array.from({ length: count }, (_, order) =>
    randomCase(dealNumber(order), linesFor(order), RANDOM_CLICKS),
  );
}
