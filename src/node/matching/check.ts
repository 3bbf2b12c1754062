// The snapshot matchers' work, for any test runner.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { InputError, quoted } from '../../input/error.ts';
import type { Comparison } from '../../screens/comparison.ts';
import { readRegions } from '../../screens/regions.ts';
import { encodePng } from '../png.ts';
import type { MatchOptions } from './compare.ts';
import { type Ending, leftoversOf, noteUse, type Rights } from './names.ts';

export interface Checked {
  readonly result: 'matched' | 'unmatched' | 'added' | 'updated';
  readonly message: string;
  /** What a failure left beside the snapshot. */
  readonly files: readonly string[];
}

/** What a test has given: one screen, or frames. */
export interface Subject {
  readonly ending: Ending;
  readonly options: MatchOptions;
  /** Null for a picture that is no screen. Its failure is reported all the same. */
  text(): string | null;
  /** What a snapshot of that name would hold. */
  contentFor(path: string): string | Uint8Array;
  compareWith(stored: Buffer): Comparison;
}

/** It starts a line of an actual screen, and tells `solit review` what the test ignores. */
export const IGNORED = '# ignored: ';

const LONGEST_NAME = 255;
const MISSING = 'The snapshot is missing, and this run writes none.';

function checkLength(path: string): void {
  const name = basename(path);
  if (Buffer.byteLength(name) <= LONGEST_NAME) return;
  throw new InputError(
    `The snapshot's name ${quoted(name)} is too long: a file's name holds ${LONGEST_NAME} bytes.`,
  );
}

function write(path: string, content: string | Uint8Array): void {
  checkLength(path);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function leaveEvidence(subject: Subject, path: string, { picture }: Comparison): Map<string, string> {
  const leftovers = leftoversOf(path, subject.ending);
  const files = new Map<string, string>();
  const text = subject.text();
  const regions = readRegions(subject.options.ignore);
  if (picture) {
    write(leftovers.picture, encodePng(picture()));
    files.set(leftovers.picture, 'Expected, actual and difference');
  }
  if (text) {
    write(leftovers.actual, regions.length > 0 ? `${text}${IGNORED}${JSON.stringify(regions)}\n` : text);
    files.set(leftovers.actual, 'The actual screen');
  }
  return files;
}

export function removeLeftovers(path: string, ending: Ending): void {
  for (const stale of Object.values(leftoversOf(path, ending))) if (existsSync(stale)) rmSync(stale);
}

export function check(subject: Subject, path: string, { mode, advice }: Rights): Checked {
  checkLength(path);
  noteUse(path);
  const stored = existsSync(path) ? readFileSync(path) : null;
  const passed = (result: Checked['result']): Checked => {
    removeLeftovers(path, subject.ending);
    return { result, message: '', files: [] };
  };
  const comparison = stored ? subject.compareWith(stored) : { report: MISSING };
  if (comparison.report === null) return passed('matched');
  if (mode === 'all' || (mode === 'new' && !stored)) {
    write(path, subject.contentFor(path));
    return passed(stored ? 'updated' : 'added');
  }
  const files = stored ? leaveEvidence(subject, path, comparison) : new Map<string, string>();
  const lines = [
    `${relative('.', path)}: ${comparison.report}`,
    comparison.rows,
    ...[...files].map(([file, label]) => `${label}: ${relative('.', file)}`),
    files.size > 0 && 'To see all failed screens on one page: npx solit review -o review.html',
    advice,
  ];
  return { result: 'unmatched', message: lines.filter(Boolean).join('\n'), files: [...files.keys()] };
}
