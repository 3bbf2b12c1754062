import { InputError } from '../../../input/error.ts';
import { standardCases } from '../../../listing/verify/cases.ts';
import { verify as holdToPort, reportOn } from '../../../listing/verify/lockstep.ts';
import { ourMachine } from '../../../listing/verify/our-machine.ts';
import { rasterise } from '../../../pc/raster.ts';
import { differencePicture } from '../../../screens/pictures/difference-picture.ts';
import { LAST_DEAL } from '../../../table/game.ts';
import { realListing } from '../../dos/real-listing.ts';
import { encodePng } from '../../png.ts';
import { loading } from '../../run-basic.ts';
import { type CliCommand, wholeNumber } from '../arguments.ts';
import { printOut, underName, writeOutput } from '../files.ts';
import { atLineOf, readProgram, readQBasic } from '../program.ts';

export const verify: CliCommand = {
  help: `Usage: solit verify LISTING.BAS [--deals N] [-o FILE.png] [--codepage N] [--qbasic QBASIC.EXE]

Runs an edited SOLIT.BAS beside the port, and compares the tables and the arrays after
every click. If they differ, it prints a short game that shows it, and exits with 1.

  --deals N     how many deals get random play; the default is 16, and 1000 is a long run
  -o FILE.png   where to draw the listing's screen, the port's and their difference;
                the default is solit-verify.diff.png
  --qbasic F    runs the listing in your own Microsoft QBasic, under dosbox`,
  options: ['deals', 'output', 'codepage', 'qbasic'],
  files: ['LISTING.BAS'],
  async run({ options, files: [path] }) {
    const deals = wholeNumber('deals', options.deals ?? '16', 1, LAST_DEAL);
    const source = readProgram(path, options);
    const ours = atLineOf(path, () => loading(() => ourMachine(source))) ?? underName(path, notTheListing);
    // Each try at a shorter game would start DOSBox anew.
    const result =
      options.qbasic === undefined
        ? await holdToPort(ours, standardCases(deals))
        : await holdToPort(realListing(readQBasic(options.qbasic), source), standardCases(deals), 0);
    const output = options.output ?? 'solit-verify.diff.png';
    const { sides } = result.failure ?? {};
    process.exitCode = result.failure ? 1 : 0;
    if (output !== '-' || !sides) await printOut(`${reportOn(result)}\n`);
    if (
      !sides ||
      sides.listing.screen.rows !== sides.port.screen.rows ||
      sides.listing.screen.columns !== sides.port.screen.columns
    ) {
      return;
    }
    await writeOutput(
      output,
      encodePng(differencePicture(rasterise(sides.listing.screen), rasterise(sides.port.screen))),
    );
    if (output !== '-') await printOut(`The listing, the port and their difference: ${output}\n`);
  },
};

function notTheListing(): never {
  throw new InputError(
    'This is not an edited SOLIT.BAS: it lacks stacks(), ptrs(), AskDeal or WaitClick. Use solit run for other programs.',
  );
}
