import { extname } from 'node:path';
import { parseChoice } from '../../session/setup.ts';
import { openRequest, type Solitaire } from '../solitaire.ts';
import type { Command } from './arguments.ts';
import { writeOutput } from './files.ts';
import { GAME_HELP, GAME_OPTIONS, gameRequest } from './game-options.ts';

const FORMATS: Record<string, (game: Solitaire) => string | Uint8Array> = {
  text: (game) => game.text(),
  ansi: (game) => game.ansi(),
  bin: (game) => game.bytes(),
  png: (game) => game.png(),
  json: (game) => `${JSON.stringify(game.json())}\n`,
  screen: (game) => game.snapshot(),
  record: (game) => game.record(),
  board: (game) => game.board(),
};

export const screen: Command = {
  help: `Usage: solit screen GAME [--format F] [-o FILE]

Plays without a browser and writes the final screen.

Formats:
  text     the rows as UTF-8; the default, unless FILE ends in a format's name
  ansi     the same in colour
  bin      video memory: character byte, attribute byte, row by row
  png      720×400, or 640×344 on 43 lines
  json     { game, deal, status, stacks, ptrs, source, moves }
  screen   the matcher's snapshot file
  record   the game, as --record takes it
  board    the FreeCell position, as --board takes it

${GAME_HELP}`,
  options: [...GAME_OPTIONS, 'format', 'output'],
  switches: ['supermoves'],
  async run({ options }) {
    const names = Object.keys(FORMATS);
    const ending = extname(options.output ?? '')
      .slice(1)
      .toLowerCase();
    const format = parseChoice(
      '--format',
      names,
      options.format ?? (names.includes(ending) ? ending : 'text'),
    );
    await writeOutput(options.output, FORMATS[format](openRequest(gameRequest(options))));
  },
};
