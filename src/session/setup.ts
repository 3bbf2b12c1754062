import { errorAtLine, InputError, quoted } from '../input/error.ts';
import type { Line } from '../input/text.ts';
import { LINE_COUNTS } from '../pc/screen.ts';
import { DECK_NAMES } from '../table/decks.ts';
import { GAME_NAMES, LAST_DEAL, type Setup } from '../table/game.ts';
import { type Phrase, say } from '../words/phrase.ts';
import { BOARD_FORMAT, DEFAULT_SETUP, OWNERS } from './games.ts';

// Links, records, saves, the command line and the library all name a game by these options.
export const SETUP_OPTIONS = ['game', 'deal', 'deck', 'supermoves', 'lines', 'board'] as const;
export type SetupOption = (typeof SETUP_OPTIONS)[number];

/** Each option's text. A line numbered 0 comes from no file. */
export type SetupText = Partial<Record<SetupOption, readonly Line[]>>;

export function parseDeal(text: string): number {
  const deal = /^#?(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replace(/[#,]/g, '')) : 0;
  if (deal < 1 || deal > LAST_DEAL) throw new InputError(say('badDeal', quoted(text)));
  return deal;
}

export function parseChoice<T extends string | number>(
  option: string,
  choices: readonly T[],
  text: string,
): T {
  const choice = choices.find((candidate) => String(candidate) === text.toLowerCase());
  if (choice === undefined) throw new InputError(say('badChoice', option, choices.join(' | '), quoted(text)));
  return choice;
}

function parseSwitch(text: string): boolean {
  if (/^(|1|true|on)$/i.test(text)) return true;
  return !/^(0|false|off)$/i.test(text) && parseChoice('supermoves', ['yes', 'no'], text) === 'yes';
}

export function readSetup(given: SetupText): Setup {
  const fail = (option: SetupOption, cause: Phrase): InputError => {
    const line = given[option]?.[0]?.number;
    return line ? errorAtLine(line, cause) : new InputError(cause);
  };
  function read<T>(option: SetupOption, fallback: T, parse: (text: string) => T): T {
    const words = given[option]?.map((line) => line.text);
    try {
      return words ? parse(words.join(' ').trim()) : fallback;
    } catch (error) {
      throw error instanceof InputError ? fail(option, error.phrase) : error;
    }
  }
  const game = read('game', DEFAULT_SETUP.game, (text) => parseChoice('game', GAME_NAMES, text));
  if (given.board && game !== OWNERS.board) throw new InputError(say('onlyFor', 'board', OWNERS.board));
  if (given.board && given.deal) throw fail('deal', say('dealAndBoard'));
  const usualDeck = given.board ? BOARD_FORMAT.deckOf(given.board) : DEFAULT_SETUP.deck;
  const deck = read('deck', usualDeck, (text) => parseChoice('deck', DECK_NAMES, text));
  const setup: Setup = {
    game,
    deck,
    deal: read('deal', DEFAULT_SETUP.deal, parseDeal),
    supermoves: read('supermoves', false, parseSwitch),
    lines: read('lines', DEFAULT_SETUP.lines, (text) => parseChoice('lines', LINE_COUNTS, text)),
    board: given.board ? BOARD_FORMAT.tidy(deck, given.board) : null,
  };
  for (const option of ['deck', 'supermoves', 'lines'] as const) {
    if (setup[option] !== DEFAULT_SETUP[option] && game !== OWNERS[option]) {
      throw fail(option, say('onlyFor', option, OWNERS[option]));
    }
  }
  return setup;
}

/** The options that `readSetup` needs to give this setup back. */
export function writeSetup(setup: Setup): [SetupOption, string][] {
  const options: [SetupOption, string][] = [['game', setup.game]];
  if (setup.board === null) options.push(['deal', String(setup.deal)]);
  if (setup.deck !== DEFAULT_SETUP.deck) options.push(['deck', setup.deck]);
  if (setup.supermoves) options.push(['supermoves', 'yes']);
  if (setup.lines !== DEFAULT_SETUP.lines) options.push(['lines', String(setup.lines)]);
  if (setup.board !== null) options.push(['board', setup.board]);
  return options;
}
