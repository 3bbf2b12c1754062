import { afterAll, expect } from '@jest/globals';
import type { AnyScreen, MatchOptions } from '../index.ts';
import { type Checked, check } from './check.ts';
import { type Given, splitArguments, toEqualScreen } from './compare.ts';
import {
  defaultName,
  folderFor,
  homeOf,
  MEANT_TO_FAIL,
  namedPath,
  reportUnused,
  rightsTo,
  type UpdateMode,
} from './names.ts';
import { manyScreens, oneScreen } from './subjects.ts';

interface ScreenMatchers<R> {
  /** Compares a screen with `__screens__/<test file>/<name>.screen`. */
  toMatchScreen(name?: string | MatchOptions, options?: MatchOptions): R;
  /** Compares a list of screens with `__screens__/<test file>/<name>.screens`. */
  toMatchScreens(name?: string | MatchOptions, options?: MatchOptions): R;
  /** Compares two screens, and writes no file. */
  toEqualScreen(other: AnyScreen, options?: MatchOptions): R;
}

declare global {
  namespace jest {
    interface Matchers<R> extends ScreenMatchers<R> {}
  }
}

// For @jest/globals.
declare module 'expect' {
  interface Matchers<R> extends ScreenMatchers<R> {}
}

/** One declared test. Each retry is another invocation of it. */
interface TestEntry {
  readonly invocations?: number;
  /** It was declared with `test.failing`. */
  readonly failing?: boolean;
}

/** As much of jest's state as is used here. */
interface State {
  readonly isNot?: boolean;
  readonly testPath: string;
  readonly currentTestName?: string;
  readonly currentConcurrentTestName?: () => string | undefined;
  readonly currentTestIdentity?: () => TestEntry | undefined;
  readonly snapshotState: Record<'added' | 'updated' | 'matched' | 'unmatched', number> & {
    readonly _updateSnapshot: UpdateMode;
    readonly _snapshotPath?: string;
    /** It counts for one test, so that a retry can take the count back. A jest without it clears all counts. */
    _incrementSnapshotCount?(result: Checked['result'], test: TestEntry): void;
  };
}

/** Where this test file keeps its screens, if it has taken any. */
let lastHome: string | undefined;

/** Two tests with one name count on, as with jest's own snapshots. */
const unnamed = new Map<string, number>();

/** The numbers that each test has been given, and how many of them its present invocation has used. */
const taken = new WeakMap<TestEntry, { numbers: number[]; invocation?: number; used: number }>();

/** An older jest tells only its runner which test is running. */
function entryOf(state: State): TestEntry {
  const key = Object.getOwnPropertySymbols(globalThis).find(
    ({ description }) => description === 'JEST_STATE_SYMBOL',
  );
  return state.currentTestIdentity?.() ?? (key && Reflect.get(globalThis, key).currentlyRunningTest) ?? {};
}

/** A retry gets the numbers of the first try, or it would write new snapshots and pass. */
function nextNumber(entry: TestEntry, test: string): number {
  const { numbers = [], invocation, used = 0 } = taken.get(entry) ?? {};
  const order = invocation === entry.invocations ? used : 0;
  if (order === numbers.length) {
    const number = (unnamed.get(test) ?? 0) + 1;
    unnamed.set(test, number);
    numbers.push(number);
  }
  taken.set(entry, { numbers, invocation: entry.invocations, used: order + 1 });
  return numbers[order];
}

function count(snapshotState: State['snapshotState'], result: Checked['result'], entry: TestEntry): void {
  if (snapshotState._incrementSnapshotCount) snapshotState._incrementSnapshotCount(result, entry);
  else snapshotState[result] += 1;
}

function snapshotMatcher(subjectOf: typeof oneScreen): object {
  return function match(this: State, received: unknown, ...rest: Given) {
    if (this.isNot) throw new TypeError('A snapshot matcher cannot be used with "not".');
    const { snapshotState, testPath } = this;
    const [name, options] = splitArguments(rest);
    const subject = subjectOf(received, options);
    const test = this.currentConcurrentTestName?.() ?? this.currentTestName ?? '';
    const entry = entryOf(this);
    const ownName = name || defaultName(test, nextNumber(entry, test));
    const homes = [homeOf(testPath, snapshotState._snapshotPath), testPath];
    const [path, besideTest] = homes.map((home) => namedPath(folderFor(home), ownName, subject.ending));
    [lastHome] = homes;
    const rights = entry.failing
      ? MEANT_TO_FAIL
      : rightsTo(path, test, snapshotState._updateSnapshot, 'jest');
    const { result, message } = check(subject, path, rights, rights.mode === 'all' ? [] : [besideTest]);
    if (!entry.failing) count(snapshotState, result, entry);
    return { pass: result !== 'unmatched', message: () => message };
  };
}

/** Jest's own types leave out what is used here. */
const jestExpect: { extend(matchers: object): void; getState(): { testPath?: string } } = expect;
jestExpect.extend({
  toMatchScreen: snapshotMatcher(oneScreen),
  toMatchScreens: snapshotMatcher(manyScreens),
  toEqualScreen,
});
try {
  afterAll(() => reportUnused(folderFor(lastHome ?? jestExpect.getState().testPath ?? '')));
} catch {
  // It was loaded inside a test, where no hook can be added. The matcher works without.
}
