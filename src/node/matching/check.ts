// The snapshot matchers' work, for any test runner.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { OLD_SNAPSHOT } from '../../screens/comparison.ts';
import { giveNotes } from './compare.ts';
import { leaveEvidence, removeLeftovers } from './failures.ts';
import { checkPath, noteUse, type Rights, shownPath } from './names.ts';
import type { Subject, Verdict } from './subjects.ts';

export interface Checked {
  readonly result: 'matched' | 'unmatched' | 'added' | 'updated';
  readonly message: string;
  /** What a failure left beside the snapshot. */
  readonly files: readonly string[];
}

const MISSING: Verdict = {
  report: 'The snapshot is missing, and this run writes none.',
  notes: [],
  frames: [],
};

/** While `path` is missing, the first of `standIns` that exists is read in its place. Nothing is ever written there. */
export function check(
  subject: Subject,
  path: string,
  rights: Rights,
  standIns: readonly string[] = [],
): Checked {
  const { mode, advice, leavesEvidence } = rights;
  checkPath(path, subject.ending);
  noteUse(path);
  const source = [path, ...standIns].find((each) => existsSync(each));
  if (source) noteUse(source);
  const stored = source ? readFileSync(source) : null;
  const passed = (result: Checked['result']): Checked => {
    if (leavesEvidence) removeLeftovers(path, subject.ending);
    return { result, message: '', files: [] };
  };
  const verdict = stored ? subject.compareWith(stored) : MISSING;
  const needsRenewing = mode === 'all' && verdict.notes.includes(OLD_SNAPSHOT);
  if (!needsRenewing) giveNotes(verdict.notes);
  if (verdict.report === null && !needsRenewing) return passed('matched');
  if (mode === 'all' || (mode === 'new' && !stored)) {
    const content = subject.contentFor(path);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return passed(stored ? 'updated' : 'added');
  }
  const isLeft = stored !== null && leavesEvidence;
  const files = isLeft ? leaveEvidence(subject, path, verdict) : new Map<string, string>();
  const lines = [
    `${shownPath(source ?? path)}: ${verdict.report}`,
    verdict.rows,
    ...[...files].map(([file, label]) => `${label}: ${shownPath(file)}`),
    isLeft && 'To see all failed screens on one page: npx solit review -o review.html',
    advice,
  ];
  return { result: 'unmatched', message: lines.filter(Boolean).join('\n'), files: [...files.keys()] };
}
