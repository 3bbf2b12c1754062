// A program on the workbench. SOLIT.BAS and its edits follow the game; any program can run alone.
import { Fault } from '../../basic/errors.ts';
import { PACES, TICKS_A_SECOND } from '../../basic/machine/clock.ts';
import type { Source } from '../../basic/source.ts';
import { hasOtherRows } from '../solit-program.ts';
import { Debugger, type MachineEvent } from './debugger.ts';
import { Follower, type Goal } from './follower.ts';

export type StepKind = 'first' | 'back' | 'next' | 'over' | 'change';

/** A short way back is over before the next paint, and shows no message. */
const TICKS_AT_ONCE = 200;

export class Bench {
  /** What a program that runs alone finds on its clock. */
  timeOfDay: () => number = () => 0;
  isFast = false;
  readonly breakpoints = new Set<number>();
  /** Null while the program cannot be loaded. */
  debugger: Debugger | null = null;
  /** Null while the program runs alone. */
  follower: Follower | null = null;
  /** How many statements the last click took, and which line refused it. */
  outcome: Debugger['trace'] | null = null;
  /** It ran on without asking for the game's next click, and so was left to run alone. */
  hasLostGame = false;
  private loadFault: Fault | null = null;
  private source: Source | null = null;
  private goal: Goal | null = null;
  private work: Generator<void, void> | null = null;
  private wayBack: Generator<void, void> | null = null;
  private isGoalNew = false;

  get hasProgram(): boolean {
    return this.source !== null;
  }

  get fault(): Fault | null {
    return this.loadFault ?? this.debugger?.program.machine.fault ?? null;
  }

  get isGoingBack(): boolean {
    return this.wayBack !== null;
  }

  get isCatchingUp(): boolean {
    return this.work !== null || this.isGoalNew || this.isGoingBack;
  }

  /** It has done all that the game's clicks asked of it. */
  get isAtEnd(): boolean {
    return (
      this.follower !== null &&
      !this.isCatchingUp &&
      this.follower.debugger.program.machine.clock.ticks >= this.follower.endTick
    );
  }

  get isBusy(): boolean {
    return (
      this.isCatchingUp ||
      (this.debugger !== null && !this.debugger.isPaused && !this.debugger.program.isOver && !this.isAtEnd)
    );
  }

  private use(chosen: Debugger | null, follower: Follower | null = null): void {
    this.debugger = chosen;
    this.follower = follower;
    this.work = null;
    this.stopGoingBack();
    this.outcome = null;
    this.hasLostGame = false;
    this.isGoalNew = follower !== null;
    if (chosen) {
      chosen.breakpoints = this.breakpoints;
      chosen.stopsAtBreakpoints = !follower;
    }
    if (follower) return;
    const now = this.timeOfDay();
    chosen?.send(({ clock }) => {
      clock.start = now - clock.ticks / TICKS_A_SECOND;
    });
    this.setSpeed(this.isFast);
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
    if (this.follower) this.use(this.debugger);
  }

  private goBackTo(count: number, then?: () => void): void {
    const running = this.debugger;
    this.wayBack = (function* () {
      if (running) yield* running.rewind(count);
      then?.();
    })();
    for (let tick = 0; tick < TICKS_AT_ONCE && this.wayBack; tick++) this.catchUp();
  }

  private stopGoingBack(): void {
    this.wayBack?.return();
    this.wayBack = null;
  }

  /** Starts a program from its beginning. */
  load(source: Source, goal: Goal | null): void {
    this.source = source;
    this.loadFault = null;
    try {
      this.use(new Debugger(source));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.loadFault = error;
      this.use(null);
    }
    this.follow(goal);
  }

  /** With null the game is none that the listing can play, and the listing goes on alone. */
  follow(goal: Goal | null): void {
    this.goal = goal;
    if (!this.source || !this.debugger?.isSolit || hasOtherRows(this.source)) return;
    if (!goal) {
      if (this.follower) this.use(new Debugger(this.source));
    } else if (this.follower?.canReach(goal)) {
      this.isGoalNew = true;
    } else {
      this.startOver(this.source, goal);
    }
  }

  private startOver(source: Source, goal: Goal): void {
    const follower = new Follower(source, goal);
    this.use(follower.debugger, follower);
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
    for (let left = ticks; this.isBusy && hasTime() && (this.follower || this.isGoingBack || left-- > 0); ) {
      if (this.isCatchingUp) this.catchUp();
      else this.debugger?.tick();
    }
  }

  private catchUp(): void {
    const { follower, goal, source } = this;
    if (this.wayBack) {
      if (this.wayBack.next().done) this.wayBack = null;
      return;
    }
    if (!follower || !goal || !source) return;
    // The game may have gone back while the listing was on its way.
    if (this.isGoalNew && !follower.canReach(goal)) {
      this.startOver(source, goal);
    } else if (!this.work) {
      this.work = follower.follow(goal);
      this.isGoalNew = false;
    } else if (this.work.next().done) {
      const running = follower.debugger;
      this.work = null;
      this.outcome = running.trace;
      running.stopsAtBreakpoints = true;
      if (follower.isLost && !running.program.isOver) {
        this.use(running);
        this.hasLostGame = true;
      } else if (running.trace.firstBreak !== null && !this.isGoalNew) {
        this.goBackTo(running.trace.firstBreak);
      }
    }
  }

  stop(): void {
    if (this.debugger && this.isCatchingUp) this.use(this.debugger);
    this.debugger?.resume(() => true);
    this.debugger?.tick();
    // A statement that waits for input has no next one to stop at.
    if (this.debugger) this.debugger.isPaused = true;
  }

  /** At the end of a click, any step starts that click again. `firstLine` is where a deal is best begun. */
  step(kind: StepKind, firstLine = 0): void {
    const running = this.debugger;
    if (!running || this.isCatchingUp) return;
    const { count, lines } = running.trace;
    const isOver = this.isAtEnd || running.program.isOver;
    const goOn = (): void => {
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
    this.goBackTo(kind === 'back' ? Math.max(1, previous) : first, kind === 'change' ? goOn : undefined);
  }
}
