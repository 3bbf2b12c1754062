import { parseChoice } from '../../input/choice.ts';
import { InputError, quoted } from '../../input/error.ts';
import { checkSize } from '../../input/text.ts';
import type { Setup } from '../../table/game.ts';
import { LANGUAGE_TAGS, type LanguageTag, say } from '../../words/phrase.ts';
import { writeSetup } from '../play/setup.ts';
import { type RequestText, requestFrom } from './request.ts';

/** The fragment of a link, without its #. */
export function writeLink(setup: Setup, moves = ''): string {
  const options: [string, string][] = writeSetup(setup);
  if (moves) options.push(['moves', moves]);
  return options.map(([name, value]) => `${name}=${escaped(value)}`).join('&');
}

/** The page reads these itself. They name no game. */
export const PAGE_OPTION = /^(view|program|line)=/i;

const LANGUAGE = /^language=/i;

export function pairsOf(fragment: string): string[] {
  return fragment.split(/&(?:amp;)?/).filter((pair) => pair !== '');
}

export function readLink(fragment: string): RequestText {
  checkSize(fragment.length);
  const pairs = pairsOf(fragment).filter((pair) => !PAGE_OPTION.test(pair) && !LANGUAGE.test(pair));
  return requestFrom(
    pairs.map((pair) => {
      const [name, ...value] = pair.split('=');
      return [unescaped(name), unescaped(value.join('='))];
    }),
  );
}

export function languageOf(fragment: string): LanguageTag | undefined {
  const pair = pairsOf(fragment).find((each) => LANGUAGE.test(each));
  return pair ? parseChoice('language', LANGUAGE_TAGS, unescaped(pair.replace(LANGUAGE, ''))) : undefined;
}

/** A chat would end the link at a closing parenthesis. */
function escaped(text: string): string {
  return encodeURIComponent(text).replaceAll('%20', '+').replaceAll('(', '%28').replaceAll(')', '%29');
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    throw new InputError(say('badEscape', quoted(text)));
  }
}
