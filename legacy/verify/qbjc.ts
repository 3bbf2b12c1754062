import { InputError } from '../../src/input/error.ts';
import { standardCases } from '../../src/listing/verify/cases.ts';
import { reportOn, verify } from '../../src/listing/verify/lockstep.ts';
import { wholeNumber } from '../../src/node/cli/arguments.ts';
import { readInput } from '../../src/node/cli/files.ts';
import { LAST_DEAL } from '../../src/table/game.ts';
import { readListing } from '../build/listing-file.ts';
import { underQbjc } from './qbjc-machine.ts';
import { runScript } from './script.ts';

await runScript('verify', {
  help: `Usage: npm run verify -- [--deals N] [--listing FILE]

Runs the listing under qbjc beside the port, and compares them after every click.
--deals is how many deals get random play; the default is 16, and 1000 is a long run.
solit verify does the same on our own machine.`,
  options: ['deals', 'listing'],
  async run({ options }) {
    const deals = wholeNumber('deals', options.deals ?? '16', 1, LAST_DEAL);
    const source = options.listing
      ? readInput(options.listing, (bytes) => bytes.toString('latin1'))
      : readListing();
    const listing = await underQbjc(source).catch((error: Error) => {
      throw new InputError(`qbjc cannot compile the listing: ${error.message.split('\n')[0]}`);
    });
    const result = await verify(listing, standardCases(deals));
    console.log(reportOn(result));
    process.exitCode = result.failure || result.notRun.length > 0 ? 1 : 0;
  },
});
