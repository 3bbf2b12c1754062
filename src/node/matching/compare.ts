// Two screens of any form, and the options of the matchers.
import { type Comparison, compareShots } from '../../screens/comparison.ts';
import { type Regions, readRegions } from '../../screens/regions.ts';
import { checkOptions } from '../options.ts';
import { readingOf, readPair, SCREEN_OPTIONS, type ScreenOptions, shotOf } from '../read-screen.ts';

export interface MatchOptions extends ScreenOptions {
  /** Cells that may differ, such as a clock's. */
  ignore?: Regions;
  /** A screen has it, and is no options. Two screens go to `toEqualScreen`. */
  bytes?: never;
}

export const MATCH_OPTIONS = [...SCREEN_OPTIONS, 'ignore'];

export function compareAny(expected: unknown, actual: unknown, options: MatchOptions): Comparison {
  const reading = readingOf(options);
  const [one, other] = readPair(
    [(given) => shotOf(expected, given), (given) => shotOf(actual, given)],
    reading,
  );
  return compareShots(one, other, { ...reading, ignore: readRegions(options.ignore) });
}

/** Null if the two are the same. */
export function differenceBetween(
  actual: unknown,
  expected: unknown,
  options: MatchOptions = {},
): string | null {
  checkOptions(options, MATCH_OPTIONS);
  const { report, rows } = compareAny(expected, actual, options);
  return report && [report, rows].filter(Boolean).join('\n');
}

/** The matcher of both runners. It writes no file, so it may be used with `not`. */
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

/** A snapshot matcher takes a name, options, or both. */
export function splitArguments(
  ...given: [name?: string | MatchOptions, options?: MatchOptions]
): [string | undefined, MatchOptions] {
  if (given.some(isScreen)) {
    throw new TypeError(
      'This matcher takes the name of a snapshot. To compare two screens, use toEqualScreen.',
    );
  }
  const [name, options = {}] = typeof given[0] === 'object' ? [undefined, given[0]] : [given[0], given[1]];
  checkOptions(options, MATCH_OPTIONS);
  return [name, options];
}
