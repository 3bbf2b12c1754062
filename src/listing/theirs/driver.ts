// Plays a listing from outside, with nothing but its mouse.
import { checkpoint } from '../../basic/checkpoint.ts';
import { describeFault } from '../../basic/errors.ts';
import type { Machine } from '../../basic/machine/machine.ts';
import type { Program, Watcher } from '../../basic/program.ts';
import { give, letGo } from '../../basic/typist.ts';
import type { Cell } from '../../pc/screen.ts';
import { bookLayout } from '../../solit/around/book-layout.ts';
import { STOCK } from '../../solit/around/stock-rules.ts';
import { cardCode, rankOf, suitOf } from '../../table/cards.ts';
import type { Layout, Lines } from '../../table/layout.ts';
import type { Click } from '../verify/cases.ts';
import { type Cards, isSameCards, type Reader, readerFor } from './arrays.ts';

/** A program that can be run on, and taken back. */
export interface Seat {
  program(): Program;
  send(event: (machine: Machine) => void): void;
  tick(): void;
  /** Gives a function that takes it back to here. */
  save(): () => void;
}

/** For each of its four groups of codes, the port's suit. */
export type Suits = readonly number[];

export const OUR_SUITS: Suits = [0, 1, 2, 3];

/** Half a minute of its own time. */
const MOST_TICKS = 550;
/** Enough to ask after each of three buttons twice. */
const LOOKS_A_TICK = 6;

const LAYOUTS: Readonly<Record<Lines, Layout>> = { 25: bookLayout(25), 43: bookLayout(43) };

/** It wastes no time on a program that waits. */
export function quickSeat(program: Program, watcher?: Watcher): Seat {
  const { machine } = program;
  return {
    program: () => program,
    send: (event) => event(machine),
    tick() {
      machine.lastMouseLook = machine.mouseLooks + LOOKS_A_TICK;
      program.runTick(watcher);
    },
    save: () => checkpoint(program),
  };
}

/** The stock is face down, however a listing stores it. */
export function inOurCodes(cards: Cards, suits: Suits): Cards {
  return cards.map((pile, above) =>
    pile.map((code) => {
      const card = Math.abs(code);
      const ours =
        Number.isInteger(card) && card >= 1 && card <= 52
          ? cardCode(suits[suitOf(card)], rankOf(card))
          : card;
      return code < 0 || above + 1 === STOCK ? -ours : ours;
    }),
  );
}

/** Why it takes no more clicks. */
export interface Stop {
  readonly words: string;
  readonly line: number;
}

export class Driver {
  readonly seat: Seat;
  readonly read: Reader;
  readonly lines: Lines;
  /** Where the stacks stand. The book's rows need 43 lines or more. */
  readonly layout: Layout;
  suits = OUR_SUITS;
  clicks = 0;
  stop: Stop | null = null;
  /** It is called after each tick. */
  onTick?: () => void;

  /** The listing has dealt, and waits for the mouse. */
  constructor(seat: Seat) {
    this.seat = seat;
    this.read = readerFor(seat.program());
    this.lines = seat.program().machine.video.rows < 43 ? 25 : 43;
    this.layout = LAYOUTS[this.lines];
  }

  cards(): Cards {
    return inOurCodes(this.read(this.seat.program()), this.suits);
  }

  save(): () => void {
    const { stop } = this;
    const restore = this.seat.save();
    return () => {
      restore();
      this.stop = stop;
    };
  }

  /** Does `trial`, and then takes it back. */
  trying<T>(trial: () => T): T {
    const restore = this.save();
    const result = trial();
    restore();
    return result;
  }

  click({ row, column, button = 0 }: Click): void {
    if (this.stop) return;
    const cell: Cell = { row, column };
    this.clicks += 1;
    this.seat.send((machine) => give(machine, { cell, button }));
    this.runToLook();
    this.seat.send(letGo);
    this.runToLook();
    // It may look at the mouse in the middle of its work, to forget a press.
    let before: Cards;
    do {
      before = this.read(this.seat.program());
      this.runToLook();
    } while (!this.stop && !isSameCards(before, this.read(this.seat.program())));
  }

  /** To the end of a tick in which it asks for the mouse, or waits for a key. */
  private runToLook(): void {
    const program = this.seat.program();
    const { machine } = program;
    const { mouseLooks } = machine;
    for (let left = MOST_TICKS; left > 0 && !this.stop; left--) {
      this.seat.tick();
      this.onTick?.();
      if (machine.fault)
        this.stop = { words: `It stops: ${describeFault(machine.fault)}`, line: machine.fault.line };
      else if (machine.hasEnded) this.stop = { words: 'It ends', line: 0 };
      else if (machine.mouseLooks > mouseLooks || machine.isBlocked) return;
    }
    const isAskingForKey = machine.askedAt >= machine.clock.ticks - 2;
    if (!isAskingForKey) this.stop ??= { words: 'It never asks for the next click', line: program.site.line };
  }
}
