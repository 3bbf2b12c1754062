// What the DOS view shows: a run of our listing, or the one on the workbench.
import { listing } from 'virtual:listing';
import { PACES } from '../../basic/machine/clock.ts';
import { Program } from '../../basic/program.ts';
import { type InputEvent, type InputKind, InputQueue } from '../../listing/input-queue.ts';
import { onLines } from '../../listing/solit-program.ts';
import { CP437 } from '../../pc/code-pages/code-page.ts';
import type { Lines } from '../../table/layout.ts';
import { localClock } from './pacer.ts';

export interface Run {
  program(): Program;
  send(event: InputEvent, kind: InputKind): void;
  /** Runs the ticks that are due, for as long as `hasTime`. */
  advance(ticks: number, hasTime: () => boolean): void;
  isFast(): boolean;
  setFast(isFast: boolean): void;
  /** Only our own listing has these. */
  readonly lines?: { are43(): boolean; toggle(): void };
  /** Only the workbench's run has these. The view closes when it pauses. */
  readonly bench?: { stop(): void; isPaused(): boolean; onReturn(): void };
}

function start(lines: Lines): Program {
  const program = new Program(onLines({ text: listing, codePage: CP437 }, lines));
  program.machine.clock.start = localClock();
  return program;
}

export function listingRun(firstLines: Lines): Run {
  const inputs = new InputQueue();
  let lines = firstLines;
  let isFast = false;
  let program = start(lines);
  /** The run on the other number of lines waits, so that the switch loses no game. */
  let resting: Program | undefined;

  return {
    program: () => program,
    send: (event, kind) => inputs.add(event, kind),
    advance(ticks, hasTime) {
      program.machine.clock.pace = isFast ? PACES.full : PACES.period;
      for (let left = ticks; left > 0 && !program.isOver && hasTime(); left--) {
        inputs.feed(program);
        program.runTick();
      }
    },
    isFast: () => isFast,
    setFast(wanted) {
      isFast = wanted;
    },
    lines: {
      are43: () => lines === 43,
      toggle() {
        const left = program;
        lines = lines === 25 ? 43 : 25;
        program = resting && !resting.isOver ? resting : start(lines);
        resting = left;
      },
    },
  };
}
