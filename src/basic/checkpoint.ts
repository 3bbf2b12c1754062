// A running program's state, to come back to. Its files, its palette and its traps are left as they are.
import type { Program } from './program.ts';

/** The fields of an object, and the items of those that are lists. */
function saved(part: object): () => void {
  const fields = { ...part };
  const lists = Object.values(fields)
    .filter((value) => Array.isArray(value))
    .map((list) => ({ list, items: [...list] }));
  return () => {
    Object.assign(part, fields);
    for (const { list, items } of lists) list.splice(0, list.length, ...items);
  };
}

/** Gives a function that takes the program back to here, as often as it is called. */
export function checkpoint(program: Program): () => void {
  // Inside a statement, its parts hold values of their own.
  program.runTick(() => true);
  const { machine } = program;
  const { clock, stack, console, speaker, mouse, video, memory } = machine;
  const { top } = stack;
  const { activePage, visiblePage } = video;
  const bases = stack.calls.flatMap(({ routine, parameters }) => [routine.frame, ...parameters]);
  const parts = [program, machine, clock, stack, console, speaker, mouse, ...bases].map(saved);
  const restoreMemory = memory.checkpoint(top);
  return () => {
    if (stack.top > top) memory.clear(top, stack.top);
    restoreMemory();
    for (const restore of parts) restore();
    video.activePage = activePage;
    video.visiblePage = visiblePage;
  };
}
