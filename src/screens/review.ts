// The result of a failed check, as it waits on the disk and travels in the review page.
import { describeCell } from '../pc/compare.ts';
import type { Picture } from '../pc/raster.ts';
import { type Cell, type Run, runsOf, type Screen } from '../pc/screen.ts';
import type { Comparison } from './comparison.ts';
import { writeFrames } from './formats/frames-file.ts';

/** What a check found in one frame. A side is absent where it has fewer frames, or cannot be read. */
export interface FrameResult
  extends Partial<Pick<Comparison, 'expected' | 'actual'>>,
    Pick<Comparison, 'cells' | 'caption'> {
  readonly label: string;
}

export interface RecordedSide {
  /** The text of a `.screens` file, or empty. */
  readonly screens: string;
  /** A PNG as a data URL, where the side came as a picture. */
  readonly picture?: string;
}

export interface RecordedFrame {
  readonly label: string;
  /** Null where the frame is the same. */
  readonly caption: string | null;
  readonly runs: readonly Run[];
}

export interface RecordedFailure {
  readonly expected: RecordedSide;
  readonly actual: RecordedSide;
  readonly frames: readonly RecordedFrame[];
  /** The same for failures in which the same cells changed in the same way. Null for one that is like no other. */
  readonly change: string | null;
}

export interface FailedSnapshot extends RecordedFailure {
  readonly name: string;
}

function changeOf(frames: readonly FrameResult[]): string[] | null {
  const changes = new Set<string>();
  for (const { expected, actual, cells } of frames) {
    const [before, after] = [expected?.screen, actual?.screen];
    if (!before || !after || cells.some(({ aspect }) => aspect === 'size')) return null;
    for (const cell of cells) {
      const looks = [before, after].map((screen) => describeCell(screen, cell, cell.aspect));
      changes.add(`${cell.row},${cell.column} ${looks.join(' to ')}`);
    }
  }
  return [...changes].sort();
}

/** The host gives what the core cannot make: a picture's URL, and a digest of a long text. */
export function recordOf(
  frames: readonly FrameResult[],
  urlOf: (picture: Picture) => string,
  digestOf: (text: string) => string,
): RecordedFailure {
  const sideOf = (name: 'expected' | 'actual'): RecordedSide => {
    const screens = frames.flatMap((frame): Screen | [] => frame[name]?.screen ?? []);
    const picture = frames[0][name]?.picture;
    return {
      screens: screens.length > 0 ? writeFrames(screens.map((screen) => ({ screen, label: '' }))) : '',
      picture: picture && frames.length === 1 ? urlOf(picture) : undefined,
    };
  };
  const change = changeOf(frames);
  return {
    expected: sideOf('expected'),
    actual: sideOf('actual'),
    frames: frames.map(({ label, caption, cells }) => ({ label, caption, runs: runsOf(cells, 0) })),
    change: change && digestOf(change.join('\n')),
  };
}

export function cellsIn(runs: readonly Run[]): Cell[] {
  return runs.flatMap(({ row, column, length }) =>
    Array.from({ length }, (_, right) => ({ row, column: column + right })),
  );
}

/** The largest group first. */
export function groupsOf(failed: readonly FailedSnapshot[]): FailedSnapshot[][] {
  const groups = new Map<string | FailedSnapshot, FailedSnapshot[]>();
  for (const snapshot of failed) {
    const key = snapshot.change ?? snapshot;
    groups.set(key, [...(groups.get(key) ?? []), snapshot]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}
