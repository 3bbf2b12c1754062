import type { Cell } from '../pc/screen.ts';
import { clickCell, openSession, type Session } from '../session/session.ts';
import { cellToClick, clicksFor, type TableClick } from '../table/clicks.ts';
import { isWon, type Setup } from '../table/game.ts';
import { type Move, type Place, samePlace } from '../table/stacks.ts';
import { type Machine, type Program, startMachine } from './machine.ts';
import { type Step, stepOf, trace } from './trace.ts';

/** Where the game is, and so where the listing should be. */
export interface Goal {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  readonly source: Place | null;
  /** The click that led here. */
  readonly click: TableClick | null;
}

/** Called between moves, so that the page can breathe. False gives the goal up. */
export type Breather = (position: number) => Promise<boolean>;

const BARE_TABLE: Cell = { row: 24, column: 1 };

function isOnTheWay({ game, history }: Session, { setup, moves }: Goal): boolean {
  const isSame = (one: Move, other: Move | undefined): boolean =>
    one.from === other?.from && one.to === other.to;
  const isSameDeal = game.setup.deal === setup.deal && game.setup.lines === setup.lines;
  return isSameDeal && history.every(({ move }, index) => isSame(move, moves[index]));
}

/**
 * Leads the listing to each goal by clicks, which is all that it understands; for an undo it starts over.
 * Gives the trace of the last click, or null if it gave up.
 */
export function follower(program: Program): (goal: Goal, breathe: Breather) => Promise<Step[] | null> {
  // The shadow gets the same clicks as the listing, only to tell where the next ones go.
  let running: { machine: Machine; shadow: Session; isStale: boolean } | null = null;

  return async (goal, breathe) => {
    // A listing that was hurried has a wrong screen until it makes another move.
    if (!running || running.isStale || !isOnTheWay(running.shadow, goal)) {
      const machine = await startMachine(program, goal.setup.lines, () => goal.setup.deal);
      running = { machine, shadow: openSession(goal.setup), isStale: false };
    }
    const run = running;
    const { machine, shadow } = run;
    const { game, table } = shadow;
    let steps = [stepOf(machine, 0)];

    async function click(cell: Cell, isTraced: boolean): Promise<void> {
      clickCell(shadow, cell);
      if (isTraced) steps = await trace(machine, () => machine.click(cell));
      else await machine.click(cell);
    }

    async function mark(source: Place | null): Promise<void> {
      for (const place of samePlace(shadow.source, source) ? [] : [shadow.source, source]) {
        if (place) await click(cellToClick(game, table, place), !machine.hurries);
      }
    }

    async function reach(position: number, source: Place | null): Promise<boolean> {
      while (shadow.position < position) {
        // The last move is stepped through on the screen that the one before it drew.
        machine.hurries = shadow.position < position - 2;
        run.isStale = machine.hurries;
        await mark(null);
        const made = shadow.position;
        for (const cell of clicksFor(game, table, goal.moves[made])) await click(cell, !machine.hurries);
        if (shadow.position === made) throw new Error(`No clicks make move ${made + 1}.`);
        if (run.isStale && !(await breathe(shadow.position))) return false;
      }
      await mark(source);
      return true;
    }

    if (goal.click && goal.click.position >= shadow.position && goal.click.position <= goal.moves.length) {
      const { cell, place, position, source } = goal.click;
      if (!(await reach(position, source))) return null;
      // A fanned back has no cell of its own in the listing. As a source it is like bare table.
      const isHidden = place && !source && !samePlace(game.hit(table, game.cellOf(table, place)), place);
      const ownCell = place && !isHidden ? cellToClick(game, table, place) : BARE_TABLE;
      if (!isWon(game, table)) await click(game.setup.lines === 25 && cell ? cell : ownCell, true);
    }
    return (await reach(goal.moves.length, goal.source)) ? steps : null;
  };
}
