import type { Clock } from './clock.ts';

/** The timer chip's pulses in a second. */
const PULSES = 1193182;

interface Sound {
  readonly start: number;
  readonly end: number;
  /** False for the gap after a note. */
  readonly isNote: boolean;
}

/** The queue that SOUND and PLAY fill, and the tone that a program makes itself through the ports. */
export class Speaker {
  onSound: ((hertz: number, startTick: number, ticks: number) => void) | null = null;
  /** Port 61h, whose two low bits switch the tone on, and the divisor that port 42h sets. */
  gate = 0;
  divisor = 0;
  private readonly queue: Sound[] = [];
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** How many notes and gaps are not over. */
  get length(): number {
    return this.queue.length;
  }

  /** As PLAY(0) counts them. */
  get notesWaiting(): number {
    return this.queue.filter(({ start, isNote }) => isNote && start > this.clock.ticks - 1).length;
  }

  /** With 0 hertz it is a rest. */
  add(hertz: number, ticks: number, isNote = true): void {
    const start = Math.max(this.clock.ticks, this.queue.at(-1)?.end ?? 0);
    this.queue.push({ start, end: start + ticks, isNote });
    if (hertz > 0) this.onSound?.(hertz, start, ticks);
  }

  stop(): void {
    this.queue.length = 0;
  }

  startTick(): void {
    const { ticks } = this.clock;
    while (this.queue.length > 0 && this.queue[0].end <= ticks) this.queue.shift();
    if ((this.gate & 3) === 3) this.onSound?.(PULSES / (this.divisor || 0x10000), ticks, 1);
  }
}
