import { afterAll, expect, type MatcherState, type RunnerTask } from 'vitest';
import {
  checkScreen,
  defaultName,
  type MatchOptions,
  namedPath,
  reportUnused,
  rightsTo,
  splitArguments,
  type UpdateMode,
} from './check.ts';

// Vitest's own interfaces change their type parameters from version to version. Chai's, which they extend, has none.
declare global {
  namespace Chai {
    interface Assertion {
      /** Compares a screen with `__screens__/<test file>/<name>.screen`. */
      toMatchScreen(name?: string | MatchOptions, options?: MatchOptions): void;
    }
  }
}

/** How many unnamed screens each run of a test has taken. */
const unnamed = new Map<string, number>();

const WHILE_POLLING: ReturnType<typeof rightsTo> = {
  mode: 'none',
  advice:
    'expect.poll never writes a snapshot, as it could be of any moment. Wait for the screen first, and then use expect.',
};

function testsIn(task: RunnerTask): RunnerTask[] {
  return task.type === 'test' ? [task] : task.tasks.flatMap(testsIn);
}

function nameFor({ currentTestName, task, assertionCalls, poll }: MatcherState): string {
  // The global expect takes whichever test started last for the one that is speaking. It also counts the calls.
  const mayBeGlobal = assertionCalls > 0 && expect.getState().currentTestName === currentTestName;
  const isOwn = !task?.concurrent || !mayBeGlobal;
  if (!task || !isOwn || !currentTestName) {
    throw new TypeError(
      "toMatchScreen cannot tell which test this is. Give the screen a name, or in a concurrent test use the context's expect.",
    );
  }
  if (poll) throw new TypeError('With expect.poll, toMatchScreen needs a name.');
  const run = [task.id, task.result?.retryCount, task.result?.repeatCount].join();
  unnamed.set(run, (unnamed.get(run) ?? 0) + 1);
  const namesakes = testsIn(task.file)
    .filter(({ fullTestName }) => fullTestName === task.fullTestName)
    .findIndex(({ id }) => id === task.id);
  return defaultName(
    namesakes > 0 ? `${currentTestName} (${namesakes + 1})` : currentTestName,
    unnamed.get(run) ?? 1,
  );
}

function toMatchScreen(
  this: MatcherState,
  received: unknown,
  ...rest: Parameters<typeof splitArguments>
): { pass: boolean; message(): string } {
  if (this.isNot) throw new TypeError('toMatchScreen cannot be used with "not".');
  const { snapshotState, testPath = '', task, poll } = this;
  const [name, options] = splitArguments(...rest);
  const path = namedPath(testPath, name || nameFor(this));
  // Before 4.1.4 only the private field is there.
  const asked: UpdateMode =
    snapshotState.snapshotUpdateState ?? Reflect.get(snapshotState, '_updateSnapshot');
  const rights = rightsTo(path, task?.id, asked, 'vitest');
  const { mode, advice } = poll ? WHILE_POLLING : rights;
  const { result, message, files } = checkScreen(received, path, mode, options, advice);
  if (!poll) snapshotState[result].increment(task?.id ?? path);
  for (const file of poll ? [] : files) {
    task?.context.annotate('toMatchScreen', { path: file }).catch(() => undefined);
  }
  return { pass: result !== 'unmatched', message: () => message };
}

expect.extend({ toMatchScreen });

try {
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads the fixtures that a hook wants from this pattern.
  afterAll(({}, { file }) => {
    if (testsIn(file).every(({ result }) => result?.state === 'pass')) reportUnused(file.filepath);
  });
} catch {
  // It was imported inside a test, where no hook can be added. The matcher works without.
}
