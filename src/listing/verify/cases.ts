import { createRnd } from '../../pc/rnd.ts';
import type { Cell } from '../../pc/screen.ts';
import { DEFAULT_SETUP } from '../../session/play/games.ts';
import { openSession, type Session } from '../../session/play/session.ts';
import type { Lines } from '../../table/layout.ts';
import { copyTable, type Table } from '../../table/stacks.ts';

/** The left button is 0, the right 1 and the middle 2. */
export interface Click extends Cell {
  readonly button?: number;
}

/** Clicks for both sides, from a deal or from a position that is set after it. */
export interface Case {
  readonly deal: number;
  readonly lines: Lines;
  readonly position?: Table;
  readonly clicks: readonly Click[];
}

/** Cases of one deal and geometry, for one run of the listing. All but the first have a position. */
export type Batch = readonly Case[];

export type Dice = (sides: number) => number;

export function clicksText(clicks: readonly Cell[]): string {
  return clicks.map(({ row, column }) => `${row},${column}`).join(' ');
}

/** Seeded dice: each roll is a whole number below its argument. */
export function dice(seed: number): Dice {
  const rnd = createRnd();
  rnd(-seed);
  return (sides) => Math.floor(rnd() * sides);
}

/** The port before a case's first click. It is not asked whether the position is a legal one. */
export function sessionAt({ deal, position }: Pick<Case, 'deal' | 'position'>): Session {
  const session = openSession({ ...DEFAULT_SETUP, deal });
  return position ? { ...session, table: copyTable(position) } : session;
}
