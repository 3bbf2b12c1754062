import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, relative } from 'node:path';
import { expect, type MatcherState } from 'vitest';
import { InputError } from '../input/error.ts';
import { readDump } from '../pc/dump.ts';
import type { VideoMemory } from '../pc/screen.ts';
import { compareShots } from './comparison.ts';
import { encodePng } from './png.ts';
import { readShot } from './read-shot.ts';
import { writeSnapshot } from './snapshot-file.ts';

declare module 'vitest' {
  interface Matchers<T> {
    /** Compares a game, or a dump of video memory, with `__screens__/<test file>/<name>.screen`. */
    toMatchScreen(name?: string): void;
  }
}

/** How many unnamed screens each run of a test has taken. */
const unnamed = new WeakMap<object, Map<string, number>>();

function screenOf(received: unknown): VideoMemory {
  const isGame = typeof received === 'object' && received !== null && 'bytes' in received;
  const bytes: unknown = isGame && typeof received.bytes === 'function' ? received.bytes() : received;
  const screen = bytes instanceof Uint8Array && readDump(bytes);
  if (!screen)
    throw new TypeError('toMatchScreen takes a game from openGame, or a dump of 4,000 or 6,880 bytes.');
  return screen;
}

function slug(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
}

/** Escapes what a file name cannot hold, so that two names never share a file. */
function fileName(name: string): string {
  return name.replace(
    /[\p{Cc}<>:"/\\|?*%]|^\./gu,
    (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** Test names that read alike as file names are told apart by a hash of the whole name. */
function defaultName({ currentTestName = 'screen', task, snapshotState }: MatcherState): string {
  const counts = unnamed.get(snapshotState) ?? new Map<string, number>();
  const run = [currentTestName, task?.result?.retryCount, task?.result?.repeatCount].join();
  const count = (counts.get(run) ?? 0) + 1;
  unnamed.set(snapshotState, counts.set(run, count));
  const hash = createHash('sha256').update(currentTestName).digest('hex').slice(0, 4);
  return `${slug(currentTestName).slice(0, 60)}-${hash}-${count}`;
}

/** Why the screen does not match the file, or null if it does. */
function mismatch(path: string, screen: VideoMemory, picturePath: string): string | null {
  try {
    const { report, picture } = compareShots(readShot(readFileSync(path)), { kind: 'memory', screen });
    if (report === null || !picture) return report;
    writeFileSync(picturePath, encodePng(picture()));
    return `${report}\nExpected, actual and difference: ${relative('.', picturePath)}`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function toMatchScreen(
  this: MatcherState,
  received: unknown,
  name?: string,
): { pass: boolean; message(): string } {
  if (this.isNot) throw new TypeError('toMatchScreen cannot be used with "not".');
  const { snapshotState, testPath = '' } = this;
  const screen = screenOf(received);
  const stem = join(
    dirname(testPath),
    '__screens__',
    parse(testPath).name,
    name ? fileName(name) : defaultName(this),
  );
  const [path, picturePath] = [`${stem}.screen`, `${stem}.diff.png`];
  const exists = existsSync(path);
  const problem = exists
    ? mismatch(path, screen, picturePath)
    : 'The snapshot is missing, and in CI none is written.';
  const mode = snapshotState.snapshotUpdateState;
  const writes = problem !== null && (mode === 'all' || (mode === 'new' && !exists));
  const pass = problem === null || writes;
  if (writes) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, writeSnapshot(screen));
  }
  if (pass) rmSync(picturePath, { force: true });
  const tally = writes ? (exists ? 'updated' : 'added') : pass ? 'matched' : 'unmatched';
  snapshotState[tally].increment(this.task?.id ?? path);
  return {
    pass,
    message: () => `${relative('.', path)}: ${problem}\nIf the screen is right, run vitest with -u.`,
  };
}

expect.extend({ toMatchScreen });
