import { InputError } from '../../src/input/error.ts';
import { type Command, readArguments } from '../../src/node/cli/arguments.ts';

/** Runs a script with the command line's manners: --help, and status 2 with one line for bad input. */
export async function runScript(name: string, command: Command): Promise<void> {
  const args = process.argv.slice(2);
  try {
    if (args.includes('--help')) console.log(command.help);
    else await command.run(readArguments(`npm run ${name} --`, command, args));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`${name}: ${error.message}`);
    process.exitCode = 2;
  }
}
