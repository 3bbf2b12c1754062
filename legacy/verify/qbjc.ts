import type { Source } from '../../src/basic/source.ts';
import { InputError } from '../../src/input/error.ts';
import type { Listing } from '../../src/listing/verify/lockstep.ts';
import { holdToPort } from '../../src/node/cli/holding.ts';
import { underQbjc } from './qbjc-machine.ts';
import { runScript, twinsOrNone } from './script.ts';

function witness({ text }: Source): Promise<Listing> {
  return underQbjc(text).catch((error: Error) => {
    throw new InputError(`qbjc cannot compile the listing: ${error.message.split('\n')[0]}`);
  });
}

await runScript('verify:qbjc', {
  help: `Usage: npm run verify:qbjc -- [--listing FILE] [--deals N] [--every N] [-o FILE.png]

Does npm run verify with the listing under qbjc, a compiler that we did not write.`,
  options: ['deals', 'every', 'listing', 'output'],
  run: ({ options }) => holdToPort(options.listing ?? 'legacy/SOLIT.BAS', options, twinsOrNone(), witness),
});
