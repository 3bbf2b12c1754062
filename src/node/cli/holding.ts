// Holds a listing to the port and prints the result: for `solit verify`, and for the scripts of a clone.

import type { Source } from '../../basic/source.ts';
import { printable } from '../../input/error.ts';
import { compareSides } from '../../listing/sides.ts';
import { hasOtherRows, takesPositions } from '../../listing/solit-program.ts';
import { blame, type Twins } from '../../listing/verify/blame.ts';
import { type Difference, KINDS, type Listing, verify } from '../../listing/verify/lockstep.ts';
import { ourMachine } from '../../listing/verify/our-machine.ts';
import { planOf } from '../../listing/verify/plan.ts';
import { agreementReport, differenceReport } from '../../listing/verify/report.ts';
import { STEERED_CLICKS, steerOurs } from '../../listing/verify/steered.ts';
import { differencePicture } from '../../screens/pictures/difference-picture.ts';
import { picturedOf } from '../../screens/side.ts';
import { LAST_DEAL } from '../../table/game.ts';
import { realListing } from '../dos/real-listing.ts';
import { encodePng } from '../png.ts';
import { type Arguments, wholeNumber } from './arguments.ts';
import { printOut, writeOutput } from './files.ts';
import { checkEnding } from './formats.ts';
import { holdTheirs } from './holding-theirs.ts';
import { checkLoads, readProgram, readQBasic } from './program.ts';
import { showProgress } from './progress.ts';

export const HOLDING_OPTIONS = [
  'deals',
  'every',
  'output',
  'codepage',
  'qbasic',
  'input',
  'input-file',
  'suits',
];

export const HOLDING_HELP = `  --deals N     how many deals get random play; the default is 16, and 1000 is a long run
  --every N     tries only each Nth set position, and plays less, for a quick look
  -o FILE.png   where to draw the listing's screen, the port's and their difference;
                the default is solit-verify.diff.png
  --qbasic F    runs the listing in your own Microsoft QBasic, under dosbox, for some minutes
  --codepage N  as for solit run

For a listing that is no edit of ours:
  --input TEXT  what to type before its table appears, as for solit run; or --input-file FILE
  --suits SHCD  the suits of its codes 1-13, 14-26, 27-39 and 40-52, where its screen does not tell`;

const USUAL_DEALS = 16;

const NO_POSITIONS =
  'No position could be set, because the listing lacks the routine layout or the variable source%.';

function pictureOf(differences: readonly Difference[]): Uint8Array | null {
  const sides = differences.find((difference) => difference.sides)?.sides;
  if (!sides) return null;
  const { listing, port } = sides;
  return encodePng(
    differencePicture(picturedOf(listing), picturedOf(port), compareSides(listing, port).cells),
  );
}

/** `witness` is another machine than ours to run it on. */
export async function holdToPort(
  path: string,
  options: Arguments['options'],
  twins: Twins,
  witness?: (source: Source) => Promise<Listing>,
): Promise<void> {
  checkEnding(options.output, ['png']);
  const deals = wholeNumber('deals', options.deals ?? String(USUAL_DEALS), 1, LAST_DEAL);
  const every = wholeNumber('every', options.every ?? '1', 1, 10_000);
  const source = readProgram(path, options);
  checkLoads(path, source);
  const ours = hasOtherRows(source) ? null : ourMachine(source);
  if (!ours) return holdTheirs(path, source, options, twins, deals / USUAL_DEALS / every);
  const real = options.qbasic === undefined ? null : realListing(readQBasic(options.qbasic), source);
  const listing = real ?? (await witness?.(source)) ?? ours;
  const plan = planOf({ deals, every: takesPositions(source) ? every : 0 });
  const result = await verify(listing, plan.batches, {
    // Each try at a shorter example starts DOSBox anew.
    tries: real ? 1 : undefined,
    onProgress: (done) => showProgress(`Verifying: ${Math.floor((100 * done) / plan.batches.length)}%`),
  });
  const steered =
    listing === ours && result.differences.length === 0
      ? await steerOurs(source, STEERED_CLICKS / every, (share) =>
          showProgress(`Steered play: ${Math.floor(100 * share)}%`),
        )
      : undefined;
  const found = steered ? (await verify(ours, steered.batches)).differences : result.differences;
  showProgress('');

  const differences = KINDS.flatMap((kind) => found.filter((each) => each.kind === kind));
  const reports = differences.length === 0 ? [agreementReport(listing, plan, result, steered?.progress)] : [];
  for (const difference of differences) {
    reports.push(differenceReport(difference, await blame(ours, source, twins, difference), source.text));
  }
  if (!takesPositions(source)) reports.push(NO_POSITIONS);
  const picture = pictureOf(differences);
  const { output = 'solit-verify.diff.png' } = options;
  process.exitCode = differences.length > 0 ? 1 : 0;
  if (!picture || output !== '-') await printOut(`${reports.join('\n\n')}\n`);
  if (!picture) return;
  await writeOutput(output, picture);
  if (output !== '-') await printOut(`\nThe listing, the port and their difference: ${printable(output)}\n`);
}
