// Steps through a program, backwards too. The machine is deterministic, so going back is running again.
import type { Site } from '../../basic/compile/compiler.ts';
import type { Machine } from '../../basic/machine/machine.ts';
import { DATA_END } from '../../basic/machine/memory.ts';
import { Program, type Watcher } from '../../basic/program.ts';
import type { Source } from '../../basic/source.ts';
import { parse } from '../../basic/syntax/parser.ts';
import type { Statement } from '../../basic/syntax/tree.ts';
import { isSolit, isWaitingLoop, reasonOf, stacksIn } from '../solit-program.ts';

export type MachineEvent = (machine: Machine, program: Program) => void;

/** What has run since the mark. */
export interface Trace {
  /** How many statements have been reached. */
  count: number;
  readonly lines: Map<number, number>;
  last: Site | null;
  /** The first statement that had a breakpoint, by its count. */
  firstBreak: number | null;
  refusal: { readonly line: number; readonly reason: string } | null;
}

const ARRAY_BYTES_WATCHED = 4096;

function freshTrace(): Trace {
  return { count: 0, lines: new Map(), last: null, firstBreak: null, refusal: null };
}

export class Debugger {
  readonly source: Source;
  readonly isSolit: boolean;
  program: Program;
  trace = freshTrace();
  isPaused = false;
  /** The line that changed the arrays, if that is why it has paused. */
  changedLine: number | null = null;
  breakpoints: ReadonlySet<number> = new Set();
  /** Otherwise they are only noted. */
  stopsAtBreakpoints = false;
  private readonly statements: readonly Statement[];
  private readonly lines: readonly string[];
  private readonly events = new Map<number, MachineEvent[]>();
  private lastEventTick = -1;
  private startedTick = -1;
  private markTick = 0;
  private until: Watcher | null = null;
  private reason = '';

  /** Throws a Fault if the program cannot be loaded. */
  constructor(source: Source) {
    this.source = source;
    this.statements = parse(source);
    this.lines = source.text.split('\n');
    this.program = this.freshProgram();
    this.isSolit = isSolit(this.program);
  }

  private freshProgram(): Program {
    const program = new Program(this.source, this.statements);
    program.machine.hasDebugger = true;
    return program;
  }

  private isStop({ line, column }: Site): boolean {
    return /^STOP *($|:|'|ELSE\b)/i.test(this.lines[line - 1]?.slice(column - 1) ?? '');
  }

  /** Input comes between two ticks, and after all that has come before. */
  private get nextTick(): number {
    return Math.max(this.startedTick + 1, this.lastEventTick);
  }

  get isStepping(): boolean {
    return this.until !== null;
  }

  send(event: MachineEvent): void {
    this.lastEventTick = this.nextTick;
    this.events.set(this.lastEventTick, [...(this.events.get(this.lastEventTick) ?? []), event]);
  }

  /** The trace starts anew with the next input. */
  mark(): void {
    this.markTick = this.nextTick;
    this.trace = freshTrace();
  }

  /** Runs one tick of the clock, or up to a pause. */
  tick(isWatched = true): void {
    const { machine } = this.program;
    if (this.startedTick < machine.clock.ticks) {
      for (const event of this.events.get(machine.clock.ticks) ?? []) event(machine, this.program);
    }
    this.startedTick = machine.clock.ticks;
    this.isPaused = !this.program.runTick(isWatched ? this.watch : undefined);
    if (this.isPaused || this.program.isOver) this.until = null;
  }

  private readonly watch = (site: Site): boolean => {
    const { trace, program } = this;
    const { last } = trace;
    const hasBreakpoint = this.breakpoints.has(site.line);
    if (
      program.machine.clock.ticks < this.markTick ||
      (this.isSolit && isWaitingLoop(site) && !hasBreakpoint)
    ) {
      return false;
    }
    trace.count += 1;
    trace.last = site;
    if (!trace.lines.has(site.line)) trace.lines.set(site.line, trace.count);
    if (this.isSolit && trace.count < 2000) {
      const reason = reasonOf(program);
      if (last && reason !== '' && reason !== this.reason) trace.refusal = { line: last.line, reason };
      this.reason = reason;
    }
    const isFirstOfLine = !(last?.line === site.line && last.column < site.column);
    const breaks = (hasBreakpoint && isFirstOfLine) || this.isStop(site);
    if (breaks) trace.firstBreak ??= trace.count;
    this.changedLine = null;
    return (this.until?.(site) ?? false) || (breaks && this.stopsAtBreakpoints);
  };

  /** Lets it run on: until `until` says so, or else freely. */
  resume(until: Watcher | null = null): void {
    this.until = until;
    this.isPaused = false;
  }

  stepOver(): void {
    const depth = ({ stack }: Machine): number => stack.calls.length + stack.returns.length;
    const start = depth(this.program.machine);
    this.resume(() => depth(this.program.machine) <= start);
  }

  /** Runs until a statement has changed `stacks` or `ptrs`, or in another program any array. */
  runToChange(): void {
    const { memory } = this.program.machine;
    const read = (): string => {
      if (this.isSolit) return stacksIn(this.program).join('/');
      const size = Math.min(memory.heap.highWater - DATA_END, ARRAY_BYTES_WATCHED);
      const strings = memory.strings.slice(DATA_END / 4, (DATA_END + ARRAY_BYTES_WATCHED) / 4);
      return memory.readText(DATA_END, size) + strings.join('\0');
    };
    const before = read();
    let line = this.trace.last?.line ?? 0;
    this.resume((site) => {
      if (read() !== before) this.changedLine = line;
      line = site.line;
      return this.changedLine !== null;
    });
  }

  /** Forgets all input from that tick on, and runs again up to there. */
  cutBackTo(tick: number): void {
    for (const later of [...this.events.keys()].filter((each) => each >= tick)) this.events.delete(later);
    this.program = this.freshProgram();
    this.startedTick = -1;
    this.lastEventTick = -1;
    this.isPaused = false;
    while (this.program.machine.clock.ticks < tick && !this.program.isOver) this.tick(false);
    this.mark();
  }

  /** Pauses before the statement that is `count` after the mark. Each step is a tick, so that the page can breathe. */
  *rewind(count: number, beforeLast?: () => void): Generator<void, void> {
    const { stopsAtBreakpoints } = this;
    const end = Math.max(this.program.machine.clock.ticks, this.markTick);
    this.program = this.freshProgram();
    this.trace = freshTrace();
    this.startedTick = -1;
    this.isPaused = false;
    this.stopsAtBreakpoints = false;
    const { clock } = this.program.machine;
    try {
      while (clock.ticks < this.markTick) yield this.tick(clock.ticks >= this.markTick - 2);
      this.resume(() => {
        if (this.trace.count === Math.max(1, count - 1)) beforeLast?.();
        return this.trace.count >= count;
      });
      while (!this.isPaused && !this.program.isOver && clock.ticks <= end) yield this.tick();
    } finally {
      this.stopsAtBreakpoints = stopsAtBreakpoints;
      this.until = null;
    }
  }
}
