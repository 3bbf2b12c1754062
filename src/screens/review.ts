// What the review page shows: failed snapshots, grouped by how they changed.
import { differingCells } from '../pc/compare.ts';
import { type Cell, isSameSize, offsetOf, type Screen } from '../pc/screen.ts';
import { completed } from './completion.ts';
import { isFramesFile, readFrames, type StoredFrame } from './formats/frames-file.ts';
import { readSnapshot } from './formats/snapshot-reader.ts';
import { isInRegions, type Region } from './regions.ts';

/** As it travels in the page. Both sides are the text of a `.screen` or a `.screens` file. */
export interface FailedSnapshot {
  readonly name: string;
  /** Empty where the stored file cannot be read. */
  readonly expected: string;
  readonly actual: string;
  readonly ignore: readonly Region[];
}

/** A side is absent where it has fewer frames. */
export interface FramePair {
  readonly label: string;
  readonly expected?: Screen;
  readonly actual?: Screen;
  readonly cells: readonly Cell[];
  readonly differs: boolean;
}

export interface Reviewed {
  readonly name: string;
  readonly frames: readonly FramePair[];
}

function framesIn(text: string): StoredFrame[] {
  if (text === '') return [];
  return isFramesFile(text) ? readFrames(text) : [{ label: '', shot: readSnapshot(text) }];
}

function pairOf(
  one: StoredFrame | undefined,
  other: StoredFrame | undefined,
  ignore: readonly Region[],
): FramePair {
  const label = (other ?? one)?.label ?? '';
  if (!one || !other || !isSameSize(one.shot.screen, other.shot.screen)) {
    return { label, expected: one?.shot.screen, actual: other?.shot.screen, cells: [], differs: true };
  }
  const expected = completed(one.shot, other.shot);
  const actual = completed(other.shot, one.shot);
  const cells = differingCells(expected, actual).filter((cell) => !isInRegions(ignore, cell));
  return {
    label,
    expected,
    actual,
    cells,
    differs: cells.length > 0 || expected.codePage !== actual.codePage,
  };
}

function reviewed({ name, expected, actual, ignore }: FailedSnapshot): Reviewed {
  const ones = framesIn(expected);
  const others = framesIn(actual);
  const length = Math.max(ones.length, others.length);
  return { name, frames: Array.from({ length }, (_, at) => pairOf(ones[at], others[at], ignore)) };
}

/** What became what, wherever it stands: each character that was replaced, and each colour. */
function changesIn({ frames }: Reviewed): string {
  const changes = frames.flatMap(({ expected, actual, cells, differs }) => {
    if (!expected || !actual || cells.length === 0) return differs ? ['size'] : [];
    const offsets = cells.flatMap(({ row, column }) =>
      [0, 1].map((byte) => offsetOf(actual, row, column) + byte),
    );
    return offsets
      .filter((at) => expected.bytes[at] !== actual.bytes[at])
      .map((at) => `${at % 2}:${expected.bytes[at]}>${actual.bytes[at]}`);
  });
  return String([...new Set(changes)].sort());
}

/** The largest group first. */
export function groupsOf(failed: readonly FailedSnapshot[]): Reviewed[][] {
  const groups = new Map<string, Reviewed[]>();
  for (const snapshot of failed.map(reviewed)) {
    const key = changesIn(snapshot);
    groups.set(key, [...(groups.get(key) ?? []), snapshot]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}
