// `solit verify` for a listing that is no edit of ours.
import type { Source } from '../../basic/source.ts';
import { InputError, printable } from '../../input/error.ts';
import { compareListing, USUAL_CLICKS } from '../../listing/theirs/compare.ts';
import { comparisonReport } from '../../listing/theirs/report.ts';
import { parseSuits } from '../../listing/theirs/suits.ts';
import type { Twins } from '../../listing/verify/blame.ts';
import type { Arguments } from './arguments.ts';
import { nameOf, printOut } from './files.ts';
import { basicOptions } from './program.ts';
import { showProgress } from './progress.ts';

/** Play is measured in clicks, so that each run gives the same report. This only ends it for a very slow listing. */
const MOST_MILLISECONDS = 75_000;

function runCommand(path: string, { codepage }: Arguments['options']): string {
  const file = /^[\w./-]+$/.test(path) ? path : `"${printable(path)}"`;
  return `solit run ${file}${codepage ? ` --codepage ${codepage}` : ''}`;
}

/** `length` is how long it plays, with 1 for the usual. */
export async function holdTheirs(
  path: string,
  source: Source,
  options: Arguments['options'],
  twins: Twins,
  length: number,
): Promise<void> {
  if (options.qbasic !== undefined)
    throw new InputError('--qbasic is only for an edit of our SOLIT.BAS. Leave it out.');
  const deadline = performance.now() + MOST_MILLISECONDS * Math.max(1, length);
  const comparison = await compareListing(source, {
    input: basicOptions(options, source).input,
    suits: options.suits === undefined ? undefined : parseSuits(options.suits),
    clicks: USUAL_CLICKS * length,
    hasTime(share) {
      showProgress(`Comparing: ${Math.floor(100 * share)}%`);
      return performance.now() < deadline;
    },
  })
    .catch((error: unknown) => {
      throw error instanceof InputError
        ? new InputError(`${nameOf(path)} cannot be compared. ${error.message}`)
        : error;
    })
    .finally(() => showProgress(''));
  process.exitCode = comparison.findings.length > 0 ? 1 : 0;
  await printOut(`${comparisonReport(comparison, twins, runCommand(path, options))}\n`);
}
