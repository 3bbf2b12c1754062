// Shares work among threads. Each runs the same command line, and answers where the main thread asks.
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { parentPort, Worker } from 'node:worker_threads';

type Task<Part> = (part: Part) => string;

/** In a helper thread it serves the main one from now on, and returns true. */
export function serveAsHelper<Part>(task: Task<Part>): boolean {
  parentPort?.on('message', (part: Part) => parentPort?.postMessage(task(part)));
  return parentPort !== null;
}

/** How many parts for each thread may be done ahead of a slow one. */
const LOOK_AHEAD = 32;

/** The helpers' answers to the parts, in the order of the parts. */
export async function* inThreads<Part>(parts: Iterable<Part>, count: number): AsyncGenerator<string> {
  const workers = Array.from(
    { length: count },
    () => new Worker(realpathSync(process.argv[1]), { argv: process.argv.slice(2), execArgv: [] }),
  );
  const idle = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];

  async function ask(part: Part): Promise<string> {
    const worker = idle.pop() ?? (await new Promise<Worker>((take) => waiting.push(take)));
    worker.postMessage(part);
    const [answer] = await once(worker, 'message');
    const next = waiting.shift();
    if (next) next(worker);
    else idle.push(worker);
    return String(answer);
  }

  try {
    const answers: Promise<string>[] = [];
    for (const part of parts) {
      answers.push(ask(part));
      if (answers.length > LOOK_AHEAD * count) yield* answers.splice(0, 1);
    }
    yield* answers;
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
