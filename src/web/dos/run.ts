// What the DOS view shows: a run of our listing, or the one on the workbench.

import { listing } from 'virtual:listing';
import { PACES } from '../../basic/machine/clock.ts';
import { Program } from '../../basic/program.ts';
import { type InputEvent, type InputKind, InputQueue } from '../../listing/input-queue.ts';
import { resume, standingOf } from '../../listing/resume.ts';
import { onLines } from '../../listing/solit-program.ts';
import { CP437 } from '../../pc/code-pages/code-page.ts';
import type { DosMemory, Standing } from '../../session/storage/dos-games.ts';
import type { Lines } from '../../table/layout.ts';
import { localClock } from './pacer.ts';

export interface Run {
  program(): Program;
  send(event: InputEvent, kind: InputKind): void;
  /** Runs the ticks that are due, for as long as `hasTime`. */
  advance(ticks: number, hasTime: () => boolean): void;
  isFast(): boolean;
  setFast(isFast: boolean): void;
  /** Call it when the view opens. Returns whether the program starts now, so that the PC may be seen to boot. */
  switchOn(): boolean;
  /** What stands in the address while it is shown, so that a reload comes back to it. */
  readonly address?: string;
  /** Only a program that came by a link or in a page has these. */
  readonly name?: string;
  again?(): void;
  /** Only our own listing has these. */
  readonly lines?: { are43(): boolean; toggle(): void };
  /** Only the workbench's run has these. The view closes when it pauses. */
  readonly bench?: { stop(): void; isPaused(): boolean; onReturn(): void };
}

function start(lines: Lines, standing: Standing | null): Program {
  const program = new Program(onLines({ text: listing, codePage: CP437 }, lines));
  program.machine.clock.start = localClock();
  if (standing) resume(program, lines, standing);
  return program;
}

/** It goes on from `first`, and gives `keep` each change. */
export function listingRun(first: DosMemory, keep: (memory: DosMemory, before: DosMemory) => void): Run {
  const inputs = new InputQueue();
  const runs = new Map<Lines, Program>();
  let memory = first;

  function change(part: Partial<DosMemory>): void {
    const before = memory;
    memory = { ...memory, ...part };
    if (JSON.stringify(memory) !== JSON.stringify(before)) keep(memory, before);
  }

  /** The run on the other number of lines waits, so that the switch loses no game. */
  function program(): Program {
    const { lines, games } = memory;
    const running = runs.get(lines) ?? start(lines, games[lines]);
    runs.set(lines, running);
    return running;
  }

  return {
    address: '#view=dos',
    program,
    send: (event, kind) => inputs.add(event, kind),
    advance(ticks, hasTime) {
      const running = program();
      running.machine.clock.pace = memory.isFast ? PACES.full : PACES.period;
      for (let left = ticks; left > 0 && !running.isOver && hasTime(); left--) {
        inputs.feed(running);
        running.runTick();
        const standing = standingOf(running);
        if (standing !== undefined) change({ games: { ...memory.games, [memory.lines]: standing } });
      }
    },
    switchOn() {
      if (runs.get(memory.lines)?.isOver) runs.delete(memory.lines);
      return program().machine.clock.ticks === 0;
    },
    isFast: () => memory.isFast,
    setFast: (isFast) => change({ isFast }),
    lines: {
      are43: () => memory.lines === 43,
      toggle() {
        if (program().isOver) runs.delete(memory.lines);
        change({ lines: memory.lines === 25 ? 43 : 25 });
      },
    },
  };
}
