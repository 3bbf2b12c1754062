import type { Bench } from '../../listing/debug/bench.ts';
import type { Debugger } from '../../listing/debug/debugger.ts';
import { InputQueue } from '../../listing/input-queue.ts';
import type { Run } from '../dos/run.ts';

/** The workbench's own run, for the DOS view to go on with. */
export function benchRun(bench: Bench, running: Debugger, onReturn: () => void): Run {
  const inputs = new InputQueue();
  return {
    program: () => running.program,
    send: (event, kind) => inputs.add(() => bench.send(event, kind !== 'other'), kind),
    advance(ticks, hasTime) {
      for (let left = ticks; left > 0 && hasTime(); left--) {
        if (!bench.isCatchingUp) {
          bench.goAlone();
          inputs.feed(running.program);
        }
        bench.pump(1, hasTime);
      }
    },
    switchOn: () => false,
    isFast: () => bench.isFast,
    setFast: (isFast) => bench.setSpeed(isFast),
    bench: { stop: () => bench.stop(), isPaused: () => running.isPaused, onReturn },
  };
}
