// The snapshots that have failed below a folder, found by the actual screens that they left.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { decodeUnicode } from '../../input/decode.ts';
import { InputError } from '../../input/error.ts';
import { isSameSize } from '../../pc/screen.ts';
import { cellsOf } from '../../screens/comparison.ts';
import { completed } from '../../screens/completion.ts';
import { readFrames } from '../../screens/formats/frames-file.ts';
import { writeSnapshot } from '../../screens/formats/snapshot-file.ts';
import { readSnapshot } from '../../screens/formats/snapshot-reader.ts';
import { readRegions } from '../../screens/regions.ts';
import type { FailedSnapshot } from '../../screens/review.ts';
import { shotOf } from '../read-screen.ts';
import { IGNORED, removeLeftovers } from './check.ts';
import type { Ending } from './names.ts';
import { contentFor } from './subjects.ts';

export interface Failure {
  /** The snapshot's path from the folder, with forward slashes. */
  readonly name: string;
  readonly path: string;
  readonly actualPath: string;
  readonly ending: Ending;
}

const ACTUAL = /\.actual\.(screens?)$/;
const PASSED_OVER = ['node_modules', '.git'];

function actualFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return PASSED_OVER.includes(entry.name) ? [] : actualFiles(path);
    return entry.isFile() && ACTUAL.test(entry.name) ? [path] : [];
  });
}

export function failuresBelow(folder: string): Failure[] {
  const failures = actualFiles(folder).map((actualPath): Failure => {
    const ending = actualPath.endsWith('s') ? 'screens' : 'screen';
    const stem = actualPath.replace(ACTUAL, '');
    // A snapshot may have an ending of its own, such as a.png.
    const path = existsSync(`${stem}.${ending}`) || !existsSync(stem) ? `${stem}.${ending}` : stem;
    return { name: relative(folder, path).replaceAll(sep, '/'), path, actualPath, ending };
  });
  return failures.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}

/** Throws an InputError if it has been damaged. */
function readActual({ actualPath, ending }: Failure): Pick<FailedSnapshot, 'actual' | 'ignore'> {
  const [actual, regions = '[]'] = readFileSync(actualPath, 'utf8').split(new RegExp(`^${IGNORED}`, 'm'));
  if (ending === 'screens') readFrames(actual);
  else readSnapshot(actual);
  try {
    return { actual, ignore: readRegions(JSON.parse(regions)) };
  } catch {
    throw new InputError('Its last line is damaged.');
  }
}

/** Any form of a screen becomes a snapshot's text. */
function readExpected({ path, ending }: Failure, actual: string): string {
  if (!existsSync(path)) return '';
  const stored = readFileSync(path);
  try {
    if (ending === 'screens') {
      const text = decodeUnicode(stored) ?? '';
      return readFrames(text).length > 0 ? text : '';
    }
    const other = readSnapshot(actual);
    const reading = { like: other.screen };
    const shot = cellsOf(shotOf(stored, reading), reading);
    return writeSnapshot(isSameSize(shot.screen, other.screen) ? completed(shot, other) : shot.screen);
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}

export function readFailure(failure: Failure): FailedSnapshot {
  const { actual, ignore } = readActual(failure);
  return { name: failure.name, expected: readExpected(failure, actual), actual, ignore };
}

export function accept(failure: Failure): void {
  const { path, ending } = failure;
  const { actual } = readActual(failure);
  writeFileSync(path, ending === 'screens' ? actual : contentFor(path, readSnapshot(actual).screen));
  removeLeftovers(path, ending);
}
