// Gives a program its input as a patient person would, on the machine's own clock.
import { InputError } from '../input/error.ts';
import { type Frame, MOST_FRAMES } from '../pc/frame.ts';
import { characterKey } from '../pc/keyboard.ts';
import { pointAt, setButton } from '../pc/mouse.ts';
import { isOnScreen } from '../pc/screen.ts';
import { say } from '../words/phrase.ts';
import { TICKS_A_SECOND } from './machine/clock.ts';
import { releaseKey, strikeKey } from './machine/keys.ts';
import type { Machine } from './machine/machine.ts';
import type { Program } from './program.ts';
import type { Input, Press } from './script.ts';

export type RunState = 'ended' | 'waiting' | 'running' | 'error';

const TICKS_BEFORE_INPUT = 4;
const TICKS_OF_REST = 40;
const TICKS_HELD = 2;

export function give(machine: Machine, input: Press): void {
  const { mouse, video } = machine;
  if ('key' in input) {
    strikeKey(machine, input.key);
    return;
  }
  const { row, column } = input.cell;
  if (!isOnScreen(video, input.cell)) {
    throw new InputError(
      `The click ${row},${column} is off the screen: rows are 1-${video.rows} and columns 1-${video.columns}.`,
    );
  }
  pointAt(mouse, video, input.cell);
  setButton(mouse, input.button, true);
}

/** A number and Enter, all at once. */
export function giveNumber(machine: Machine, number: number): void {
  for (const character of `${number}\r`) strikeKey(machine, characterKey(character.charCodeAt(0)));
}

export function letGo(machine: Machine): void {
  releaseKey(machine);
  for (const button of [0, 1, 2]) setButton(machine.mouse, button, false);
}

/** Gives a function that tells for how many ticks the visible page has stood still. It must be called at each. */
function watchScreen({ video, memory, clock }: Machine): () => number {
  let changes = -1;
  let shown = new Uint8Array(0);
  let stillSince = clock.ticks;
  return () => {
    if (memory.changes !== changes) {
      const page = video.page(video.visiblePage);
      let at = 0;
      while (at < page.length && page[at] === shown[at]) at++;
      if (at < page.length) {
        shown = page.slice();
        stillSince = clock.ticks;
      }
    }
    changes = memory.changes;
    return clock.ticks - stillSince;
  };
}

/**
 * Runs until the program ends or rests with no input left, or until `seconds` pass without input being taken.
 * A {Wait} starts at once, and what follows it does not wait for a rest. If nothing does, the run ends there.
 */
export class Typist {
  private readonly program: Program;
  private readonly seconds: number;
  private readonly ticksStill: () => number;
  /** The tick of the last item, and for how many ticks since then the screen has stood still. */
  private givenAt = 0;
  private still = 0;
  private isAfterWait = false;
  /** The screen as each input found it, and the last input's words. */
  private readonly earlier: Frame[] = [];
  private label = 'start';

  constructor(program: Program, seconds: number) {
    this.program = program;
    this.seconds = seconds;
    this.ticksStill = watchScreen(program.machine);
  }

  type(inputs: readonly Input[]): RunState {
    const { program } = this;
    const { machine } = program;
    this.givenAt = machine.clock.ticks;
    for (const input of inputs) {
      if ('ticks' in input) {
        for (let left = input.ticks; left > 0 && !program.isOver; left--) this.tick();
      } else if (
        this.isAfterWait ||
        this.runUntil(() => machine.isBlocked || this.rests(TICKS_BEFORE_INPUT))
      ) {
        this.keepFrame(input);
        letGo(machine);
        give(machine, input);
        machine.pressedAt = machine.clock.ticks;
      } else {
        return this.state();
      }
      this.givenAt = machine.clock.ticks;
      this.isAfterWait = 'ticks' in input;
    }
    if (this.isAfterWait && inputs.length > 0) return this.state();
    this.isAfterWait = false;
    return this.runUntil(() => this.rests(TICKS_OF_REST)) ? 'waiting' : this.state();
  }

  private frameNow(): Frame {
    const screen = this.program.machine.video.screen();
    return { screen: { ...screen, bytes: screen.bytes.slice() }, label: this.label };
  }

  private keepFrame({ written = '' }: Input): void {
    if (this.earlier.length < MOST_FRAMES) this.earlier.push(this.frameNow());
    this.label = written;
  }

  /** The screen at each input taken, and then as it is now. */
  frames(): Frame[] {
    if (this.earlier.length >= MOST_FRAMES) throw new InputError(say('tooManyFrames'));
    return [...this.earlier, this.frameNow()];
  }

  private tick(): void {
    const { machine } = this.program;
    this.program.runTick();
    this.still = Math.min(this.ticksStill(), machine.clock.ticks - this.givenAt);
    if (machine.clock.ticks === machine.pressedAt + TICKS_HELD) letGo(machine);
  }

  /** A program that has polled once and then gone off to work or to sleep is not asking. */
  private rests(ticks: number): boolean {
    const { askedAt, clock } = this.program.machine;
    return this.still >= ticks && askedAt >= Math.max(this.givenAt, clock.ticks - TICKS_OF_REST);
  }

  private runUntil(isReady: () => boolean): boolean {
    const { program } = this;
    const last = this.givenAt + this.seconds * TICKS_A_SECOND;
    do this.tick();
    while (!program.isOver && !isReady() && program.machine.clock.ticks < last);
    return !program.isOver && isReady();
  }

  private state(): RunState {
    const { isOver, machine } = this.program;
    if (isOver) return machine.fault ? 'error' : 'ended';
    return machine.isBlocked ? 'waiting' : 'running';
  }
}
