// What the Listing view knows and shows, apart from its elements.

import type { Site } from '../../basic/compile/compiler.ts';
import type { Fault } from '../../basic/errors.ts';
import type { Source } from '../../basic/source.ts';
import { routinesOf, statementLine } from '../routines.ts';
import { looksLikeSolit } from '../solit-program.ts';
import { Bench, type StepKind } from './bench.ts';
import type { Trace } from './debugger.ts';
import type { Goal } from './follower.ts';
import { Pairing } from './pairing.ts';
import { type Progress, progressOf } from './progress.ts';

/** A line that is run for every click says little. The first of these routines that ran says what this one did. */
const TELLING = ['movecards', 'turnstock', 'turncard', 'checkmove', 'picksource', 'takeclick'];

export class Desk {
  readonly bench = new Bench();
  readonly pairing = new Pairing();
  /** What the editor holds. */
  source: Source;
  /** The editor's text is not the one that runs. */
  isEdited = true;
  /** It is SOLIT.BAS or an edit of it, and so has twins. */
  isOurs = true;
  /** The line that the reader is at. */
  line = 1;
  /** How far the program had come when the reader was last brought to it. */
  private told: { readonly trace?: Trace; readonly moment?: Fault | Site | Trace['refusal'] } | null = null;

  /** A line that was asked for. It comes before what the program has to tell. */
  wantedLine: number | null = null;

  constructor(source: Source) {
    this.source = source;
  }

  /** Another program. */
  open(source: Source): void {
    this.source = source;
    this.isEdited = true;
    this.bench.breakpoints.clear();
  }

  /** `moved` gives the new number of a line. */
  edit(source: Source, moved: (line: number) => number): void {
    const lines = [...this.bench.breakpoints].map(moved);
    this.open(source);
    for (const line of lines) this.bench.breakpoints.add(line);
  }

  /** The program's screen stands beside the port's. */
  get hasPort(): boolean {
    return this.isOurs || this.pairing.partner !== null;
  }

  /** Run lets a paused program go on, unless it has been edited. */
  get canResume(): boolean {
    return !this.isEdited && this.bench.debugger?.isPaused === true;
  }

  /** Starts the editor's text from its beginning. */
  load(goal: Goal | null): void {
    const { text } = this.source;
    this.bench.load(this.source, goal);
    this.isEdited = false;
    // An edit that cannot be loaded keeps its twins.
    this.isOurs = this.bench.debugger?.isSolit ?? looksLikeSolit(text);
  }

  step(kind: StepKind): void {
    this.bench.step(kind, this.layoutLoop);
  }

  /** A breakpoint goes to the first statement from that line on. */
  toggleBreakpoint(chosen: number): void {
    const { breakpoints } = this.bench;
    const line = breakpoints.has(chosen) ? chosen : statementLine(this.source, chosen);
    if (line > 0 && !breakpoints.delete(line)) breakpoints.add(line);
  }

  /** The first line of the book's own loop, or 0 in a program without it. */
  get layoutLoop(): number {
    const routine = routinesOf(this.source.text).find(({ name }) => name.toLowerCase() === 'layout');
    if (!routine) return 0;
    const isLoop = (line: string, above: number): boolean =>
      above >= routine.first && /^\s*FOR\b/i.test(line);
    return this.source.text.split('\n').findIndex(isLoop) + 1;
  }

  get progress(): Progress {
    return progressOf(this.bench, this.isEdited);
  }

  /** A line to bring the reader to, once for each move of the program: the panes must not move under someone who is reading. */
  takeNews(): number | null {
    const { bench, told } = this;
    const trace = bench.debugger?.trace;
    // Alone it never rests, so there a refused move is the news.
    const refusal = bench.isBusy && !bench.follower && !bench.isCatchingUp ? trace?.refusal : null;
    const moment = bench.fault ?? refusal ?? trace?.last;
    const { wantedLine } = this;
    if ((bench.isBusy && !refusal) || (!wantedLine && told && told.trace === trace && told.moment === moment))
      return null;
    this.told = { trace, moment };
    this.wantedLine = null;
    return wantedLine || (this.progress.telling ?? this.lineOfLastClick());
  }

  private lineOfLastClick(): number | null {
    const { isAtEnd, follower, outcome } = this.bench;
    if (!isAtEnd || this.isEdited || !outcome || follower?.subject === 'deal') return null;
    const routines = routinesOf(this.source.text);
    const routineOf = (line: number): string | undefined =>
      routines.findLast(({ first }) => first <= line)?.name.toLowerCase();
    const lines = [...outcome.lines.keys()];
    return TELLING.flatMap((name) => lines.find((line) => routineOf(line) === name) ?? [])[0] ?? null;
  }
}
