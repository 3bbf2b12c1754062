import { InputError } from '../../input/error.ts';
import { decodeText } from '../../input/text.ts';
import type { RequestText } from '../../session/request.ts';
import { requestOf } from '../solitaire.ts';
import type { Arguments } from './arguments.ts';
import { readInput } from './files.ts';

export const GAME_OPTIONS = [
  ...['game', 'deal', 'deck', 'board', 'lines', 'record'],
  ...['moves', 'moves-file', 'clicks', 'clicks-file'],
];

export const GAME_HELP = `GAME is any of:
  --game klondike|freecell   the default is klondike
  --deal N                   1 to 1,000,000; the default is 1
  --deck french|spanish      FreeCell only
  --supermoves               FreeCell only: empty columns raise the limit on runs
  --board FILE               FreeCell only: a position in fc-solve's format
  --lines 25|43              Klondike only
  --moves "13-8 8-3"         moves to play first; or --moves-file FILE
  --clicks "2,13 2,21"       then clicks, as row,column; or --clicks-file FILE
  --record FILE              a game saved from the browser, in place of the above

A FILE to read may be -, standard input.`;

export function gameRequest(options: Arguments['options']): RequestText {
  const textOf = (path: string | undefined): string | undefined =>
    path === undefined ? undefined : readInput(path, decodeText);
  const listOf = (name: string): string | undefined => {
    const [text, path] = [options[name], options[`${name}-file`]];
    if (text !== undefined && path !== undefined)
      throw new InputError(`Give --${name} or --${name}-file, not both.`);
    return text === '-' ? textOf(text) : (text ?? textOf(path));
  };
  const { game, deal, deck, supermoves, lines } = options;
  const texts = { board: textOf(options.board), record: textOf(options.record) };
  return requestOf({
    game,
    deal,
    deck,
    supermoves,
    lines,
    ...texts,
    moves: listOf('moves'),
    clicks: listOf('clicks'),
  });
}
