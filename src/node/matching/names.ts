// Which file a check uses, and which test may write it.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, parse, relative, resolve } from 'node:path';
import { InputError, printable, quoted } from '../../input/error.ts';

/** Which files may be written: all that differ, those that are missing, or none. */
export type UpdateMode = 'all' | 'new' | 'none';

export type Ending = 'screen' | 'screens';

/** What a test may write, and what to tell it if it fails. */
export interface Rights {
  readonly mode: UpdateMode;
  /** Whether its failure waits for `solit review`, which could make that screen the snapshot. */
  readonly leavesEvidence: boolean;
  readonly advice: string;
}

/** A test that is meant to fail shows a screen that is known to be wrong. */
export const MEANT_TO_FAIL: Rights = { mode: 'none', leavesEvidence: false, advice: '' };

const LONGEST_NAME = 255;
/** Windows takes these for devices, whatever ending follows. */
const RESERVED = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** A runner may load this module anew, or both of its builds, within one run. */
const USED = Symbol.for('solit.used');
const used: Set<string> = Reflect.get(globalThis, USED) ?? new Set();
Reflect.set(globalThis, USED, used);

/** The names that each folder was last seen to hold. It spares a listing for each check. */
const listed = new Map<string, ReadonlySet<string>>();

/** The test that first used each file. */
const owners = new Map<string, string | undefined>();

export function noteUse(path: string): void {
  used.add(resolve(path));
}

export function shownPath(path: string): string {
  return printable(relative('.', path));
}

/** Only the file's first user may write. `first` names one that another process has seen. */
export function rightsTo(
  path: string,
  test: string | undefined,
  mode: UpdateMode,
  runner: string,
  first = test,
): Rights {
  if (!owners.has(path)) owners.set(path, first);
  if (owners.get(path) === test) {
    return { mode, leavesEvidence: true, advice: `If the screen is right, run ${runner} with -u.` };
  }
  const advice = 'Another test uses this name too, and only the first may write its file.';
  return { mode: 'none', leavesEvidence: false, advice };
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 4);
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Windows and macOS see no difference between these. */
function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

function isSafeAmong(names: readonly string[], name: string): boolean {
  return !RESERVED.test(name) && !names.some((other) => other !== name && folded(other) === folded(name));
}

/**
 * A file or folder for a name of the user's. What a file's name cannot hold is escaped. One that Windows reserves,
 * or that differs from another's only in case, gets a hash, so that two names never share a file on any system.
 */
function entryFor(folder: string, name: string, ending: string): string {
  const escaped = name.replace(
    /[\p{Cc}<>:"/\\|?*%]|^\.|\.(?=actual($|\.screen))/gu,
    (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  const plain = escaped + ending;
  if (listed.get(folder)?.has(plain)) return join(folder, plain);
  const hashed = plain.replace(/(?=\.|$)/, `~${hashOf(name)}`);
  const names = namesIn(folder);
  listed.set(folder, new Set(names));
  const isPlain = names.includes(plain) || (!names.includes(hashed) && isSafeAmong(names, plain));
  return join(folder, isPlain ? plain : hashed);
}

/** Each named project of a runner has a folder of its own in there. */
export function folderFor(testPath: string, project = ''): string {
  const shared = join(dirname(testPath), '__screens__', parse(testPath).name);
  return project ? entryFor(shared, project, '') : shared;
}

/** Where a runner has been told to keep a test's own snapshots elsewhere, the screens go there too. */
export function homeOf(testPath: string, snapshotPath: string | undefined): string {
  const usual = join(dirname(testPath), '__snapshots__', `${basename(testPath)}.snap`);
  if (snapshotPath === undefined || resolve(snapshotPath) === resolve(usual)) return testPath;
  const { dir, name } = parse(snapshotPath);
  return name.endsWith(extname(testPath)) ? join(dir, name) : snapshotPath;
}

export function namedPath(folder: string, name: string, ending: Ending): string {
  return entryFor(folder, name, `.${ending}`);
}

/** Test names that read alike as file names are told apart by a hash of the whole name. */
export function defaultName(testName: string, count: number): string {
  const slug = testName.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return `${slug.slice(0, 60)}-${hashOf(testName)}-${count}`;
}

/** What a failure leaves beside a snapshot. No two snapshots share any of it. */
export function leftoversOf(path: string, ending: Ending): Record<'actual' | 'picture' | 'result', string> {
  const stem = path.endsWith(`.${ending}`) ? path.slice(0, -ending.length - 1) : null;
  const actual = stem === null ? `${path}.actual.${ending}.txt` : `${stem}.actual.${ending}`;
  const picture = `${stem !== null && ending === 'screen' ? stem : actual}.diff.png`;
  return { actual, picture, result: `${actual}.json` };
}

export function checkPath(path: string, ending: Ending): void {
  const name = basename(path);
  const longest = Math.max(
    ...Object.values(leftoversOf(name, ending)).map((each) => Buffer.byteLength(each)),
  );
  if (longest > LONGEST_NAME) {
    throw new InputError(
      `The snapshot's name ${quoted(name)} is too long: a file's name holds ${LONGEST_NAME} bytes.`,
    );
  }
}

/** For a path that the user gives whole, and that therefore cannot be changed. */
export function checkOwnPath(path: string): void {
  const name = basename(path);
  if (/\.actual\.screen|\.diff\.png$/.test(name)) {
    throw new InputError(
      `The name ${quoted(name, 80)} is like that of a file that a failure leaves. Choose another.`,
    );
  }
  const names = namesIn(dirname(path));
  if (names.includes(name) || isSafeAmong(names, name)) return;
  const cause = RESERVED.test(name)
    ? 'is that of a device on Windows'
    : "differs from another file's only in case";
  throw new InputError(`The name ${quoted(name, 80)} ${cause}. Choose another.`);
}

/** The snapshots in a folder that no check of this process has used so far. */
export function unusedScreens(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => /(?<!\.actual)\.screens?$/.test(name) && !used.has(resolve(folder, name)))
    .map((name) => join(folder, name));
}

export function reportUnused(folder: string): void {
  const unused = unusedScreens(folder).map((path) => `\n  ${shownPath(path)}`);
  if (unused.length > 0) {
    process.stderr.write(`Obsolete screens, unused by any test of this run:${unused.join('')}\n`);
  }
}
