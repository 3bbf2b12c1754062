// What a failed check leaves beside its snapshot, and how `solit review` finds it again.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { InputError } from '../../input/error.ts';
import type { Picture } from '../../pc/raster.ts';
import { differencePicture } from '../../screens/pictures/difference-picture.ts';
import { type FailedSnapshot, type RecordedFailure, recordOf } from '../../screens/review.ts';
import { picturedOf } from '../../screens/side.ts';
import { encodePng } from '../png.ts';
import { type Ending, leftoversOf } from './names.ts';
import { type Subject, unlessBadInput, type Verdict } from './subjects.ts';

interface ResultFile {
  readonly format: typeof FORMAT;
  readonly failure: RecordedFailure;
  /** What an update would have written, in base 64; or why the snapshot's form cannot hold the screen. */
  readonly update: { readonly content: string } | { readonly refusal: string };
}

export interface Failure {
  /** The snapshot's path from the folder, with forward slashes. */
  readonly name: string;
  readonly path: string;
  readonly resultPath: string;
  readonly ending: Ending;
}

const FORMAT = 'SOLIT failure 1';
/** The names that `leftoversOf` gives a result. */
const RESULT = /^(.*)\.actual\.(screens?)(\.txt)?\.json$/s;
const PASSED_OVER = ['node_modules', '.git'];

function urlOf(picture: Picture): string {
  return `data:image/png;base64,${encodePng(picture).toString('base64')}`;
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function removeLeftovers(path: string, ending: Ending): void {
  for (const stale of Object.values(leftoversOf(path, ending))) if (existsSync(stale)) rmSync(stale);
}

/** Gives the files that a person may want to open, each with what it is. */
export function leaveEvidence(subject: Subject, path: string, { frames }: Verdict): Map<string, string> {
  const leftovers = leftoversOf(path, subject.ending);
  const files = new Map<string, string>();
  const { expected, actual, cells = [] } = frames.find(({ caption }) => caption !== null) ?? {};
  const text = unlessBadInput(() => subject.contentFor(leftovers.actual));
  const content = unlessBadInput(() => subject.contentFor(path));
  removeLeftovers(path, subject.ending);
  mkdirSync(dirname(path), { recursive: true });
  if (expected && actual) {
    writeFileSync(
      leftovers.picture,
      encodePng(differencePicture(picturedOf(expected), picturedOf(actual), cells)),
    );
    files.set(leftovers.picture, 'Expected, actual and difference');
  }
  if (!(text instanceof InputError)) {
    writeFileSync(leftovers.actual, text);
    files.set(leftovers.actual, 'The actual screen');
  }
  const result: ResultFile = {
    format: FORMAT,
    failure: recordOf(frames, urlOf, digestOf),
    update:
      content instanceof InputError
        ? { refusal: content.message }
        : { content: Buffer.from(content).toString('base64') },
  };
  writeFileSync(leftovers.result, JSON.stringify(result));
  return files;
}

function resultsBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return PASSED_OVER.includes(entry.name) ? [] : resultsBelow(path);
    return entry.isFile() && RESULT.test(entry.name) ? [path] : [];
  });
}

export function failuresBelow(folder: string): Failure[] {
  const failures = resultsBelow(folder).map((resultPath): Failure => {
    const [, stem, kind, hasOwnEnding] = RESULT.exec(basename(resultPath)) ?? [];
    const ending = kind === 'screens' ? 'screens' : 'screen';
    const path = join(dirname(resultPath), hasOwnEnding ? stem : `${stem}.${ending}`);
    return { name: relative(folder, path).replaceAll(sep, '/'), path, resultPath, ending };
  });
  return failures.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}

function readResult({ resultPath }: Failure): ResultFile {
  try {
    const result: ResultFile = JSON.parse(readFileSync(resultPath, 'utf8'));
    if (result.format === FORMAT) return result;
  } catch {
    // It is reported below, like one from another version.
  }
  throw new InputError('It is damaged, or from another version. Run the tests again.');
}

export function readFailure(failure: Failure): FailedSnapshot {
  return { ...readResult(failure).failure, name: failure.name };
}

/** What accepting would write. Throws an InputError if the snapshot's form cannot hold it. */
export function acceptedContent(failure: Failure): Buffer {
  const { update } = readResult(failure);
  if ('refusal' in update) throw new InputError(update.refusal.split('\n')[0]);
  return Buffer.from(update.content, 'base64');
}
