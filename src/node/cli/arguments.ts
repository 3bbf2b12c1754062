import { parseArgs } from 'node:util';
import { InputError, printable, quoted } from '../../input/error.ts';

export interface Arguments {
  /** A switch that is given has the value "yes". */
  readonly options: Partial<Record<string, string>>;
  readonly files: string[];
}

export interface CliCommand {
  readonly help: string;
  readonly options: readonly string[];
  readonly switches?: readonly string[];
  /** The names of the files that follow the command. */
  readonly files?: readonly string[];
  /** It takes any number of them, and checks them itself. */
  readonly takesAnyFiles?: boolean;
  run(given: Arguments): Promise<void>;
}

/** Node splits the words. The checks are ours, so that each error is one line with its cause. */
export function readArguments(name: string, command: CliCommand, args: string[]): Arguments {
  const { switches = [], files: wanted = [] } = command;
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(
      command.options.map((option) => [
        option,
        option === 'output' ? { type: 'string', short: 'o' } : { type: 'string' },
      ]),
    ),
    strict: false,
    tokens: true,
  });
  const options: Arguments['options'] = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name: option, rawName, value } = token;
    const isSwitch = switches.includes(option);
    if (!isSwitch && !command.options.includes(option)) {
      throw new InputError(`Unknown option ${quoted(rawName)}. See ${name} --help.`);
    }
    if (option in options) throw new InputError(`The option ${rawName} is given twice.`);
    if (isSwitch && value !== undefined) throw new InputError(`The option ${rawName} takes no value.`);
    if (!isSwitch && (value === undefined || (value.startsWith('--') && !token.inlineValue))) {
      throw new InputError(`The option ${rawName} needs a value.`);
    }
    options[option] = value ?? 'yes';
  }
  if (positionals.length > wanted.length && !command.takesAnyFiles) {
    throw new InputError(`Unexpected argument ${quoted(positionals[wanted.length])}. See ${name} --help.`);
  }
  if (positionals.length < wanted.length) {
    throw new InputError(`The file ${wanted[positionals.length]} is missing. See ${name} --help.`);
  }
  return { options, files: positionals };
}

export function wholeNumber(option: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : -1;
  if (value < least || value > most) {
    throw new InputError(`--${option} takes a whole number from ${least} to ${most}, not ${quoted(text)}.`);
  }
  return value;
}

/** Its message starts with FILE:LINE, where an editor looks for it. */
export class ProgramError extends InputError {}

/** A program that ran, and stopped on an error of BASIC's. */
export class ProgramCrash extends ProgramError {}

/** Bad input ends in one line and status 2, and a crash in status 3. Any other error is a fault, and keeps its stack trace. */
export function reportBadInput(program: string, error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  console.error(printable(error instanceof ProgramError ? error.message : `${program}: ${error.message}`));
  process.exitCode = error instanceof ProgramCrash ? 3 : 2;
}
