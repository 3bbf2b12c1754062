// One screen, or a list of them, as `check` wants it.
import { decodeUnicode } from '../../input/decode.ts';
import { InputError, quoted } from '../../input/error.ts';
import { rasterise } from '../../pc/raster.ts';
import type { Screen } from '../../pc/screen.ts';
import { type Comparison, cellsOf, compareShots } from '../../screens/comparison.ts';
import { readFrames, type StoredFrame, writeFrames } from '../../screens/formats/frames-file.ts';
import { writeSnapshot } from '../../screens/formats/snapshot-file.ts';
import { readRegions } from '../../screens/regions.ts';
import { SHOT } from '../../screens/shot.ts';
import { encodePng } from '../png.ts';
import { type AnyScreen, readingOf, shotOf } from '../read-screen.ts';
import type { Subject } from './check.ts';
import { compareAny, type MatchOptions } from './compare.ts';

/** A list of screens, or a game or program that has one. */
export type AnyFrames = readonly AnyScreen[] | { frames(): readonly AnyScreen[] };

const SAME: Comparison = { report: null };

function unlessBadInput<T>(action: () => T): T | InputError {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A snapshot has the form that its name ends in. */
export function contentFor(path: string, screen: Screen): string | Uint8Array {
  if (/\.png$/i.test(path)) return encodePng(rasterise(screen));
  return /\.bin$/i.test(path) ? screen.bytes : writeSnapshot(screen);
}

export function oneScreen(received: unknown, options: MatchOptions): Subject {
  const reading = readingOf(options);
  const shot = shotOf(received, reading);
  readRegions(options.ignore);
  return {
    ending: 'screen',
    options,
    text() {
      const cells = unlessBadInput(() => cellsOf(shot, reading));
      return cells instanceof InputError ? null : writeSnapshot(cells.screen);
    },
    contentFor: (path) => contentFor(path, cellsOf(shot, reading).screen),
    compareWith(stored) {
      if (shot.form !== 'picture' && stored.toString() === writeSnapshot(shot.screen)) return SAME;
      const expected = unlessBadInput(() => shotOf(stored, reading));
      return expected instanceof InputError
        ? { report: expected.message }
        : compareAny(stored, received, options);
    },
  };
}

function isRepeatedLive(frame: unknown, at: number, list: readonly unknown[]): boolean {
  return (
    typeof frame === 'object' &&
    frame !== null &&
    SHOT in frame &&
    !('label' in frame) &&
    list.indexOf(frame) < at
  );
}

function listOf(received: unknown): unknown[] {
  const frames: unknown =
    typeof received === 'object' && received !== null && Reflect.get(received, 'frames');
  const list: unknown = typeof frames === 'function' ? frames.call(received) : received;
  if (Array.isArray(list) && list.some((frame, at) => isRepeatedLive(frame, at, list))) {
    throw new TypeError(
      'This list holds one live screen twice, so its past is gone. Keep screen.bytes() instead.',
    );
  }
  if (Array.isArray(list) && list.length > 0) return list;
  throw new TypeError('Frames are a list of at least one screen, such as game.frames().');
}

function labelOf(frame: unknown): string {
  return typeof frame === 'object' && frame !== null && 'label' in frame ? String(frame.label) : '';
}

function compareFrames(expected: StoredFrame[], actual: StoredFrame[], options: MatchOptions): Comparison {
  const ignore = readRegions(options.ignore);
  const comparisons = actual
    .slice(0, expected.length)
    .map(({ shot }, at) => compareShots(expected[at].shot, shot, { ignore }));
  const differing = comparisons.flatMap(({ report }, at) => (report === null ? [] : at));
  const counts =
    expected.length === actual.length ? [] : [`Expected ${expected.length} frames, found ${actual.length}.`];
  if (differing.length === 0) return { report: counts[0] ?? null };
  const [first] = differing;
  const { label } = actual[first];
  const heading = `${differing.length} of ${comparisons.length} frames ${differing.length === 1 ? 'differs' : 'differ'}.`;
  const which = `The first is frame ${first + 1}${label && `, ${quoted(label)}`}: ${comparisons[first].report}`;
  return { ...comparisons[first], report: [...counts, heading, which].join(' ') };
}

export function manyScreens(received: unknown, options: MatchOptions): Subject {
  const reading = readingOf(options);
  const frames = listOf(received).map((frame) => ({
    label: labelOf(frame),
    shot: cellsOf(shotOf(frame, reading), reading),
  }));
  const text = writeFrames(frames.map(({ label, shot }) => ({ label, screen: shot.screen })));
  readRegions(options.ignore);
  return {
    ending: 'screens',
    options,
    text: () => text,
    contentFor: () => text,
    compareWith(stored) {
      if (stored.toString() === text) return SAME;
      const expected = unlessBadInput(() => readFrames(decodeUnicode(stored) ?? ''));
      return expected instanceof InputError
        ? { report: expected.message }
        : compareFrames(expected, frames, options);
    },
  };
}
