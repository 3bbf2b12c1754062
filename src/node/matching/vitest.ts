import { afterAll, expect, type MatcherState, type RunnerTask } from 'vitest';
import type { AnyScreen, MatchOptions } from '../index.ts';
import { check } from './check.ts';
import { type Given, splitArguments, toEqualScreen } from './compare.ts';
import {
  defaultName,
  folderFor,
  homeOf,
  MEANT_TO_FAIL,
  namedPath,
  type Rights,
  reportUnused,
  rightsTo,
} from './names.ts';
import { manyScreens, oneScreen } from './subjects.ts';

// Vitest's own interfaces change their type parameters from version to version. Chai's, which they extend, has none.
declare global {
  namespace Chai {
    interface Assertion {
      /** Compares a screen with `__screens__/<test file>/<name>.screen`. */
      toMatchScreen(name?: string | MatchOptions, options?: MatchOptions): void;
      /** Compares a list of screens with `__screens__/<test file>/<name>.screens`. */
      toMatchScreens(name?: string | MatchOptions, options?: MatchOptions): void;
      /** Compares two screens, and writes no file. */
      toEqualScreen(other: AnyScreen, options?: MatchOptions): void;
    }
  }
}

/** How many unnamed screens each run of a test has taken. */
const unnamed = new Map<string, number>();

/** Where each test file keeps its screens, if it has taken any. */
const homes = new Map<string, string>();

const WHILE_POLLING: Rights = {
  mode: 'none',
  leavesEvidence: true,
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

function rightsOf({ task, poll, snapshotState }: MatcherState, path: string): Rights {
  if (task?.fails) return MEANT_TO_FAIL;
  return poll ? WHILE_POLLING : rightsTo(path, task?.id, snapshotState.snapshotUpdateState, 'vitest');
}

function match(
  state: MatcherState,
  subjectOf: typeof oneScreen,
  received: unknown,
  rest: Given,
): { pass: boolean; message(): string } {
  if (state.isNot) throw new TypeError('A snapshot matcher cannot be used with "not".');
  const { snapshotState, task, poll, testPath = '' } = state;
  const [name, options] = splitArguments(rest);
  const subject = subjectOf(received, options);
  const ownName = name || nameFor(state);
  const pathIn = (home: string, project?: string): string =>
    namedPath(folderFor(home, project), ownName, subject.ending);
  const home = homeOf(testPath, snapshotState.snapshotPath);
  const project = task?.file.projectName;
  const path = pathIn(home, project);
  // Until it is updated, a test is held to a snapshot that all projects share, or that still lies beside it.
  const standIns = [pathIn(home), pathIn(testPath, project), pathIn(testPath)];
  const isUpdate = snapshotState.snapshotUpdateState === 'all';
  const { result, message, files } = check(subject, path, rightsOf(state, path), isUpdate ? [] : standIns);
  homes.set(testPath, home);
  if (!poll && !task?.fails) snapshotState[result].increment(task?.id ?? path);
  for (const file of poll ? [] : files) {
    task?.context.annotate('toMatchScreen', { path: file }).catch(() => undefined);
  }
  return { pass: result !== 'unmatched', message: () => message };
}

expect.extend({
  toMatchScreen(received: unknown, ...rest: Given) {
    return match(this, oneScreen, received, rest);
  },
  toMatchScreens(received: unknown, ...rest: Given) {
    return match(this, manyScreens, received, rest);
  },
  toEqualScreen,
});

try {
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads the fixtures that a hook wants from this pattern.
  afterAll(({}, { file }) => {
    if (testsIn(file).every(({ result }) => result?.state === 'pass'))
      reportUnused(folderFor(homes.get(file.filepath) ?? file.filepath, file.projectName));
  });
} catch {
  // It was imported inside a test, where no hook can be added. The matcher works without.
}
