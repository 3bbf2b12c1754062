// A loaded program on its machine. It runs a tick or a statement at a time, so nothing can hold up its host.
import type { Screen } from '../pc/screen.ts';
import type { Compiler, Site } from './compile/compiler.ts';
import { compile } from './compile/program.ts';
import { Fault } from './errors.ts';
import { Machine } from './machine/machine.ts';
import type { Source } from './source.ts';
import { parse } from './syntax/parser.ts';
import type { Statement } from './syntax/tree.ts';

const STEPS_OF_AN_ERROR = 20;
/** A debt that has itself been the error is cut to this, so that clearing up cannot fail again. */
const LONGEST_AFTER_ERROR = 1_000_000;

/** Asked before each statement. True pauses the program there. */
export type Watcher = (site: Site) => boolean;

export class Program {
  readonly machine: Machine;
  readonly compiled: Compiler;
  /** Its watcher has been told of the statement that it stands at. */
  private hasTold = false;
  private isInTick = false;
  /** An event has come, and its handler may have to start before any statement of this tick. */
  private hasEvent = false;

  /** Throws a Fault if the program cannot be loaded. */
  constructor(source: Source, statements: readonly Statement[] = parse(source)) {
    this.machine = new Machine(source.codePage);
    this.compiled = compile(statements, this.machine);
  }

  get isOver(): boolean {
    return this.machine.hasEnded || this.machine.fault !== null;
  }

  /** The statement that runs next. */
  get site(): Site {
    return this.compiled.sites[this.machine.pc];
  }

  /** The visible page, with the cursor where it shows. */
  screen(): Screen {
    const { video, console, isEditing } = this.machine;
    const screen = video.screen();
    if (this.isOver || !(isEditing || console.isCursorOn) || video.activePage !== video.visiblePage) {
      return screen;
    }
    // The BIOS takes the cursor's lines as those of an 8-line cell, and stretches them.
    const [first, last] = console.cursorLines.map((line) =>
      line < 8 ? (line * screen.font.height) / 8 : line,
    );
    return {
      ...screen,
      cursor: { row: console.row, column: Math.min(console.column, video.columns), first, last: last + 1 },
    };
  }

  /** Runs what is left of this tick of the clock. Returns false if `watcher` paused it first. */
  runTick(watcher?: Watcher): boolean {
    const { clock } = this.machine;
    if (!this.isInTick) this.startTick();
    while (clock.left > 0 && !this.isOver) {
      try {
        if (!this.runOps(watcher)) return false;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.trap(error);
      }
    }
    this.isInTick = false;
    clock.advance();
    return true;
  }

  private startTick(): void {
    const { machine } = this;
    const { events, speaker, clock } = machine;
    this.isInTick = true;
    this.hasEvent = false;
    speaker.startTick();
    if (events.traps.size === 0) return;
    events.startTick(speaker.notesWaiting);
    if (events.trapsKeys) machine.askedAt = clock.ticks;
    this.hasEvent = events.hasPending;
  }

  private runOps(watcher?: Watcher): boolean {
    const { machine } = this;
    const { ops, sites } = this.compiled;
    while (machine.clock.left > 0) {
      if (!this.hasTold && sites[machine.pc].start === machine.pc) {
        if (this.hasEvent) this.startHandler();
        this.hasTold = watcher?.(this.site) ?? false;
        if (this.hasTold) return false;
      }
      this.hasTold = false;
      machine.clock.left -= 1;
      machine.pc = ops[machine.pc]();
    }
    return true;
  }

  private startHandler(): void {
    const { machine } = this;
    const trap = machine.failedAt === null ? machine.events.due : null;
    if (!trap || trap.handler === null) return;
    trap.isPending = false;
    machine.stack.gosub(machine.pc);
    trap.depth = machine.stack.returns.length;
    machine.pc = trap.handler;
  }

  private trap(fault: Fault): void {
    const { machine, site } = this;
    fault.line ||= site.line;
    if (fault.number === null || machine.errorHandler === null || machine.failedAt !== null) {
      machine.fault = fault;
      return;
    }
    machine.clock.left = Math.max(machine.clock.left, -LONGEST_AFTER_ERROR) - STEPS_OF_AN_ERROR;
    machine.stack.abandonStatement();
    machine.endPrint();
    machine.answers = [];
    machine.failedAt = machine.pc;
    machine.errorNumber = fault.number;
    machine.errorLine = site.lineNumber;
    machine.pc = machine.errorHandler;
  }
}
