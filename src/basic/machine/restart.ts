import { FIRST_SEED } from '../../pc/rnd.ts';
import type { Machine } from './machine.ts';
import { DATA_SEGMENT } from './memory.ts';
import { VARIABLES_START } from './stack.ts';

/** What CLEAR does. */
export function clearVariables(machine: Machine): void {
  const { stack, memory, disk, events } = machine;
  stack.leaveAll();
  stack.returns.length = 0;
  memory.clear(VARIABLES_START, stack.bottom);
  disk.open.clear();
  events.returnedTo(0);
  machine.nextData = 0;
  machine.failedAt = null;
  machine.errorHandler = null;
}

/** What RUN does before it starts again. */
export function restart(machine: Machine): void {
  clearVariables(machine);
  machine.events.traps.clear();
  machine.errorNumber = 0;
  machine.errorLine = 0;
  machine.seed = FIRST_SEED;
  machine.segment = DATA_SEGMENT;
}
