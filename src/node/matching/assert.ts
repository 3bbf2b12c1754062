import { AssertionError } from 'node:assert';
import { fileURLToPath } from 'node:url';
import { printable } from '../../input/error.ts';
import { checkOptions } from '../options.ts';
import type { AnyScreen } from '../read-screen.ts';
import { check } from './check.ts';
import { differenceBetween, MATCH_OPTIONS, type MatchOptions } from './compare.ts';
import { checkOwnPath } from './names.ts';
import { type AnyFrames, manyScreens, oneScreen, type Subject } from './subjects.ts';

export interface AssertOptions extends MatchOptions {
  /** The context of a node:test test, whose report then names the files that a failure leaves. */
  context?: { diagnostic(message: string): void };
}

type SnapshotFile = string | { readonly href: string };

function isSet(name: string): boolean {
  return !/^(|0|false)$/i.test(process.env[name] ?? '');
}

function pathOf(file: SnapshotFile): string {
  if (typeof file === 'string' && !file.includes('\n')) return file;
  if (typeof file === 'object' && 'href' in file) return fileURLToPath(file.href);
  throw new TypeError('The second argument names a file. To compare two screens, use assertSameScreen.');
}

/** Null if it matches. */
function failureOf(subject: Subject, file: SnapshotFile, options: AssertOptions): string | null {
  checkOptions(options, [...MATCH_OPTIONS, 'context']);
  const usual = isSet('CI') ? 'none' : 'new';
  const mode = isSet('SOLIT_UPDATE') ? 'all' : usual;
  const advice = 'If the screen is right, run with SOLIT_UPDATE=1.';
  const path = pathOf(file);
  checkOwnPath(path);
  const { result, message, files } = check(subject, path, { mode, advice, leavesEvidence: true });
  for (const each of files) options.context?.diagnostic(`[[ATTACHMENT|${printable(each)}]]`);
  return result === 'unmatched' ? message : null;
}

/** Throws unless the screen matches the file. A missing file is written, except in CI; SOLIT_UPDATE=1 rewrites. */
export function assertScreen(screen: AnyScreen, file: SnapshotFile, options: AssertOptions = {}): void {
  const message = failureOf(oneScreen(screen, options), file, options);
  if (message) throw new AssertionError({ message, stackStartFn: assertScreen });
}

/** The same for a list of screens and one `.screens` file. */
export function assertScreens(frames: AnyFrames, file: SnapshotFile, options: AssertOptions = {}): void {
  const message = failureOf(manyScreens(frames, options), file, options);
  if (message) throw new AssertionError({ message, stackStartFn: assertScreens });
}

/** Throws unless the two show the same. It writes no file. */
export function assertSameScreen(actual: AnyScreen, expected: AnyScreen, options: MatchOptions = {}): void {
  const message = differenceBetween(actual, expected, options);
  if (message) throw new AssertionError({ message, stackStartFn: assertSameScreen });
}
