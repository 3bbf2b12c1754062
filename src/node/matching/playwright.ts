import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  expect as base,
  type Expect,
  type ExpectMatcherState,
  type Locator,
  type MatcherReturnType,
  type TestInfo,
  test,
} from '@playwright/test';
import type { AnyScreen, MatchOptions } from '../index.ts';
import type { CanvasShot } from '../read-screen.ts';
import { attachSides } from './attachments.ts';
import { capture, isLocator, locatorOf, type Watched, watchCanvas } from './canvas.ts';
import { check } from './check.ts';
import { compareAny, splitArguments, toEqualScreen } from './compare.ts';
import { shownPath } from './names.ts';
import { pathFor, rightsOf, verdictOnNew } from './playwright-run.ts';
import { oneScreen, type Subject } from './subjects.ts';

export interface CanvasOptions extends MatchOptions {
  /** For how many milliseconds it tries again. The default is that of Playwright's `expect`. */
  timeout?: number;
}

type CanvasMatchers = {
  /** Compares a canvas with `__screens__/<test file>/<project>/<name>.screen`. */
  toMatchScreen(
    this: ExpectMatcherState,
    canvas: Locator,
    name?: string | CanvasOptions,
    options?: CanvasOptions,
  ): Promise<MatcherReturnType>;
  /** Compares a canvas with another screen or canvas, and writes no snapshot. */
  toEqualScreen(
    this: ExpectMatcherState,
    canvas: Locator,
    other: AnyScreen | Locator,
    options?: CanvasOptions,
  ): Promise<MatcherReturnType>;
};

const PASSED: MatcherReturnType = { pass: true, message: () => '' };

const UNDRAWN = 'Nothing is drawn on the canvas.';

/** An update gives a page this long to come to its old screen. */
const PATIENCE_MILLISECONDS = 2000;

function failed(message: string): MatcherReturnType {
  return { pass: false, message: () => message };
}

/** A screen that is still changing must not become a snapshot. */
function isStill(shot: CanvasShot, before: CanvasShot | undefined, options: MatchOptions): boolean {
  return before !== undefined && compareAny(before, shot, options).report === null;
}

function restless(
  info: TestInfo,
  name: string,
  { shot, before }: Watched,
  options: MatchOptions,
): MatcherReturnType {
  const comparison = compareAny(before, shot, options);
  attachSides(info, name, comparison);
  return failed(
    `The canvas keeps changing, so no snapshot was written. Name what moves in the option ignore.\n${comparison.report}`,
  );
}

/** For `--update-snapshots=all`, which renews the cells that are ignored too. */
function renewing(subject: Subject): Subject {
  return {
    ...subject,
    compareWith: (stored) => ({ ...subject.compareWith(stored), report: 'It is renewed.' }),
  };
}

async function matchSnapshot(
  locator: Locator,
  path: string,
  options: MatchOptions,
  timeout: number,
): Promise<MatcherReturnType> {
  const info = test.info();
  const name = basename(path, '.screen');
  const rights = rightsOf(info, path);
  const stored = existsSync(path) ? readFileSync(path) : null;
  const wouldWrite = rights.mode === 'all' || (rights.mode === 'new' && !stored);
  const renews = wouldWrite && info.config.updateSnapshots === 'all';
  const takesNewAt = performance.now() + (stored && !renews ? PATIENCE_MILLISECONDS : 0);
  const watched = await watchCanvas(locator, timeout, (shot, before) => {
    if (stored && !renews && oneScreen(shot, options).compareWith(stored).report === null) return true;
    const mayTakeNew = (wouldWrite || !stored) && performance.now() >= takesNewAt;
    return mayTakeNew && shot.isDrawn && isStill(shot, before, options);
  });
  if (!watched.isWanted && !watched.shot.isDrawn) return failed(UNDRAWN);
  if (!watched.isWanted && wouldWrite && !isStill(watched.shot, watched.before, options)) {
    return restless(info, name, watched, options);
  }
  const subject = oneScreen(watched.shot, options);
  const { result, message } = check(renews ? renewing(subject) : subject, path, rights);
  if (result === 'added')
    return verdictOnNew(info, `${shownPath(path)} was missing, and has been written. Look at it.`);
  if (result !== 'unmatched') return PASSED;
  if (stored) attachSides(info, name, subject.compareWith(stored).frames[0]);
  return failed(message);
}

function withoutTimeout({ timeout, ...options }: CanvasOptions = {}): [MatchOptions, number | undefined] {
  return [options, timeout];
}

const matchers: CanvasMatchers = {
  async toMatchScreen(canvas, ...given) {
    if (this.isNot) throw new TypeError('A snapshot matcher cannot be used with "not".');
    const [name, allOptions] = splitArguments(given, ['timeout']);
    const [options, timeout = this.timeout] = withoutTimeout(allOptions);
    const locator = locatorOf(canvas);
    const info = test.info();
    return info.project.ignoreSnapshots
      ? PASSED
      : matchSnapshot(locator, pathFor(info, name), options, timeout);
  },

  async toEqualScreen(canvas, other, given) {
    const [options, timeout = this.timeout] = withoutTimeout(given);
    let expected: unknown = other;
    const isAsAsked = async (shot: CanvasShot): Promise<boolean> => {
      if (isLocator(other)) expected = await capture(other, timeout);
      const isSame = compareAny(expected, shot, options).report === null;
      return this.isNot ? !isSame && shot.isDrawn : isSame;
    };
    const { shot, isWanted } = await watchCanvas(locatorOf(canvas), timeout, isAsAsked);
    if (!isWanted && !shot.isDrawn) return { pass: this.isNot, message: () => UNDRAWN };
    if (!isWanted && !this.isNot) attachSides(test.info(), 'screen', compareAny(expected, shot, options));
    return toEqualScreen(shot, expected, options);
  },
};

/** Playwright's `expect`, with two matchers for a canvas that shows a text screen. */
export const expect: Expect<CanvasMatchers> = base.extend(matchers);
