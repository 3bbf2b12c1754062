import { parseChoice } from '../../input/choice.ts';
import { decodeText } from '../../input/decode.ts';
import { InputError } from '../../input/error.ts';
import type { RequestText } from '../../session/text/request.ts';
import { openRequest, requestOf, type Solitaire } from '../solitaire.ts';
import type { Arguments } from './arguments.ts';
import { readInput } from './files.ts';

export const GAME_OPTIONS = [
  'game',
  'deal',
  'deck',
  'board',
  'board-lines',
  'draw',
  'scoring',
  'lines',
  'layout',
  'cards',
  'back',
  'language',
  'record',
  'moves',
  'moves-file',
  'clicks',
  'clicks-file',
];
export const GAME_SWITCHES = ['supermoves', 'timed', 'automoves'];

export const GAME_HELP = `GAME is any of:
  --game klondike|freecell   the default is klondike
  --deal N                   1 to 1,000,000; the default is 1. French FreeCell goes on to
                             8,589,934,591, and has -1 and -2
  --deck french|spanish      FreeCell only
  --supermoves               FreeCell only: empty columns raise the limit on runs
  --board FILE               a position: lines like "2: (5H) KD", or for FreeCell fc-solve's format
  --board-lines columns|rows what its lines are, where they could be either
  --automoves                FreeCell only: the moves leave out Microsoft's automatic ones
  --draw 1|3                 Klondike only
  --scoring none|standard|vegas   Klondike only; --timed goes with standard
  --lines 25|43              Klondike only
  --layout book|tall         tall is the table for an upright phone, 40 columns wide
  --cards plain|fine         plain, the default, is the listing's drawcard
  --back NAME                lattice, the default; crimson, waves, stars or bricks
  --language en|es|ru        the default is en
  --moves "13-8 8-3"         moves to play first; or --moves-file FILE
  --clicks "2,13 2,21"       then clicks, as row,column; or --clicks-file FILE
  --record FILE              a game saved from the browser, in place of the above

A FILE to read may be -, standard input.`;

export function gameRequest(options: Arguments['options']): RequestText {
  const textOf = (path: string | undefined): string | undefined =>
    path === undefined ? undefined : readInput(path, decodeText);
  const listOf = (name: string): string | undefined => {
    const text = options[name];
    const path = options[`${name}-file`];
    if (text !== undefined && path !== undefined) {
      throw new InputError(`Give --${name} or --${name}-file, not both.`);
    }
    return text === '-' ? textOf(text) : (text ?? textOf(path));
  };
  const { game, deal, deck, supermoves, draw, scoring, timed, lines, layout, cards, back, automoves } =
    options;
  const texts = {
    board: textOf(options.board),
    record: textOf(options.record),
    moves: listOf('moves'),
    clicks: listOf('clicks'),
  };
  const request = requestOf({
    game,
    deal,
    deck,
    supermoves,
    draw,
    scoring,
    timed,
    lines,
    layout,
    cards,
    back,
    automoves,
    ...texts,
  });
  const heading =
    options['board-lines'] && parseChoice('--board-lines', ['columns', 'rows'], options['board-lines']);
  return heading && request.board
    ? { ...request, board: [{ number: 0, text: heading }, ...request.board] }
    : request;
}

/** Says on standard error which looser reading the moves were given, if any. */
export function openFromOptions(options: Arguments['options']): Solitaire {
  const game = openRequest(gameRequest(options), options.language);
  for (const note of game.notes) console.error(`solit: ${note}`);
  return game;
}
