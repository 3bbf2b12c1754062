// Gives a program its input as a patient person would, on the machine's own clock.
import { InputError } from '../input/error.ts';
import { pointAt, setButton } from '../pc/mouse.ts';
import { isOnScreen } from '../pc/screen.ts';
import { strikeKey } from './machine/events.ts';
import { type Machine, TICKS_A_SECOND } from './machine/machine.ts';
import type { Program } from './program.ts';
import type { Input } from './script.ts';

export type RunState = 'ended' | 'waiting' | 'running' | 'error';

const TICKS_BEFORE_INPUT = 4;
const TICKS_OF_REST = 40;
const TICKS_HELD = 2;

export function give(machine: Machine, input: Input): void {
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

export function letGo(machine: Machine): void {
  if (machine.scanCode > 0) machine.scanCode |= 0x80;
  for (const button of [0, 1, 2]) setButton(machine.mouse, button, false);
}

/** Runs until the program ends or rests with no input left, or until `seconds` pass without input being taken. */
export function typeInto(program: Program, inputs: readonly Input[], seconds: number): RunState {
  const { machine } = program;
  const { video, memory } = machine;
  let next = 0;
  let givenAt = machine.ticks;
  let stillSince = machine.ticks;
  let changes = -1;
  let shown = new Uint8Array(0);
  const hasChanged = (): boolean => {
    const page = video.page(video.visiblePage);
    for (let at = 0; at < page.length; at++) if (page[at] !== shown[at]) return true;
    return false;
  };
  while (!program.isOver) {
    program.runTick();
    const { ticks, isBlocked } = machine;
    if (memory.changes !== changes && hasChanged()) {
      shown = video.page(video.visiblePage).slice();
      stillSince = ticks;
    }
    changes = memory.changes;
    if (ticks === givenAt + TICKS_HELD) letGo(machine);
    const still = ticks - Math.max(stillSince, givenAt);
    // A program that has polled once and then gone off to work or to sleep is not asking.
    const isAsking = machine.askedAt >= Math.max(givenAt, ticks - TICKS_OF_REST);
    if (program.isOver) break;
    if (next < inputs.length && (isBlocked || (isAsking && still >= TICKS_BEFORE_INPUT))) {
      letGo(machine);
      give(machine, inputs[next++]);
      givenAt = ticks;
    } else if (next === inputs.length && isAsking && still >= TICKS_OF_REST) {
      return 'waiting';
    } else if (ticks - givenAt >= seconds * TICKS_A_SECOND) {
      return isBlocked ? 'waiting' : 'running';
    }
  }
  return machine.fault ? 'error' : 'ended';
}
