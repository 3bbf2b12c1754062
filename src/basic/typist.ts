// Gives a program its input as a patient person would, on the machine's own clock.
import { InputError } from '../input/error.ts';
import { characterKey } from '../pc/keyboard.ts';
import { pointAt, setButton } from '../pc/mouse.ts';
import { isOnScreen } from '../pc/screen.ts';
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
export function typeInto(program: Program, inputs: readonly Input[], seconds: number): RunState {
  const { machine } = program;
  const { clock } = machine;
  const ticksStill = watchScreen(machine);
  let givenAt = clock.ticks;
  let still = 0;
  const tick = (): void => {
    program.runTick();
    still = Math.min(ticksStill(), clock.ticks - givenAt);
    if (clock.ticks === machine.pressedAt + TICKS_HELD) letGo(machine);
  };
  // A program that has polled once and then gone off to work or to sleep is not asking.
  const isAsking = (): boolean => machine.askedAt >= Math.max(givenAt, clock.ticks - TICKS_OF_REST);
  const runUntil = (isReady: () => boolean): boolean => {
    do tick();
    while (!program.isOver && !isReady() && clock.ticks - givenAt < seconds * TICKS_A_SECOND);
    return !program.isOver && isReady();
  };
  const stateNow = (): RunState => {
    if (program.isOver) return machine.fault ? 'error' : 'ended';
    return machine.isBlocked ? 'waiting' : 'running';
  };

  let isAfterWait = false;
  for (const input of inputs) {
    if ('ticks' in input) {
      for (let left = input.ticks; left > 0 && !program.isOver; left--) tick();
    } else if (
      isAfterWait ||
      runUntil(() => machine.isBlocked || (isAsking() && still >= TICKS_BEFORE_INPUT))
    ) {
      letGo(machine);
      give(machine, input);
      machine.pressedAt = clock.ticks;
    } else {
      return stateNow();
    }
    givenAt = clock.ticks;
    isAfterWait = 'ticks' in input;
  }
  return !isAfterWait && runUntil(() => isAsking() && still >= TICKS_OF_REST) ? 'waiting' : stateNow();
}
