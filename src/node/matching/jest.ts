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

declare global {
  namespace jest {
    interface Matchers<R> {
      /** Compares a screen with `__screens__/<test file>/<name>.screen`. */
      toMatchScreen(name?: string | MatchOptions, options?: MatchOptions): R;
    }
  }
}

/** As much of jest's state as is used here. */
interface State {
  readonly isNot?: boolean;
  readonly testPath: string;
  readonly currentTestName?: string;
  readonly currentConcurrentTestName?: () => string | undefined;
  readonly snapshotState: Record<'added' | 'updated' | 'matched' | 'unmatched', number> & {
    readonly _updateSnapshot: UpdateMode;
  };
}

declare const expect: { extend(matchers: object): void; getState(): State } | undefined;
declare const afterAll: (hook: () => void) => void;

/** Two tests with one name count on, as with jest's own snapshots. */
const unnamed = new Map<string, number>();

function toMatchScreen(
  this: State,
  received: unknown,
  ...rest: Parameters<typeof splitArguments>
): { pass: boolean; message(): string } {
  if (this.isNot) throw new TypeError('toMatchScreen cannot be used with "not".');
  const { snapshotState, testPath } = this;
  const [name, options] = splitArguments(...rest);
  const test = this.currentConcurrentTestName?.() ?? this.currentTestName ?? '';
  if (!name) unnamed.set(test, (unnamed.get(test) ?? 0) + 1);
  const path = namedPath(testPath, name || defaultName(test, unnamed.get(test) ?? 1));
  const { mode, advice } = rightsTo(path, test, snapshotState._updateSnapshot, 'jest');
  const { result, message } = checkScreen(received, path, mode, options, advice);
  snapshotState[result] += 1;
  return { pass: result !== 'unmatched', message: () => message };
}

if (typeof expect === 'undefined') {
  throw new Error('Load solit/jest in a test file or in setupFilesAfterEnv, where jest has set up expect.');
}
const { getState } = expect;
expect.extend({ toMatchScreen });
try {
  afterAll(() => reportUnused(getState().testPath));
} catch {
  // It was loaded inside a test, where no hook can be added. The matcher works without.
}
