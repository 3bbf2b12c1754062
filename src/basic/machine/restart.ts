import { FIRST_SEED } from '../../pc/rnd.ts';
import type { Call, Machine } from './machine.ts';
import { DATA_SEGMENT } from './memory.ts';

export function leaveCall(machine: Machine, call: Call): number {
  call.release();
  machine.frame = call.frame;
  if (machine.returns.length > call.gosubs) machine.returns.length = call.gosubs;
  return call.back;
}

export function leaveAllCalls(machine: Machine): void {
  for (let call = machine.calls.pop(); call; call = machine.calls.pop()) leaveCall(machine, call);
}

/** CLEAR, or with `isRun` all that RUN does before it starts again. */
export function clearVariables(machine: Machine, isRun: boolean): void {
  leaveAllCalls(machine);
  machine.memory.clearAll();
  machine.disk.open.clear();
  // It costs what its work is worth, so that a loop of them cannot hold up a tick.
  machine.left -= 1000;
  machine.returns = [];
  machine.nextData = 0;
  machine.failedAt = null;
  if (!isRun) return;
  machine.traps.clear();
  machine.errorHandler = null;
  machine.errorNumber = 0;
  machine.errorLine = 0;
  machine.seed = FIRST_SEED;
  machine.segment = DATA_SEGMENT;
}
