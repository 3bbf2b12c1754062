import type { Solitaire } from '../../solitaire.ts';
import type { CliCommand } from '../arguments.ts';
import { writeOutput } from '../files.ts';
import { chooseFormat, type Formats, SCREEN_FORMATS } from '../formats.ts';
import { GAME_HELP, GAME_OPTIONS, GAME_SWITCHES, openFromOptions } from '../game-options.ts';

const FORMATS: Formats<Solitaire> = {
  ...SCREEN_FORMATS,
  json: (game) => `${JSON.stringify(game.json())}\n`,
  gif: (game) => game.gif(),
  record: (game) => game.record(),
  board: (game) => game.board(),
};

export const screen: CliCommand = {
  help: `Usage: solit screen GAME [--format F] [-o FILE]

Plays without a browser and writes the final screen.

Formats:
  text     the rows as UTF-8; the default, unless FILE ends in a format's name
  ansi     the same in colour
  bin      video memory: character byte, attribute byte, row by row
  png      720×400, or 640×344 on 43 lines
  gif      the whole game as an animation
  json     { game, deal, status, stacks, ptrs, source, moves }, and score where one is kept
  screen   the matcher's snapshot file
  record   the game, as --record takes it
  board    the position, as --board takes it

${GAME_HELP}`,
  options: [...GAME_OPTIONS, 'format', 'output'],
  switches: GAME_SWITCHES,
  async run({ options }) {
    await writeOutput(options.output, chooseFormat(FORMATS, options, 'text')(openFromOptions(options)));
  },
};
