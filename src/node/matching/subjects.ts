// One screen, or a list of them, as `check` wants it.

import { decodeUnicode } from '../../input/decode.ts';
import { InputError, quoted } from '../../input/error.ts';
import { MAX_INPUT_BYTES } from '../../input/text.ts';
import type { Difference } from '../../pc/compare.ts';
import { MOST_FRAMES } from '../../pc/frame.ts';
import { biosMode } from '../../pc/modes.ts';
import { rasterise } from '../../pc/raster.ts';
import { cellAtOffset } from '../../pc/screen.ts';
import { type CompareOptions, cellsOf, compareShots } from '../../screens/comparison.ts';
import { readFrames, type StoredFrame, writeFrames } from '../../screens/formats/frames-file.ts';
import { writeSnapshot } from '../../screens/formats/snapshot-file.ts';
import { isSnapshot } from '../../screens/formats/snapshot-reader.ts';
import { MOST_UNREAD } from '../../screens/pictures/picture.ts';
import type { FrameResult } from '../../screens/review.ts';
import { type PictureShot, type Reading, SHOT, type Shot } from '../../screens/shot.ts';
import { encodePng } from '../png.ts';
import { type AnyScreen, readPair, shotOf } from '../read-screen.ts';
import { checkedShot, compareOptions, type MatchOptions } from './compare.ts';
import type { Ending } from './names.ts';

/** A list of screens, each with a label of the user's or without; or a game or program that has one. */
export type AnyFrames =
  | readonly (AnyScreen | { readonly label: string; readonly screen: AnyScreen })[]
  | { frames(): readonly AnyScreen[] };

export interface Verdict {
  /** Null if it matches. */
  readonly report: string | null;
  readonly rows?: string;
  readonly notes: readonly string[];
  readonly frames: readonly FrameResult[];
}

/** What a test has given: one screen, or frames. */
export interface Subject {
  readonly ending: Ending;
  /** What a snapshot of that name would hold. Throws an InputError if its form cannot hold the subject. */
  contentFor(path: string): string | Uint8Array;
  compareWith(stored: Buffer): Verdict;
}

const SAME: Verdict = { report: null, notes: [], frames: [] };

export function unlessBadInput<T>(action: () => T): T | InputError {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A frame that only one side has differs in every cell. */
function loneFrame(
  side: 'expected' | 'actual',
  label: string,
  shot: Shot | PictureShot,
  caption: string,
): FrameResult {
  const cells =
    'screen' in shot
      ? Array.from(
          { length: shot.screen.bytes.length / 2 },
          (_, cell): Difference => ({ ...cellAtOffset(shot.screen, 2 * cell), aspect: 'size' }),
        )
      : [];
  return { label, caption, cells, [side]: shot };
}

function unreadable(
  { message }: InputError,
  frames: readonly { label: string; shot: Shot | PictureShot }[],
): Verdict {
  const caption = `The snapshot cannot be read. ${message}`;
  return {
    report: message,
    notes: [],
    frames: frames.map(({ label, shot }) => loneFrame('actual', label, shot, caption)),
  };
}

/** A form holds a screen if what is read back from it is the same screen. */
function checkHolds(content: Uint8Array, ending: string, shot: Shot, options: CompareOptions): Uint8Array {
  const { screen } = shot;
  // A picture in cells of 8 dots counts as one in cells of 9, so it cannot say which font was meant.
  const hasOwnFont = screen.font !== biosMode(screen.columns, screen.rows).font;
  const report = unlessBadInput(
    () => compareShots(shotOf(content, options), shot, { ...options, most: 1 }).report,
  );
  if (report === null && !hasOwnFont) return content;
  const lost = report instanceof InputError ? report.message : (report ?? 'Its font would be lost.');
  throw new InputError(`A ${ending} file cannot hold this screen, and a .screen file can. ${lost}`);
}

/** A snapshot has the form that its name ends in. */
function contentFor(path: string, given: Shot | PictureShot, options: CompareOptions): string | Uint8Array {
  const isPicture = /\.png$/i.test(path);
  if (isPicture && !('screen' in given)) return encodePng(given.picture);
  const shot = unlessBadInput(() => cellsOf(given, options, MOST_UNREAD));
  if (shot instanceof InputError) throw new InputError(`${shot.message} A .png snapshot holds any picture.`);
  if (isPicture) return checkHolds(encodePng(rasterise(shot.screen)), '.png', shot, options);
  if (/\.bin$/i.test(path)) return checkHolds(shot.screen.bytes, '.bin', shot, options);
  const text = writeSnapshot(shot.screen);
  if (Buffer.byteLength(text) <= MAX_INPUT_BYTES) return text;
  throw new InputError(
    'A .screen file holds at most 1 MB. Compare this screen with a copy of its file instead.',
  );
}

export function oneScreen(received: unknown, given: MatchOptions): Subject {
  const options = compareOptions(given);
  const shot = checkedShot(received, options, given);
  return {
    ending: 'screen',
    contentFor: (path) => contentFor(path, shot, options),
    compareWith(stored) {
      if ('screen' in shot && stored.toString() === writeSnapshot(shot.screen))
        return { ...SAME, notes: shot.notes ?? [] };
      const alone = unlessBadInput(() => shotOf(stored, options));
      if (alone instanceof InputError) return unreadable(alone, [{ label: '', shot }]);
      const readStored = (reading: Reading): Shot | PictureShot =>
        reading.like ? shotOf(stored, reading) : alone;
      // A snapshot holds all the rows that its screen had, so rows beyond those are a change and must not scroll away.
      const hasGrown =
        'screen' in shot &&
        'screen' in alone &&
        isSnapshot(stored.toString()) &&
        shot.screen.rows > alone.screen.rows;
      const readReceived = (reading: Reading): Shot | PictureShot =>
        reading.like && !hasGrown ? shotOf(received, reading) : shot;
      const [expected, actual] = readPair([readStored, readReceived], options);
      const comparison = compareShots(expected, actual, options);
      return { ...comparison, frames: [{ ...comparison, label: '' }] };
    },
  };
}

function isLive(frame: unknown): boolean {
  return typeof frame === 'object' && frame !== null && SHOT in frame && !('label' in frame);
}

function screenOf(frame: unknown): unknown {
  return typeof frame === 'object' && frame !== null && 'screen' in frame ? frame.screen : frame;
}

function listOf(received: unknown): unknown[] {
  const frames: unknown =
    typeof received === 'object' && received !== null && Reflect.get(received, 'frames');
  const list: unknown = typeof frames === 'function' ? frames.call(received) : received;
  if (!Array.isArray(list) || list.length === 0) {
    throw new TypeError('Frames are a list of at least one screen, such as game.frames().');
  }
  if (list.length > MOST_FRAMES) {
    throw new InputError(`A list holds at most ${MOST_FRAMES} frames, and this one has ${list.length}.`);
  }
  const live = list.map(screenOf).filter(isLive);
  if (new Set(live).size < live.length) {
    throw new TypeError(
      'This list holds one live screen twice, so its past is gone. Keep screen.snapshot() instead, or screen.frame() of solit/screen.',
    );
  }
  return list;
}

function labelOf(frame: unknown): string {
  return typeof frame === 'object' && frame !== null && 'label' in frame ? String(frame.label) : '';
}

function compareFrames(expected: StoredFrame[], actual: StoredFrame[], options: CompareOptions): Verdict {
  const shared = Math.min(expected.length, actual.length);
  const compared = actual
    .slice(0, shared)
    .map(({ label, shot }, at) => ({ ...compareShots(expected[at].shot, shot, options), label }));
  const frames = [
    ...compared,
    ...expected
      .slice(shared)
      .map(({ label, shot }) => loneFrame('expected', label, shot, 'This frame is missing')),
    ...actual.slice(shared).map(({ label, shot }) => loneFrame('actual', label, shot, 'This frame is new')),
  ];
  const differing = compared.filter(({ report }) => report !== null);
  const [first] = differing;
  const sentences = [
    expected.length !== actual.length && `Expected ${expected.length} frames, found ${actual.length}.`,
    first && `${differing.length} of ${shared} frames ${differing.length === 1 ? 'differs' : 'differ'}.`,
    first &&
      `The first is frame ${compared.indexOf(first) + 1}${first.label && `, ${quoted(first.label)}`}: ${first.report}`,
  ];
  const notes = compared.flatMap((frame) => frame.notes);
  return { report: sentences.filter(Boolean).join(' ') || null, rows: first?.rows, notes, frames };
}

export function manyScreens(received: unknown, given: MatchOptions): Subject {
  const options = compareOptions(given);
  const frames = listOf(received).map((frame) => ({
    label: labelOf(frame),
    shot: cellsOf(checkedShot(screenOf(frame), options, given), options, MOST_UNREAD),
  }));
  const text = writeFrames(frames.map(({ label, shot }) => ({ label, screen: shot.screen })));
  return {
    ending: 'screens',
    contentFor: () => text,
    compareWith(stored) {
      if (stored.toString() === text) return SAME;
      const expected = unlessBadInput(() => readFrames(decodeUnicode(stored) ?? ''));
      return expected instanceof InputError
        ? unreadable(expected, frames)
        : compareFrames(expected, frames, options);
    },
  };
}
