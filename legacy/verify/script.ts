import { type CliCommand, readArguments, reportBadInput } from '../../src/node/cli/arguments.ts';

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
