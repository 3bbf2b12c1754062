import type { Twins } from '../../src/listing/verify/blame.ts';
import { type CliCommand, readArguments, reportBadInput } from '../../src/node/cli/arguments.ts';
import { readTwins } from '../build/blocks.ts';
import { readListing } from '../build/listing-file.ts';

/** Runs a script with the command line's manners: --help, and status 2 with one line for bad input. */
export async function runScript(name: string, command: CliCommand): Promise<void> {
  const args = process.argv.slice(2);
  try {
    if (args.includes('--help')) console.log(command.help);
    else await command.run(readArguments(`npm run ${name} --`, command, args));
  } catch (error) {
    reportBadInput(name, error);
  }
}

/** An edit may have broken the block map. The check goes on, with no twins to name. */
export function twinsOrNone(): Twins {
  try {
    return readTwins();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return { listing: readListing().replaceAll('\r', ''), blocks: [], twinFiles: {} };
  }
}
