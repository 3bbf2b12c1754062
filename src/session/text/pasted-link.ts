import { InputError, quoted } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { say } from '../../words/phrase.ts';
import { ALL_KINDS } from '../play/games.ts';
import { REQUEST_OPTIONS } from './request.ts';

const START = new RegExp(`#(?=(?:(?:view|language)=\\w+&){0,2}(?:${REQUEST_OPTIONS.join('|')})=)`, 'i');
const PIECE = /^[\w%&=+,;.-]*/;

const CLOSING_PUNCTUATION = /([^.,;])[.,;]{1,3}$/;

export function isMove(text: string): boolean {
  return ALL_KINDS.some(({ posts }) => posts.moveShape.test(text.toLowerCase()));
}

function isWhole(word: string): boolean {
  return isMove(word) || /^\d+(,|%2C)\d+$/i.test(word);
}

/** A link as far as it has been put together. */
interface Joined {
  readonly link: string;
  /** The option that is being read. */
  readonly option: string;
  /** The last move, click or value so far. It may be cut short. */
  readonly tail: string;
}

/** What stands between the link so far and a piece that belongs to it. Null if the piece is not the link's. */
function jointFor({ option, tail }: Joined, piece: string): '+' | '' | null {
  const [head] = piece.split(/[+&]/);
  const isList = option === 'moves' || option === 'clicks';
  if (isList && isWhole(tail) && isWhole(head)) return '+';
  const completesTail = tail === '' || (isList && isWhole(tail + head));
  return completesTail || /[&=+%]/.test(piece) || option === 'board' ? '' : null;
}

function extended({ link, option, tail }: Joined, joint: string, piece: string): Joined {
  const end = (joint ? '' : tail) + piece;
  const names = [...end.matchAll(/(?:^|[&;])([a-z]+)=/gi)].map((found) => found[1].toLowerCase());
  return {
    link: link + joint + piece,
    option: names.at(-1) ?? option,
    tail: end.slice(-12).split(/[+=&]/).at(-1) ?? '',
  };
}

/** The fragment of the first link in a text. Mail may have broken it across lines, or put spaces for its pluses. */
export function findLink(lines: readonly Line[]): string | null {
  const first = lines.findIndex(({ text }) => START.test(text));
  if (first < 0) return null;
  const texts = lines.slice(first).map(({ text }) => text);
  texts[0] = texts[0].slice(texts[0].search(START) + 1);
  let joined: Joined = { link: '', option: '', tail: '' };
  for (const text of texts) {
    for (const token of text.split(' ')) {
      const piece = (PIECE.exec(token)?.[0] ?? '').replace(CLOSING_PUNCTUATION, '$1');
      const joint = jointFor(joined, piece);
      const mayEndDeal = joined.option === 'deal' && /^\d+[.,;)>]*$/.test(token);
      // A number on a line of its own is the rest of the deal's. Among other words it may be anything.
      if (joint === null && mayEndDeal && token !== text) {
        throw new InputError(say('brokenLink', quoted(`${joined.tail} ${piece}`)));
      }
      if (piece === '' || (joint === null && !mayEndDeal)) return joined.link;
      joined = extended(joined, joint ?? '', piece);
      if (piece !== token) return joined.link;
    }
  }
  return joined.link;
}

const VIEW_LINK = /#(view=(?:listing|dos)(?:&(?:amp;)?(?:line=\d+|program=[\w%-]+))*)(?![\w&])/i;

/** Mail breaks no line that is shorter than this. */
const WRAPPED_LENGTH = 60;

function withBrokenWordsJoined(lines: readonly Line[]): string {
  const isRest = ({ text, number }: Line, above: Line | undefined): boolean =>
    above?.number === number - 1 && above.text.length >= WRAPPED_LENGTH && /^[\w%-]+$/.test(text);
  return lines.map((line, at) => (isRest(line, lines[at - 1]) ? line.text : `\n${line.text}`)).join('');
}

/** The fragment of a link to a view or a program, with no game in it. */
export function findViewLink(lines: readonly Line[]): string | null {
  return VIEW_LINK.exec(withBrokenWordsJoined(lines))?.[1] ?? null;
}
