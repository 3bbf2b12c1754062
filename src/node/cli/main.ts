#!/usr/bin/env node
import { version } from '../../../package.json';
import { InputError, quoted } from '../../input/error.ts';
import { type CliCommand, readArguments, reportBadInput } from './arguments.ts';
import { printOut } from './files.ts';

const COMMANDS = new Map<string, () => Promise<CliCommand>>([
  ['serve', async () => (await import('./commands/serve.ts')).serve],
  ['page', async () => (await import('./commands/page.ts')).page],
  ['screen', async () => (await import('./commands/screen.ts')).screen],
  ['draw', async () => (await import('./commands/draw.ts')).draw],
  ['diff', async () => (await import('./commands/diff.ts')).diff],
  ['review', async () => (await import('./commands/review.ts')).review],
  ['solve', async () => (await import('./commands/solve.ts')).solve],
  ['run', async () => (await import('./commands/run.ts')).run],
  ['verify', async () => (await import('./commands/verify.ts')).verify],
]);

const HELP = `SOLIT: Klondike and FreeCell on a DOS text screen.

Usage:
  solit [serve] [--port N]                   serve the game
  solit page [PROGRAM.BAS] -o FILE.html      write the game, or a program, as one file
  solit screen GAME [--format F] [-o FILE]   play without a browser and write the screen
  solit draw DUMP -o FILE.png                render any DOS text screen
  solit diff A B [-o FILE.png]               compare two screens
  solit review [FOLDER] -o FILE.html         show all failed snapshots on one page
  solit solve GAME [--deals A-B]             search for a win
  solit run PROGRAM.BAS [--input TEXT]       run a QBasic program and write its screen
  solit verify LISTING.BAS                   hold any SOLIT listing to the port

Every command has --help. Exit status: 0 done, 1 the screens differ, 2 bad input, 3 a BASIC error.`;

async function run(words: string[]): Promise<void> {
  const isNamed = words.length > 0 && !words[0].startsWith('-');
  const [name, ...args] = isNamed ? words : ['serve', ...words];
  const command = await COMMANDS.get(name)?.();
  const wantsHelp = args.includes('--help') || args.includes('-h');
  if (name === 'help' || (wantsHelp && !isNamed)) return printOut(`${HELP}\n`);
  if (args[0] === '--version') return printOut(`${version}\n`);
  if (!command) throw new InputError(`Unknown command ${quoted(name)}. See solit --help.`);
  return wantsHelp
    ? printOut(`${command.help}\n`)
    : command.run(readArguments(`solit ${name}`, command, args));
}

run(process.argv.slice(2)).catch((error: unknown) => reportBadInput('solit', error));
