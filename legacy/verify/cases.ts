import { createRnd } from '../../src/pc/rnd.ts';
import { type Cell, COLUMNS, type Lines } from '../../src/pc/screen.ts';
import { DEFAULT_SETUP } from '../../src/session/games.ts';
import { clickCell, openSession, type Session } from '../../src/session/session.ts';
import { solve } from '../../src/solver/solve.ts';
import { clicksFor } from '../../src/table/clicks.ts';
import { CARD_COLUMNS, cardRows } from '../../src/table/drawcard.ts';
import { type Move, type Place, topPlace } from '../../src/table/stacks.ts';

/** Clicks for both sides. The port chooses them, but has no say in what the listing makes of them. */
export interface Case {
  readonly deal: number;
  readonly lines: Lines;
  readonly clicks: readonly Cell[];
}

export function clicksText(clicks: readonly Cell[]): string {
  return clicks.map(({ row, column }) => `${row},${column}`).join(' ');
}

/** Seeded dice: each roll is a whole number below its argument. */
export function dice(seed: number): (sides: number) => number {
  const rnd = createRnd();
  rnd(-seed);
  return (sides) => Math.floor(rnd() * sides);
}

interface Player {
  readonly session: Session;
  readonly clicks: Cell[];
  make(move: Move): void;
  /** One click that is likely wrong: anywhere on the table, or on the edge of a card. */
  blunder(): void;
}

function player(deal: number, lines: Lines, roll: (sides: number) => number): Player {
  const session = openSession({ ...DEFAULT_SETUP, deal, lines });
  const { game, table } = session;
  const clicks: Cell[] = [];
  const click = (cell: Cell): void => {
    clicks.push(cell);
    clickCell(session, cell);
  };
  const near = (place: Place): Cell => {
    const { row, column } = game.cellOf(table, place);
    const down = Math.max(2, row - 1 + roll(cardRows(lines) + 2));
    return { row: Math.min(down, lines - 1), column: column - 1 + roll(CARD_COLUMNS + 2) };
  };
  return {
    session,
    clicks,
    make(move) {
      if (session.source) click(game.cellOf(table, session.source));
      for (const cell of clicksFor(game, table, move)) click(cell);
    },
    blunder() {
      const top = topPlace(table, 1 + roll(13));
      const place =
        top.stack <= 7 && top.index > 1 && roll(2) === 0 ? { ...top, index: 1 + roll(top.index) } : top;
      click(roll(4) === 0 ? { row: 2 + roll(lines - 2), column: 1 + roll(COLUMNS) } : near(place));
    },
  };
}

/** Random legal moves among wrong and stray clicks. */
export function randomCase(deal: number, lines: Lines, length: number): Case {
  const roll = dice(deal);
  const { session, clicks, make, blunder } = player(deal, lines, roll);
  while (clicks.length < length) {
    const moves = [...session.game.legalMoves(session.table)];
    if (moves.length > 0 && roll(4) === 0) make(moves[roll(moves.length)]);
    else blunder();
  }
  return { deal, lines, clicks };
}

/** Picks a source, clicks every receiver that refuses it, and lets go. */
function refusedClicks({ game, table }: Session, roll: (sides: number) => number): Cell[] {
  const stack = 1 + roll(12);
  const faceUp = table.stacks[stack].findIndex((card, index) => card > 0 && index <= table.ptrs[stack]);
  if (faceUp < 0) return [];
  const source =
    stack <= 7 ? { stack, index: faceUp + roll(table.ptrs[stack] - faceUp + 1) } : topPlace(table, stack);
  const receivers = Array.from({ length: 13 }, (_, index) => topPlace(table, index + 1));
  const refused = receivers.filter((place) => game.click(table, source, place).kind === 'refusal');
  return [source, ...refused, source].map((place) => game.cellOf(table, place));
}

/** The solver's win, with refusals on the way and one more click for the next deal. Null if it finds none. */
export function wonCase(deal: number, lines: Lines): Case | null {
  const roll = dice(deal);
  const { session, clicks, make } = player(deal, lines, roll);
  const { verdict, moves } = solve(session.game, session.table, { shorten: true });
  if (verdict !== 'won') return null;
  for (const move of moves) {
    if (roll(3) === 0) clicks.push(...refusedClicks(session, roll));
    make(move);
  }
  return { deal, lines, clicks: [...clicks, { row: 20, column: 40 }] };
}

/** Whole games first, then random play on `deals` deals, the two geometries taking turns. */
export function* standardCases(deals: number): Generator<Case> {
  const linesFor = (deal: number): Lines => (deal % 2 === 1 ? 25 : 43);
  for (let deal = 1, wins = 0; wins < Math.max(4, deals / 20); deal++) {
    const won = wonCase(deal, linesFor(wins + 1));
    if (won) yield won;
    if (won) wins += 1;
  }
  for (let order = 1; order <= deals; order++) {
    // A step that shares no factor with a million spreads the deals over the whole range.
    yield randomCase((order * 31_657) % 1_000_000 || 1_000_000, linesFor(order), 100);
  }
}
