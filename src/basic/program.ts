// A loaded program on its machine. It runs a tick or a statement at a time, so nothing can hold up its host.
import type { Screen } from '../pc/screen.ts';
import type { Compiler, Site } from './compile/compiler.ts';
import { gosub } from './compile/jumps.ts';
import { compile } from './compile/program.ts';
import { Fault } from './errors.ts';
import { dueTrap, trapsKeys } from './machine/events.ts';
import { Machine } from './machine/machine.ts';
import type { Source } from './source.ts';
import { parse } from './syntax/parser.ts';
import type { Statement } from './syntax/tree.ts';

/** Asked before each statement. True pauses the program there. */
export type Watcher = (site: Site) => boolean;

export class Program {
  readonly machine: Machine;
  readonly compiled: Compiler;
  /** Its watcher has been told of the statement that it stands at. */
  private hasTold = false;
  private isInTick = false;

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
    const { machine } = this;
    if (machine.traps.size > 0 && !this.isInTick) this.serveTraps();
    this.isInTick = true;
    while (machine.left > 0 && !this.isOver) {
      try {
        if (!watcher) this.runFreely();
        else if (!this.runWatched(watcher)) return false;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.trap(error);
      }
    }
    this.isInTick = false;
    machine.ticks += 1;
    machine.left = machine.pace;
    return true;
  }

  private runFreely(): void {
    const { machine } = this;
    const { ops } = this.compiled;
    let { pc } = machine;
    this.hasTold = false;
    try {
      while (machine.left-- > 0) pc = ops[pc]();
    } finally {
      machine.pc = pc;
    }
  }

  private runWatched(watcher: Watcher): boolean {
    const { machine } = this;
    const { ops, sites } = this.compiled;
    while (machine.left > 0) {
      const { pc } = machine;
      if (!this.hasTold && sites[pc].start === pc && watcher(sites[pc])) {
        this.hasTold = true;
        return false;
      }
      this.hasTold = false;
      machine.left -= 1;
      machine.pc = ops[pc]();
      // A statement that waits is still the same statement in the next tick.
      this.hasTold = machine.pc === pc && machine.left <= 0;
    }
    return true;
  }

  /** A handler starts between two statements. */
  private serveTraps(): void {
    const { machine } = this;
    const { ops, sites } = this.compiled;
    if (trapsKeys(machine)) machine.askedAt = machine.ticks;
    const trap = dueTrap(machine);
    try {
      while (trap && !this.isOver && machine.left-- > 0) {
        if (sites[machine.pc].start === machine.pc && !machine.isBlocked) {
          gosub(machine, machine.pc);
          trap.isPending = false;
          trap.depth = machine.returns.length;
          machine.pc = trap.handler;
          return;
        }
        machine.pc = ops[machine.pc]();
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.trap(error);
    }
  }

  private trap(fault: Fault): void {
    const { machine, site } = this;
    fault.line ||= site.line;
    machine.left -= 20;
    if (fault.number === null || machine.errorHandler === null || machine.failedAt !== null) {
      machine.fault = fault;
      return;
    }
    machine.failedAt = machine.pc;
    machine.errorNumber = fault.number;
    machine.errorLine = site.lineNumber;
    machine.pc = machine.errorHandler;
  }
}
