// Which file a check uses, and which test may write it.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, parse, relative, resolve } from 'node:path';

/** Which files may be written: all that differ, those that are missing, or none. */
export type UpdateMode = 'all' | 'new' | 'none';

export type Ending = 'screen' | 'screens';

/** What a test may write to a file, and what to tell it if it fails. */
export interface Rights {
  readonly mode: UpdateMode;
  readonly advice: string;
}

const used = new Set<string>();

/** The test that first used each file. */
const owners = new Map<string, string | undefined>();

export function noteUse(path: string): void {
  used.add(resolve(path));
}

/** Only the file's first user may write. */
export function rightsTo(path: string, test: string | undefined, mode: UpdateMode, runner: string): Rights {
  if (!owners.has(path)) owners.set(path, test);
  return owners.get(path) === test
    ? { mode, advice: `If the screen is right, run ${runner} with -u.` }
    : { mode: 'none', advice: 'Another test uses this name too, and only the first may write its file.' };
}

function folderFor(testPath: string): string {
  return join(dirname(testPath), '__screens__', parse(testPath).name);
}

/** Escapes what a file name cannot hold, so that two names never share a file. */
export function namedPath(testPath: string, name: string, ending: Ending): string {
  const escaped = name.replace(
    /[\p{Cc}<>:"/\\|?*%]|^\.|\.(?=actual$)/gu,
    (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  return join(folderFor(testPath), `${escaped}.${ending}`);
}

/** Test names that read alike as file names are told apart by a hash of the whole name. */
export function defaultName(testName: string, count: number): string {
  const slug = testName.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return `${slug.slice(0, 60)}-${createHash('sha256').update(testName).digest('hex').slice(0, 4)}-${count}`;
}

/** What a failure leaves beside a snapshot. */
export function leftoversOf(path: string, ending: Ending): { actual: string; picture: string } {
  const stem = path.endsWith(`.${ending}`) ? path.slice(0, -ending.length - 1) : path;
  return { actual: `${stem}.actual.${ending}`, picture: `${ending === 'screen' ? stem : path}.diff.png` };
}

/** The snapshots in a folder that no check of this process has used so far. */
export function unusedScreens(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /(?<!\.actual)\.screens?$/.test(name) && !used.has(resolve(folder, name)))
    .map((name) => join(folder, name));
}

export function reportUnused(testPath: string): void {
  const unused = unusedScreens(folderFor(testPath)).map((path) => `\n  ${relative('.', path)}`);
  if (unused.length > 0) {
    process.stderr.write(`Obsolete screens, unused by any test of this run:${unused.join('')}\n`);
  }
}
