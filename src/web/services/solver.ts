import type { Host } from '../../shell/index.ts';
import type { Solution } from '../../solver/verdict.ts';
import type { Update } from '../update.ts';
import SolverWorker from './solver-worker.ts?worker';

/** The solver in a worker that starts on first use. A search is stopped by ending its worker. */
export function openSolver(update: Update): Pick<Host, 'solve' | 'stopSolving'> {
  let worker: Worker | null = null;
  let isBusy = false;

  function stopSolving(): void {
    if (!isBusy || !worker) return;
    worker.onmessage = null;
    worker.terminate();
    worker = null;
    isBusy = false;
  }

  return {
    stopSolving,
    solve(question, answer) {
      worker ??= new SolverWorker();
      worker.onmessage = ({ data }: MessageEvent<Solution>) => {
        isBusy = false;
        update(() => answer(data));
      };
      worker.onerror = () => {
        stopSolving();
        update(() => answer(null));
      };
      isBusy = true;
      worker.postMessage(question);
    },
  };
}
