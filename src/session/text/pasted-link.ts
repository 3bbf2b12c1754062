import { InputError, quoted } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { say } from '../../words/phrase.ts';
import { KINDS } from '../play/games.ts';
import { REQUEST_OPTIONS } from './request.ts';

const START = new RegExp(`#(?=(?:(?:view|language)=\\w+&){0,2}(?:${REQUEST_OPTIONS.join('|')})=)`, 'i');
const PIECE = /^[\w%&=+,;.-]*/;

export function isMove(text: string): boolean {
  return Object.values(KINDS).some(({ moveShape }) => moveShape.test(text.toLowerCase()));
}

function isWhole(word: string): boolean {
  return isMove(word) || /^\d+(,|%2C)\d+$/i.test(word);
}

/** The fragment of the first link in a text. Mail may have broken it across lines, or put spaces for its pluses. */
export function findLink(lines: readonly Line[]): string | null {
  const first = lines.findIndex(({ text }) => START.test(text));
  if (first < 0) return null;
  const texts = lines
    .slice(first)
    .map(({ text }, at) => (at === 0 ? text.slice(text.search(START) + 1) : text));
  const tokens = texts.flatMap((text) =>
    text.split(' ').map((token) => ({ token, isAlone: token.length === text.length })),
  );
  let link = '';
  let tail = '';
  let option = '';
  for (const { token, isAlone } of tokens) {
    const whole = PIECE.exec(token)?.[0] ?? '';
    const piece = whole.replace(/(?<=[^.,;])[.,;]{1,3}$/, '');
    const [head] = piece.split(/[+&]/);
    const isList = option === 'moves' || option === 'clicks';
    const isNewMove = isList && isWhole(tail) && isWhole(head);
    const goesOn =
      isNewMove ||
      /[&=+%]/.test(piece) ||
      (isList && isWhole(tail + head)) ||
      tail === '' ||
      option === 'board';
    const isNumber = option === 'deal' && /^\d+$/.test(piece) && /^[.,;)>]*$/.test(token.slice(piece.length));
    if (isNumber && !goesOn && !isAlone) throw new InputError(say('brokenLink', quoted(`${tail} ${piece}`)));
    if ((!goesOn && !isNumber) || piece === '') break;
    link += (isNewMove ? '+' : '') + piece;
    const joined = (isNewMove ? '' : tail) + piece;
    option = [...joined.matchAll(/(?:^|[&;])([a-z]+)=/gi)].at(-1)?.[1].toLowerCase() ?? option;
    tail = joined.slice(-12).split(/[+=&]/).at(-1) ?? '';
    if (piece !== token) break;
  }
  return link;
}
