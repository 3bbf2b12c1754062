// Keeps another author's listing and the port on one game. A move on either side is made on the other.

import { InputError } from '../../input/error.ts';
import { isOnScreen } from '../../pc/screen.ts';
import { DEFAULT_SETUP } from '../../session/play/games.ts';
import { openSession, type Session } from '../../session/play/session.ts';
import { writeKlondikeBoard } from '../../solit/around/board.ts';
import { allCards, type Move, type Table, tableOf } from '../../table/stacks.ts';
import { type Cards, isSameCards, isWholePack, missingArrays, readerFor } from '../theirs/arrays.ts';
import { attemptAt, type Habits, make, PORT, tableAfter } from '../theirs/attempts.ts';
import { Driver, type Seat } from '../theirs/driver.ts';
import { CORNER, wantsClickToStart } from '../theirs/start.ts';
import { readSuits } from '../theirs/suits.ts';
import type { Click } from '../verify/cases.ts';
import type { Debugger } from './debugger.ts';

/** A position that both sides have had. */
interface Shared {
  readonly table: Table;
  /** The move that led to it. */
  readonly move?: Move;
  /** The tick at which the listing stood there, with no source marked. */
  readonly tick: number;
}

/** The pauses of a deal are skipped, up to a minute of them. */
const TICKS_SKIPPED = 1100;

function seatOf(running: Debugger): Seat {
  return {
    program: () => running.program,
    send: (event) => running.send(event),
    tick: () => running.tick(),
    save() {
      const { ticks } = running.program.machine.clock;
      return () => running.cutBackTo(ticks);
    },
  };
}

function isSameMove(one: Move | undefined, other: Move): boolean {
  return one?.from === other.from && one.to === other.to && one.count === other.count;
}

export function mayBeKlondike({ program, isSolit }: Debugger): boolean {
  return !isSolit && missingArrays(program).length === 0;
}

/** Runs it until it asks for input. */
export function skipPauses(running: Debugger): void {
  const { machine } = running.program;
  for (let left = TICKS_SKIPPED; left > 0 && !running.isPaused && !running.program.isOver; left--) {
    if (machine.askedAt >= machine.clock.ticks - 1 && machine.askedAt >= 0) return;
    running.tick();
  }
}

export class Partner {
  /** The game that the port is to take. */
  readonly session: Session;
  readonly driver: Driver;
  private readonly running: Debugger;
  private readonly habits: Habits;
  private shared: Shared[];
  /** The user has clicked on the listing's screen since the last shared position. */
  private isTouched = false;

  private constructor(running: Debugger, driver: Driver, habits: Habits, session: Session) {
    this.running = running;
    this.driver = driver;
    this.habits = habits;
    this.session = session;
    this.shared = [{ table: tableOf(driver.cards()), tick: this.tick }];
  }

  /** For a listing that has just asked for the mouse. Null if it has not dealt, and `unreadable` if it cannot be read. */
  static with(running: Debugger): Partner | 'unreadable' | null {
    if (!isWholePack(readerFor(running.program)(running.program))) return null;
    const driver = new Driver(seatOf(running));
    if (wantsClickToStart(driver)) driver.click(CORNER);
    const habits: Habits = { ways: {} };
    const suits = readSuits(driver, habits);
    if (!suits) return 'unreadable';
    driver.suits = suits.suits;
    try {
      const board = writeKlondikeBoard(tableOf(driver.cards()));
      return new Partner(running, driver, habits, openSession({ ...DEFAULT_SETUP, board }));
    } catch (error) {
      if (error instanceof InputError) return 'unreadable';
      throw error;
    }
  }

  private get tick(): number {
    return this.running.program.machine.clock.ticks;
  }

  private get last(): Shared {
    return this.shared[this.shared.length - 1];
  }

  get cards(): Cards {
    return this.driver.cards();
  }

  /**
   * The user's own click. It is carried out at once, or a listing that only looks at the buttons would miss a quick one.
   * False where the debugger has a say, and the click must take its usual way.
   */
  takesClick(click: Click): boolean {
    const { running, driver } = this;
    this.isTouched = true;
    if (running.isPaused || running.breakpoints.size > 0 || !isOnScreen(running.program.machine.video, click))
      return false;
    running.mark();
    driver.click(click);
    return true;
  }

  /** Gives the listing the clicks of the port's moves. After an undo it goes back first. */
  follow(moves: readonly Move[]): void {
    const parted = moves.findIndex((move, at) => !isSameMove(this.shared[at + 1]?.move, move));
    const kept = 1 + (parted < 0 ? moves.length : parted);
    if (parted < 0 && kept === this.shared.length) return;
    const mustGoBack = this.isTouched || this.running.isPaused || kept < this.shared.length;
    const { stopsAtBreakpoints } = this.running;
    this.running.stopsAtBreakpoints = false;
    this.shared = this.shared.slice(0, kept);
    this.isTouched = false;
    this.driver.stop = null;
    if (mustGoBack) this.running.cutBackTo(this.last.tick);
    for (const move of moves.slice(kept - 1)) {
      const { table } = this.last;
      const attempt = attemptAt(table, move);
      this.running.mark();
      make(this.driver, table, attempt, this.habits);
      this.shared.push({ table: tableAfter(table, attempt), move, tick: this.tick });
    }
    this.running.stopsAtBreakpoints = stopsAtBreakpoints;
  }

  /** The move that the user has made on the listing, if the port has such a move. The caller must play it there. */
  takeMove(): Move | null {
    const { table } = this.last;
    const { cards } = this;
    if (!this.isTouched || isSameCards(cards, allCards(table))) return null;
    for (const move of PORT.legalMoves(table)) {
      const after = tableAfter(table, attemptAt(table, move));
      if (!isSameCards(cards, allCards(after))) continue;
      this.shared.push({ table: after, move, tick: this.tick });
      return move;
    }
    return null;
  }
}
