// Where a Playwright test keeps a snapshot, and whether this run may write it.
import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { MatcherReturnType, TestInfo } from '@playwright/test';
import { defaultName, folderFor, MEANT_TO_FAIL, namedPath, type Rights, rightsTo } from './names.ts';

const MODES = { all: 'all', changed: 'all', missing: 'new', default: 'new', none: 'none' } as const;

/** How many unnamed screens each try of a test has taken. */
const unnamed = new WeakMap<TestInfo, number>();

export function pathFor(info: TestInfo, name: string | undefined): string {
  const { file, project, titlePath } = info;
  if (!name) unnamed.set(info, (unnamed.get(info) ?? 0) + 1);
  const folder = folderFor(join(project.snapshotDir, relative(project.testDir, file)), project.name);
  return namedPath(
    folder,
    name || defaultName(titlePath.slice(1).join(' '), unnamed.get(info) ?? 1),
    'screen',
  );
}

/** Tests run in several processes, so they sign a list in the output folder, which each run empties. */
function firstUserOf(path: string, user: string, { project }: TestInfo): string {
  const folder = join(project.outputDir, '.solit');
  const list = join(folder, createHash('sha256').update(path).digest('hex'));
  mkdirSync(folder, { recursive: true });
  appendFileSync(list, `${user}\n`);
  return readFileSync(list, 'utf8').split('\n')[0];
}

export function rightsOf(info: TestInfo, path: string): Rights {
  if (info.expectedStatus === 'failed') return MEANT_TO_FAIL;
  const user = JSON.stringify(info.titlePath);
  return rightsTo(
    path,
    user,
    MODES[info.config.updateSnapshots],
    'playwright test',
    firstUserOf(path, user, info),
  );
}

/** A new snapshot fails its test, unless an update was asked for. Before 1.66 the usual mode had the name "missing". */
export function verdictOnNew(
  { config: { updateSnapshots, version } }: TestInfo,
  news: string,
): MatcherReturnType {
  const isOld = version.localeCompare('1.66', 'en', { numeric: true }) < 0;
  const message = (): string => news;
  // As for a screenshot: the test goes on to write its other snapshots, and no retry lets it pass.
  const softly = { pass: true, message, softError: new Error(news), shouldNotRetryTest: true };
  return updateSnapshots === 'default'
    ? softly
    : { pass: !(updateSnapshots === 'missing' && isOld), message };
}
