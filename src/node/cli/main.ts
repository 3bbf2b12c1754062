#!/usr/bin/env node
import { version } from '../../../package.json';
import { InputError, quoted } from '../../input/error.ts';
import { type Command, readArguments, reportBadInput } from './arguments.ts';
import { diff } from './diff.ts';
import { draw } from './draw.ts';
import { print } from './files.ts';
import { screen } from './screen.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';

const COMMANDS = new Map<string, Command>(Object.entries({ serve, screen, draw, diff, solve }));

const HELP = `SOLIT: Klondike and FreeCell on a DOS text screen.

Usage:
  solit [serve] [--port N]                   serve the game
  solit screen GAME [--format F] [-o FILE]   play without a browser and write the screen
  solit draw DUMP -o FILE.png                render a dump of a text screen
  solit diff A B [-o FILE.png]               compare two screens
  solit solve GAME [--deals A-B]             search for a win

Every command has --help. Exit status: 0 done, 1 the screens differ, 2 bad input.`;

async function run(words: string[]): Promise<void> {
  const isNamed = words.length > 0 && !words[0].startsWith('-');
  const [name, ...args] = isNamed ? words : ['serve', ...words];
  const command = COMMANDS.get(name);
  const wantsHelp = args.includes('--help') || args.includes('-h');
  if (name === 'help' || (wantsHelp && !isNamed)) return print(`${HELP}\n`);
  if (args[0] === '--version') return print(`${version}\n`);
  if (!command) throw new InputError(`Unknown command ${quoted(name)}. See solit --help.`);
  return wantsHelp ? print(`${command.help}\n`) : command.run(readArguments(`solit ${name}`, command, args));
}

run(process.argv.slice(2)).catch((error: unknown) => reportBadInput('solit', error));
