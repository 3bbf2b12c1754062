import { type Line, wordsOf } from '../../input/text.ts';
import type { GameName } from '../../table/game.ts';
import { ALL_KINDS, DEFAULT_SETUP } from '../play/games.ts';
import { listMoves } from './move-list.ts';
import { isMove } from './pasted-link.ts';

export interface Post {
  readonly moves: Line[];
  /** What its first move is written for. */
  readonly game: GameName;
  readonly deal?: string;
  readonly board?: readonly Line[];
}

const TAG = /\[\/?[a-z]{1,9}(=[^\]]{0,80})?\]|<\/?(pre|code|p|b|i|br) ?\/?>/gi;

/** Too short for prose, and yet no misspelt move. */
const GREETING = /^(hi|ok|gl|gg|ty|[:;]-?[a-z])[,.!]*$/i;

/** As `solit solve` prints it. */
const SOLVED = /^(-?\d+|board) (?:won|(?:lost|unknown) \d+) /;

const NUMBER = String.raw`(-?\d{1,3}(?:[,. ]\d{3})+|-?\d+)\b(?! (?:moves|times))`;
const KEYWORD =
  '(?:game|deal|freecell|klondike|solution (?:for|to)|juego|partida|reparto|carta blanca|игр[аы]|расклада?|партия|косынка|фриселл|свободная ячейка)';

/** The surest first, because a post may have a number of its own. */
const TITLES = [
  SOLVED,
  new RegExp(String.raw`^[^#]*?${KEYWORD} ?(?:number|n\.?o\.?|número|номер|#|:)? ?#?${NUMBER}`, 'i'),
  new RegExp(String.raw`^(?:[^#]* )?#(?!\d+ move)${NUMBER}`, 'i'),
  /^(\d{3,})(?=:|$)/,
];

/** Such as "12." or "12)", where a move follows. */
const MOVE_NUMBER = /(^| )\d{1,4}(?:-\d{1,4}:|[.):]) ?(?=\+?[\da-dw-z][\da-dh-]\w{0,3}\b)/gi;

/** Such as "Move 12:". */
const MOVE_LABEL = /(?:^| )(?:move|jugada|ход) ?\d{1,4}[:.)]/giu;

/** A title stands no further down. */
const TITLE_LINES = 40;

function isMoveLine({ text }: Line): boolean {
  const words = wordsOf(text.replace(/#.*/, ''));
  return 2 * words.filter((word) => isMove(word.replace(/^\+|[.!]+$/g, ''))).length > words.length;
}

/** A short word may be a misspelt move, and so is never passed over. */
function isProse({ text }: Line): boolean {
  return /\p{L}{3}|^[^\p{L}\d]+$|^I\b/u.test(text) || GREETING.test(text);
}

/** How many of the first lines are a board of any game. */
function boardLength(lines: readonly Line[]): number {
  for (const { posts } of ALL_KINDS) {
    const length = posts.boardLength(lines, isMoveLine);
    if (length > 0) return length;
  }
  return 0;
}

function gameOf([first]: readonly Line[]): GameName {
  const kind = ALL_KINDS.find(({ posts }) => first && posts.moveShape.test(first.text.toLowerCase()));
  return kind?.name ?? DEFAULT_SETUP.game;
}

/** Lines that start with 1 and go on counting are numbered, with or without a dot. */
function withoutNumbers(lines: readonly Line[]): Line[] {
  const counted = lines
    .filter(({ text }) => /^\d+ \S/.test(text))
    .map(({ text }) => Number.parseInt(text, 10));
  const isCounted = counted[0] <= 1 && counted.every((number, at) => at === 0 || number > counted[at - 1]);
  return lines.map((line) => ({
    ...line,
    text: line.text.replace(isCounted ? /^\d+ (?!-)/ : '', '').replace(MOVE_NUMBER, '$1'),
  }));
}

function withoutStop(word: Line): Line {
  return { ...word, text: word.text.replace(/(\w)[.!]{1,3}$/, '$1') };
}

/** A line without a word of prose may be misspelt moves. One that starts with a move may go on with a greeting. */
function belongsToMoves(line: Line | undefined, isAfter: boolean): boolean {
  const words = line ? listMoves([line]).map(withoutStop) : [];
  const nearest = words.at(isAfter ? 0 : -1);
  return nearest !== undefined && (!words.some(isProse) || (isAfter && isMove(nearest.text)));
}

/** All from the first move to the last, so that a misspelt one among them is refused by name. */
function movesIn(lines: readonly Line[]): Line[] {
  let first = lines.findIndex(isMoveLine);
  let last = lines.findLastIndex(isMoveLine);
  if (first < 0) return listMoves(lines);
  while (belongsToMoves(lines[first - 1], false)) first--;
  while (belongsToMoves(lines[last + 1], true)) last++;
  const words = listMoves(lines.slice(first, last + 1)).map(withoutStop);
  const firstMove = words.findIndex(({ text }) => isMove(text));
  const lastMove = words.findLastIndex(({ text }) => isMove(text));
  const start = words.findLastIndex((word, at) => at < firstMove && isProse(word)) + 1;
  const end = words.findIndex((word, at) => at > lastMove && isProse(word));
  return words.slice(start, end < 0 ? undefined : end);
}

export function readPost(given: readonly Line[]): Post {
  const tagless = given.map((line) => ({
    ...line,
    text: line.text.replace(TAG, ' ').replace(MOVE_LABEL, ' ').trim(),
  }));
  const unremarked = tagless.map((line) => ({ ...line, text: line.text.replace(/#(?!\d).*/, '') }));
  for (const { name, posts } of ALL_KINDS) {
    const worded = posts.wordedMoves(unremarked);
    if (worded.length > 0) return { moves: worded, game: name };
  }
  const split = boardLength(tagless);
  const lines = tagless.slice(split);
  const head = lines.slice(0, Math.min(TITLE_LINES, lines.findIndex(isMoveLine) + 1 || TITLE_LINES));
  const pattern = TITLES.find((each) => head.some(({ text }) => each.test(text)));
  const title = head.find(({ text }) => pattern?.test(text));
  const [heading = '', deal] = pattern?.exec(title?.text ?? '') ?? [];
  const untitled = lines.map((line) => {
    const text = line === title ? line.text.slice(heading.length).replace(/^:/, '') : line.text;
    return { ...line, text: text.replace(/#.*/, '') };
  });
  const moves = movesIn(withoutNumbers(untitled));
  const game = gameOf(moves);
  if (split > 0) return { moves, game, board: tagless.slice(0, split) };
  return { moves, game, deal: deal === 'board' ? undefined : deal };
}
