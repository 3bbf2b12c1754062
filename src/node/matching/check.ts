// The matcher's work, for any test runner.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, relative, resolve } from 'node:path';
import { InputError } from '../../input/error.ts';
import { rasterise } from '../../pc/raster.ts';
import type { Screen } from '../../pc/screen.ts';
import { type Comparison, cellsOf, compareShots } from '../../screens/comparison.ts';
import { writeSnapshot } from '../../screens/formats/snapshot-file.ts';
import { type Regions, readRegions } from '../../screens/regions.ts';
import type { Reading, Shot } from '../../screens/shot.ts';
import { encodePng } from '../png.ts';
import { readingOf, readPair, type ScreenOptions, shotOf } from '../read-screen.ts';

export interface MatchOptions extends ScreenOptions {
  /** Cells that may differ, such as a clock's. */
  ignore?: Regions;
}

/** Which files may be written: all that differ, those that are missing, or none. */
export type UpdateMode = 'all' | 'new' | 'none';

export interface Checked {
  readonly result: 'matched' | 'unmatched' | 'added' | 'updated';
  readonly message: string;
  /** What a failure left beside the snapshot. */
  readonly files: readonly string[];
}

const used = new Set<string>();

function compare(stored: Buffer, received: unknown, reading: Reading, options: MatchOptions): Comparison {
  const ignore = readRegions(options.ignore);
  const expected = (given: Reading): ReturnType<typeof shotOf> => shotOf(stored, given);
  try {
    expected(reading);
  } catch (error) {
    if (error instanceof InputError) return { report: error.message };
    throw error;
  }
  const [one, other] = readPair([expected, (given) => shotOf(received, given)], reading);
  return compareShots(one, other, { ...reading, ignore });
}

/** Null for a picture that is no screen. Its failure is reported all the same. */
function cellsOrNull(shot: ReturnType<typeof shotOf>, reading: Reading): Shot | null {
  try {
    return cellsOf(shot, reading);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** A snapshot has the form that its name ends in. */
function contentFor(path: string, screen: Screen): string | Uint8Array {
  if (/\.png$/i.test(path)) return encodePng(rasterise(screen));
  return /\.bin$/i.test(path) ? screen.bytes : writeSnapshot(screen);
}

export function checkScreen(
  received: unknown,
  path: string,
  mode: UpdateMode,
  options: MatchOptions,
  advice: string,
): Checked {
  const reading = readingOf(options);
  const shot = shotOf(received, reading);
  const stem = path.replace(/\.screen$/, '');
  const picturePath = `${stem}.diff.png`;
  const actualPath = `${stem}.actual.screen`;
  const stored = existsSync(path) ? readFileSync(path) : null;
  used.add(resolve(path));
  const passed = (result: Checked['result']): Checked => {
    for (const stale of [picturePath, actualPath]) if (existsSync(stale)) rmSync(stale);
    return { result, message: '', files: [] };
  };
  if (
    stored &&
    shot.form !== 'picture' &&
    !options.ignore &&
    stored.toString() === writeSnapshot(shot.screen)
  ) {
    return passed('matched');
  }
  const comparison = stored
    ? compare(stored, received, reading, options)
    : { report: 'The snapshot is missing, and this run writes none.' };
  if (comparison.report === null) return passed('matched');
  if (mode === 'all' || (mode === 'new' && !stored)) {
    const { screen } = cellsOf(shot, reading);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contentFor(path, screen));
    return passed(stored ? 'updated' : 'added');
  }
  const actual = stored && cellsOrNull(shot, reading);
  const files: { path: string; label: string; content: string | Uint8Array }[] = [];
  if (comparison.picture) {
    files.push({
      path: picturePath,
      label: 'Expected, actual and difference',
      content: encodePng(comparison.picture()),
    });
  }
  if (actual)
    files.push({ path: actualPath, label: 'The actual screen', content: writeSnapshot(actual.screen) });
  for (const file of files) writeFileSync(file.path, file.content);
  const lines = [
    `${relative('.', path)}: ${comparison.report}`,
    comparison.rows,
    ...files.map((file) => `${file.label}: ${relative('.', file.path)}`),
    advice,
  ];
  return {
    result: 'unmatched',
    message: lines.filter(Boolean).join('\n'),
    files: files.map((file) => file.path),
  };
}

/** The test that first used each file. */
const owners = new Map<string, string | undefined>();

/** What a test may write to a file, and what to tell it if it fails. Only the file's first user may write. */
export function rightsTo(
  path: string,
  test: string | undefined,
  mode: UpdateMode,
  runner: string,
): { mode: UpdateMode; advice: string } {
  if (!owners.has(path)) owners.set(path, test);
  return owners.get(path) === test
    ? { mode, advice: `If the screen is right, run ${runner} with -u.` }
    : { mode: 'none', advice: 'Another test uses this name too, and only the first may write its file.' };
}

function folderFor(testPath: string): string {
  return join(dirname(testPath), '__screens__', parse(testPath).name);
}

/** Escapes what a file name cannot hold, so that two names never share a file. */
export function namedPath(testPath: string, name: string): string {
  const escaped = name.replace(
    /[\p{Cc}<>:"/\\|?*%]|^\.|\.(?=actual$)/gu,
    (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  return join(folderFor(testPath), `${escaped}.screen`);
}

/** Test names that read alike as file names are told apart by a hash of the whole name. */
export function defaultName(testName: string, count: number): string {
  const slug = testName.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return `${slug.slice(0, 60)}-${createHash('sha256').update(testName).digest('hex').slice(0, 4)}-${count}`;
}

/** The snapshots in a folder that no check of this process has used so far. */
export function unusedScreens(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /(?<!\.actual)\.screen$/.test(name) && !used.has(resolve(folder, name)))
    .map((name) => join(folder, name));
}

export function reportUnused(testPath: string): void {
  const unused = unusedScreens(folderFor(testPath)).map((path) => `\n  ${relative('.', path)}`);
  if (unused.length > 0) {
    process.stderr.write(`Obsolete screens, unused by any test of this run:${unused.join('')}\n`);
  }
}

/** A matcher takes a name, options, or both. */
export function splitArguments(
  name?: string | MatchOptions,
  options: MatchOptions = {},
): [string | undefined, MatchOptions] {
  return typeof name === 'object' ? [undefined, name] : [name, options];
}
