// The machine's own time. It passes only as work is done, so no tick can take its host long.
import { fail } from '../errors.ts';

export const TICKS_A_SECOND = 1193182 / 65536;
/** 100,000 steps a second. */
const USUAL_PACE = 5493;

/** Steps a tick in a page: 9,000 a second, as QBasic ran on a 386; or as many as the page can spare. */
export const PACES = { period: 500, full: 200_000 };
/** No line that fits QBasic's editor does this much work in one step. */
const MOST_DEBT = 2_000_000;

export class Clock {
  ticks = 0;
  /** The steps of a tick. */
  pace = USUAL_PACE;
  /** The steps left in this tick. Work that goes past its end is paid from the next ones. */
  left = USUAL_PACE;
  /** The time at tick 0, in seconds from 1 January 1992. */
  start = 0;
  /** What a round of an empty loop takes, in ticks, once the program has timed one. */
  emptyRound = 0;

  get seconds(): number {
    return this.start + this.ticks / TICKS_A_SECOND;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < -MOST_DEBT) fail('String formula too complex');
  }

  /** For bytes that are moved or compared as a block. */
  spendOnBlock(bytes: number): void {
    this.spend(bytes >> 8);
  }

  /** For bytes that are looked at one by one. */
  spendOnEach(bytes: number): void {
    this.spend(bytes >> 4);
  }

  /** Gives up the rest of this tick. */
  wait(): void {
    this.left = Math.min(0, this.left);
  }

  advance(): void {
    this.wait();
    this.ticks += 1;
    this.left += this.pace;
  }
}
