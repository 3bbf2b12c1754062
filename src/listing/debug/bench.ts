// A program on the workbench. SOLIT.BAS and its edits follow the game; any program can run alone.

import { Fault } from '../../basic/errors.ts';
import { loadFaults } from '../../basic/load-faults.ts';
import { PACES, TICKS_A_SECOND } from '../../basic/machine/clock.ts';
import type { Source } from '../../basic/source.ts';
import { hasOtherRows } from '../solit-program.ts';
import { Debugger, type MachineEvent, type Trace } from './debugger.ts';
import { Follower, type Goal } from './follower.ts';

export type StepKind = 'first' | 'back' | 'next' | 'over' | 'change';

/** A short way back is over before the next paint, and shows no message. */
const TICKS_AT_ONCE = 200;

/** Each step of it is one tick of the program's clock. */
type Work = Generator<void, void>;

interface Alone {
  readonly kind: 'alone';
  readonly source: Source;
  readonly debugger: Debugger;
  /** It ran on without asking for the game's next click. */
  readonly hasLostGame: boolean;
}

interface Following {
  readonly kind: 'following';
  readonly source: Source;
  readonly debugger: Debugger;
  readonly follower: Follower;
  /** Where the game has gone since the listing last set out. */
  nextGoal: Goal | null;
  /** The listing's way to the goal before that, until it is there. */
  way: Work | null;
  /** How many statements the last click took, and which line refused it. */
  outcome: Trace | null;
}

type Running = Alone | Following;

type Mode =
  | { readonly kind: 'empty' }
  | { readonly kind: 'refused'; readonly faults: readonly Fault[] }
  | Running
  | { readonly kind: 'goingBack'; readonly way: Work; readonly after: Running };

export class Bench {
  /** What a program that runs alone finds on its clock. */
  timeOfDay: () => number = () => 0;
  /** It is called with the program as it stands before a step, or before the statement that a way back ends on. */
  beforeStep: (running: Debugger) => void = () => undefined;
  isFast = false;
  readonly breakpoints = new Set<number>();
  private mode: Mode = { kind: 'empty' };

  private get running(): Running | null {
    const { mode } = this;
    if (mode.kind === 'goingBack') return mode.after;
    return mode.kind === 'alone' || mode.kind === 'following' ? mode : null;
  }

  private get following(): Following | null {
    return this.running?.kind === 'following' ? this.running : null;
  }

  /** Null while no program is loaded. */
  get debugger(): Debugger | null {
    return this.running?.debugger ?? null;
  }

  /** Null while the program runs alone. */
  get follower(): Follower | null {
    return this.following?.follower ?? null;
  }

  get outcome(): Trace | null {
    return this.following?.outcome ?? null;
  }

  get hasLostGame(): boolean {
    return this.running?.kind === 'alone' && this.running.hasLostGame;
  }

  get hasProgram(): boolean {
    return this.mode.kind !== 'empty';
  }

  get fault(): Fault | null {
    return this.mode.kind === 'refused'
      ? this.mode.faults[0]
      : (this.debugger?.program.machine.fault ?? null);
  }

  /** Those after the first, of a program that will not load. */
  get moreFaults(): readonly Fault[] {
    return this.mode.kind === 'refused' ? this.mode.faults.slice(1) : [];
  }

  get isGoingBack(): boolean {
    return this.mode.kind === 'goingBack';
  }

  get isCatchingUp(): boolean {
    const { mode } = this;
    return mode.kind === 'goingBack' || (mode.kind === 'following' && Boolean(mode.way ?? mode.nextGoal));
  }

  /** It has done all that the game's clicks asked of it. */
  get isAtEnd(): boolean {
    const { follower } = this;
    if (!follower || this.isCatchingUp) return false;
    return follower.debugger.program.machine.clock.ticks >= follower.endTick;
  }

  get isBusy(): boolean {
    const running = this.debugger;
    if (this.isCatchingUp) return true;
    return running !== null && !running.isPaused && !running.program.isOver && !this.isAtEnd;
  }

  private enter(mode: Mode): void {
    if (this.mode.kind === 'goingBack') this.mode.way.return();
    this.mode = mode;
  }

  private runAlone(source: Source, running: Debugger, hasLostGame = false): void {
    const now = this.timeOfDay();
    this.enter({ kind: 'alone', source, debugger: running, hasLostGame });
    running.breakpoints = this.breakpoints;
    running.stopsAtBreakpoints = true;
    running.send(({ clock }) => {
      clock.start = now - clock.ticks / TICKS_A_SECOND;
    });
    this.setSpeed(this.isFast);
  }

  private startFollowing(source: Source, nextGoal: Goal): void {
    const follower = new Follower(source, nextGoal);
    const running = follower.debugger;
    running.breakpoints = this.breakpoints;
    this.enter({
      kind: 'following',
      source,
      debugger: running,
      follower,
      nextGoal,
      way: null,
      outcome: null,
    });
  }

  /** The change is an input like any other, so going back repeats it. A listing that follows the game never waits. */
  setSpeed(isFast: boolean): void {
    this.isFast = isFast;
    if (this.follower) return;
    this.debugger?.send(({ clock }) => {
      clock.pace = isFast ? PACES.full : PACES.period;
    });
  }

  /** The listing goes on from where it is, without the game. */
  goAlone(): void {
    const { following } = this;
    if (following) this.runAlone(following.source, following.debugger);
  }

  private goBackTo(after: Running, count: number, then?: () => void): void {
    const beforeLast = (): void => this.beforeStep(after.debugger);
    function* rewind(): Work {
      yield* after.debugger.rewind(count, beforeLast);
      then?.();
    }
    this.enter({ kind: 'goingBack', way: rewind(), after });
    for (let tick = 0; tick < TICKS_AT_ONCE && this.isGoingBack; tick++) this.catchUp();
  }

  /** Starts a program from its beginning. */
  load(source: Source, goal: Goal | null): void {
    try {
      this.runAlone(source, new Debugger(source));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.enter({ kind: 'refused', faults: loadFaults(source) });
    }
    this.follow(goal);
  }

  /** With null the game is none that the listing can play, and the listing goes on alone. */
  follow(goal: Goal | null): void {
    const { running, following } = this;
    if (!running?.debugger.isSolit || hasOtherRows(running.source)) return;
    if (!goal) {
      if (following) this.runAlone(running.source, new Debugger(running.source));
    } else if (following?.follower.canReach(goal)) {
      following.nextGoal = goal;
    } else {
      this.startFollowing(running.source, goal);
    }
  }

  /** Input of the user's own parts the listing from the game. */
  send(event: MachineEvent, isPress: boolean): void {
    if (!this.debugger || this.isCatchingUp || (this.follower && !isPress)) return;
    this.goAlone();
    if (isPress && !this.debugger.isPaused) this.debugger.mark();
    this.debugger.send(event);
  }

  /** Works for as long as `hasTime`. A program that runs alone keeps to the `ticks` that are due. */
  pump(ticks: number, hasTime: () => boolean): void {
    let left = ticks;
    while (this.isBusy && hasTime()) {
      if (this.mode.kind === 'alone' && left-- <= 0) return;
      if (this.isCatchingUp) this.catchUp();
      else this.debugger?.tick();
    }
  }

  private catchUp(): void {
    const { mode } = this;
    if (mode.kind === 'following') this.followOn(mode);
    else if (mode.kind === 'goingBack' && mode.way.next().done) this.mode = mode.after;
  }

  private followOn(mode: Following): void {
    const { follower, nextGoal, way } = mode;
    // The game may have gone back while the listing was on its way.
    if (nextGoal && !follower.canReach(nextGoal)) {
      this.startFollowing(mode.source, nextGoal);
    } else if (way) {
      if (way.next().done) this.arrive(mode);
    } else if (nextGoal) {
      mode.way = follower.follow(nextGoal);
      mode.nextGoal = null;
    }
  }

  private arrive(mode: Following): void {
    const { trace, program } = mode.debugger;
    mode.way = null;
    mode.outcome = trace;
    mode.debugger.stopsAtBreakpoints = true;
    if (mode.follower.isLost && !program.isOver) this.runAlone(mode.source, mode.debugger, true);
    else if (trace.firstBreak !== null && !mode.nextGoal) this.goBackTo(mode, trace.firstBreak);
  }

  stop(): void {
    const { running } = this;
    if (!running) return;
    if (this.isCatchingUp) this.runAlone(running.source, running.debugger);
    running.debugger.resume(() => true);
    running.debugger.tick();
    // A statement that waits for input has no next one to stop at.
    running.debugger.isPaused = true;
  }

  /** At the end of a click, any step starts that click again. `firstLine` is where a deal is best begun. */
  step(kind: StepKind, firstLine = 0): void {
    const mode = this.running;
    if (!mode || this.isCatchingUp) return;
    const running = mode.debugger;
    const { count, lines } = running.trace;
    const isOver = this.isAtEnd || running.program.isOver;
    const goOn = (): void => {
      this.beforeStep(running);
      if (kind === 'over') running.stepOver();
      else if (kind === 'change') running.runToChange();
      else running.resume(() => true);
      running.tick();
    };
    if (kind !== 'back' && kind !== 'first' && !isOver) {
      goOn();
      return;
    }
    const isDeal = this.follower?.subject === 'deal' && kind !== 'change';
    const first = (isDeal && (this.outcome?.lines ?? lines).get(firstLine)) || 1;
    const previous = isOver ? count : count - 1;
    this.goBackTo(
      mode,
      kind === 'back' ? Math.max(1, previous) : first,
      kind === 'change' ? goOn : undefined,
    );
  }
}
