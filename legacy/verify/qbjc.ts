import { InputError } from '../../src/input/error.ts';
import { wholeNumber } from '../../src/node/cli/arguments.ts';
import { readInput } from '../../src/node/cli/files.ts';
import { LAST_DEAL } from '../../src/table/game.ts';
import { compileListing, readListing } from '../build/compile.ts';
import { standardCases } from './cases.ts';
import { verify } from './lockstep.ts';
import { runScript } from './script.ts';

await runScript('verify', {
  help: `Usage: npm run verify -- [--deals N] [--listing FILE]

Runs the listing under qbjc beside the port, and compares them after every click.
--deals is how many deals get random play; the default is 16, and 1000 is a long run.`,
  options: ['deals', 'listing'],
  async run({ options }) {
    const deals = wholeNumber('deals', options.deals ?? '16', 1, LAST_DEAL);
    const source = options.listing
      ? readInput(options.listing, (bytes) => bytes.toString('latin1'))
      : readListing();
    const program = await compileListing(source).catch((error: Error) => {
      throw new InputError(`qbjc cannot compile the listing: ${error.message.split('\n')[0]}`);
    });
    const { passed, report } = await verify(program, standardCases(deals));
    console.log(report);
    process.exitCode = passed ? 0 : 1;
  },
});
