// Somebody's program, from a link or from a page of its own.
import { PACES } from '../../basic/machine/clock.ts';
import { fillDisk } from '../../basic/machine/fill-disk.ts';
import { Program } from '../../basic/program.ts';
import { InputQueue } from '../../listing/input-queue.ts';
import type { Playable } from '../../listing/program-page.ts';
import { localClock } from './pacer.ts';
import type { Run } from './run.ts';

function start(playable: Playable): Program {
  const program = new Program(playable);
  program.machine.clock.start = localClock();
  fillDisk(program.machine.disk, Object.fromEntries(playable.files), playable.codePage);
  return program;
}

/** What a run has written, such as its best scores, is there for the next. */
function startAfter(playable: Playable, { machine: { disk } }: Program): Program {
  const files = [...disk.files].map(
    ([name, { bytes, length }]) => [name, bytes.subarray(0, length)] as const,
  );
  const program = start({ ...playable, files: new Map(files) });
  for (const folder of disk.folders) program.machine.disk.folders.add(folder);
  return program;
}

export function programRun(playable: Playable, address?: string): Run {
  let program = start(playable);
  let inputs = new InputQueue();
  let isFast = false;
  return {
    address,
    name: playable.name,
    program: () => program,
    send: (event, kind) => inputs.add(event, kind),
    advance(ticks, hasTime) {
      program.machine.clock.pace = isFast ? PACES.full : PACES.period;
      for (let left = ticks; left > 0 && !program.isOver && hasTime(); left--) {
        inputs.feed(program);
        program.runTick();
      }
    },
    switchOn: () => false,
    isFast: () => isFast,
    setFast(wanted) {
      isFast = wanted;
    },
    again() {
      program = startAfter(playable, program);
      inputs = new InputQueue();
    },
  };
}
