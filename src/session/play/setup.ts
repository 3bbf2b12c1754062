import { parseChoice } from '../../input/choice.ts';
import { errorAtLine, InputError, quoted } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { GAME_NAMES, type GameName, LAST_DEAL, type Setup } from '../../table/game.ts';
import { BACK_NAMES, CARD_STYLES, LAYOUT_NAMES, LINE_COUNTS, type Look } from '../../table/layout.ts';
import { say } from '../../words/phrase.ts';
import { ALL_KINDS, DEFAULT_SETUP, gamesWith, KINDS } from './games.ts';

const LAST_LONG_DEAL = 2 ** 33 - 1;

export type SetupOption = keyof Setup | 'lines' | 'layout' | 'cards' | 'back';

// Links, records, saves, the command line and the library all name a game by these options.
export const SETUP_OPTIONS: readonly SetupOption[] = [
  'game',
  'deal',
  ...ALL_KINDS.flatMap(({ options }) => options.map(({ name }) => name)),
  'board',
  'lines',
  'layout',
  'cards',
  'back',
];

/** Each option's text. A line numbered 0 comes from no file. */
export type SetupText = Partial<Record<SetupOption, readonly Line[]>>;

/** Thousands may be set apart as any of our languages does it. */
export function parseDeal(text: string, rules: Setup): number {
  const isLong = KINDS[rules.game].hasLongDeals(rules);
  if (isLong && /^#?-[12]$/.test(text)) return Number(text.slice(-2));
  const deal = /^#?(\d+|[1-9]\d{0,2}([,. ])\d{3}(\2\d{3})*)$/.test(text)
    ? Number(text.replace(/\D/g, ''))
    : 0;
  if (deal < 1 || deal > (isLong ? LAST_LONG_DEAL : LAST_DEAL)) {
    throw new InputError(say(isLong ? 'badLongDeal' : 'badDeal', quoted(text)));
  }
  return deal;
}

/** Reads an option if it is given. What `parse` refuses is reported at the option's line. */
export function readOption<T>(
  lines: readonly Line[] | undefined,
  parse: (text: string) => T,
  joint = ' ',
): T | undefined {
  try {
    return (
      lines &&
      parse(
        lines
          .map(({ text }) => text)
          .join(joint)
          .trim(),
      )
    );
  } catch (error) {
    const line = lines?.[0]?.number;
    throw error instanceof InputError && line ? errorAtLine(line, error.phrase) : error;
  }
}

export function readGame(given: SetupText): GameName {
  return readOption(given.game, (text) => parseChoice('game', GAME_NAMES, text)) ?? DEFAULT_SETUP.game;
}

/** A board must be in the form that `writeSetup` gives. `posted.ts` reads all others. */
export function readSetup(given: SetupText): Setup {
  const game = readGame(given);
  const board = readOption(given.board, (text) => `${text}\n`, '\n') ?? null;
  let setup = { ...DEFAULT_SETUP, game, board };
  for (const kind of ALL_KINDS) {
    for (const { name, read, write } of kind.options) {
      const parse = (text: string): void => {
        setup = { ...setup, ...read(text) };
        if (kind.name !== game && write(setup) !== null) {
          throw new InputError(say('onlyFor', name, kind.name));
        }
      };
      readOption(given[name], parse);
    }
  }
  if (setup.timed && setup.scoring !== 'standard') {
    throw new InputError(say('onlyFor', 'timed', 'scoring=standard'));
  }
  return { ...setup, deal: readOption(given.deal, (text) => parseDeal(text, setup)) ?? setup.deal };
}

/** What the options say about the look. */
export function readLook(given: SetupText): Partial<Look> {
  const lines = readOption(given.lines, (text) => {
    const count = parseChoice('lines', LINE_COUNTS, text);
    if (count === 43 && !KINDS[readGame(given)].has43Lines) {
      throw new InputError(
        say(
          'onlyFor',
          'lines',
          gamesWith(({ has43Lines }) => has43Lines),
        ),
      );
    }
    return count;
  });
  const layout = readOption(given.layout, (text) => parseChoice('layout', LAYOUT_NAMES, text));
  if (lines === 43 && layout === 'tall') throw new InputError(say('onlyFor', 'lines', 'layout=book'));
  const cards = readOption(given.cards, (text) => parseChoice('cards', CARD_STYLES, text));
  const back = readOption(given.back, (text) => parseChoice('back', BACK_NAMES, text));
  return {
    ...(lines && { lines }),
    ...(layout && { layout }),
    ...(cards && { cards }),
    ...(back && { back }),
  };
}

/** The options that `readSetup` needs to give this setup back. */
export function writeSetup(setup: Setup): [SetupOption, string][] {
  const options: [SetupOption, string][] = [['game', setup.game]];
  if (setup.board === null) options.push(['deal', String(setup.deal)]);
  for (const { name, write } of KINDS[setup.game].options) {
    const value = write(setup);
    if (value !== null) options.push([name, value]);
  }
  if (setup.board !== null) options.push(['board', setup.board]);
  return options;
}

export function isSameSetup(one: Setup, other: Setup): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
