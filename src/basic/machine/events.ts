// ON KEY, ON TIMER and ON PLAY.
import type { Clock } from './clock.ts';

/** A key's trap goes by its number. `HOST` is no event of QBasic's: see `interrupt`. */
export type Event = 'TIMER' | 'PLAY' | 'HOST' | number;

export interface Trap {
  handler: number | null;
  state: 'ON' | 'OFF' | 'STOP';
  isPending: boolean;
  /** While its handler runs, the length of the GOSUB stack. */
  depth: number;
}

export class Events {
  readonly traps = new Map<Event, Trap>();
  /** The trap of PLAY springs when fewer notes than this are left. */
  playLimit = 0;
  private notesBefore = 0;
  private timerTicks = 0;
  private timerDue = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  trap(event: Event): Trap {
    const trap = this.traps.get(event) ?? { handler: null, state: 'OFF', isPending: false, depth: 0 };
    this.traps.set(event, trap);
    return trap;
  }

  startTimer(ticks = this.timerTicks): void {
    this.timerTicks = ticks;
    this.timerDue = this.clock.ticks + ticks;
  }

  switch(event: Event, state: Trap['state']): void {
    const trap = this.trap(event);
    if (event === 'TIMER' && trap.state === 'OFF') this.startTimer();
    trap.state = state;
    if (state === 'OFF') trap.isPending = false;
  }

  /** Returns whether a trap has taken it. */
  raise(event: Event): boolean {
    const trap = this.traps.get(event);
    if (!trap || trap.state === 'OFF') return false;
    trap.isPending = true;
    return true;
  }

  /** Lets the machine's host have a GOSUB routine run, before the next tick's first statement. */
  interrupt(handler: number): void {
    this.traps.set('HOST', { handler, state: 'ON', isPending: true, depth: 0 });
  }

  startTick(notesWaiting: number): void {
    if (this.clock.ticks >= this.timerDue && this.raise('TIMER')) this.startTimer();
    if (this.notesBefore >= this.playLimit && notesWaiting < this.playLimit) this.raise('PLAY');
    this.notesBefore = notesWaiting;
  }

  get trapsKeys(): boolean {
    return [...this.traps].some(([event, { state }]) => typeof event === 'number' && state === 'ON');
  }

  get hasPending(): boolean {
    return [...this.traps.values()].some(({ isPending }) => isPending);
  }

  /** The trap whose handler should run now, if there is one. */
  get due(): Trap | null {
    for (const trap of this.traps.values()) {
      if (trap.isPending && trap.state === 'ON' && trap.handler !== null && trap.depth === 0) return trap;
    }
    return null;
  }

  /** Handlers that were entered deeper than this have returned. */
  returnedTo(depth: number): void {
    for (const trap of this.traps.values()) {
      if (trap.depth > depth) trap.depth = 0;
    }
  }
}
