// Two screens of any form, and the options of the matchers.
import { AssertionError } from 'node:assert';
import { printable } from '../../input/error.ts';
import { type CompareOptions, type Comparison, compareShots } from '../../screens/comparison.ts';
import { type Regions, readRegions } from '../../screens/regions.ts';
import type { PictureShot, Reading, Shot } from '../../screens/shot.ts';
import { checkOptions } from '../options.ts';
import { readingOf, readPair, SCREEN_OPTIONS, type ScreenOptions, shotOf } from '../read-screen.ts';

export interface MatchOptions extends ScreenOptions {
  /** Cells that may differ, such as a clock's. */
  ignore?: Regions;
  /** Compares only the characters, as plain text needs. */
  ignoreColours?: boolean;
  /** For a test of the screen that a crashed program leaves. Without it, such a program fails every matcher. */
  allowError?: boolean;
  /** A screen has it, and is no options. Two screens go to `toEqualScreen`. */
  bytes?: never;
}

export const MATCH_OPTIONS = [...SCREEN_OPTIONS, 'ignore', 'ignoreColours', 'allowError'];

/** What a matcher was given. A crashed program throws, so that `not` and a first run do not let it through either. */
export function checkedShot(
  given: unknown,
  reading: Reading,
  { allowError }: MatchOptions,
): Shot | PictureShot {
  const shot = shotOf(given, reading);
  if (!('crash' in shot && shot.crash) || allowError === true) return shot;
  const advice = 'To test the screen that it left, give the option allowError: true.';
  throw new AssertionError({
    message: `The program stopped on an error. ${printable(shot.crash)}\n${advice}`,
  });
}

const notesGiven = new Set<string>();

/** Each comes once, so that a long run is not buried in them. */
export function giveNotes(notes: readonly string[]): void {
  for (const note of notes) {
    if (!notesGiven.has(note)) process.stderr.write(`solit: ${note}\n`);
    notesGiven.add(note);
  }
}

export function compareOptions(options: MatchOptions): CompareOptions {
  return { ...readingOf(options), ignore: readRegions(options.ignore), ignoreColours: options.ignoreColours };
}

export function compareAny(expected: unknown, actual: unknown, options: MatchOptions = {}): Comparison {
  checkOptions(options, MATCH_OPTIONS);
  const wanted = compareOptions(options);
  const readers = [expected, actual].map(
    (given) => (reading: Reading) => checkedShot(given, reading, options),
  );
  const [one, other] = readPair(readers, wanted);
  return compareShots(one, other, wanted);
}

/** Null if the two are the same. */
export function differenceBetween(actual: unknown, expected: unknown, options?: MatchOptions): string | null {
  const { report, rows, notes } = compareAny(expected, actual, options);
  giveNotes(notes);
  return report && [report, rows].filter(Boolean).join('\n');
}

/** The matcher of every runner. It writes no file, so it may be used with `not`. */
export function toEqualScreen(
  received: unknown,
  other: unknown,
  options?: MatchOptions,
): { pass: boolean; message(): string } {
  const difference = differenceBetween(received, other, options);
  return { pass: difference === null, message: () => difference ?? 'The screens are the same.' };
}

function isScreen(value: unknown): boolean {
  if (typeof value === 'string') return /\n.*\n/s.test(value);
  return (
    typeof value === 'object' &&
    value !== null &&
    ['bytes', 'byteLength', 'length'].some((key) => key in value)
  );
}

export type Given = [name?: string | MatchOptions, options?: MatchOptions];

/** A snapshot matcher takes a name, options, or both. `more` names options of the runner's own. */
export function splitArguments(
  given: Given,
  more: readonly string[] = [],
): [string | undefined, MatchOptions] {
  if (given.some(isScreen)) {
    throw new TypeError(
      'This matcher takes the name of a snapshot. To compare two screens, use toEqualScreen.',
    );
  }
  const [name, options = {}] = typeof given[0] === 'object' ? [undefined, given[0]] : [given[0], given[1]];
  checkOptions(options, [...MATCH_OPTIONS, ...more]);
  return [name, options];
}
