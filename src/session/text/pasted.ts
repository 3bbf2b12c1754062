import { InputError } from '../../input/error.ts';
import { type Line, tidyLines } from '../../input/text.ts';
import { type LanguageTag, say } from '../../words/phrase.ts';
import { ALL_KINDS } from '../play/games.ts';
import { languageOf, readLink } from './link.ts';
import { findLink, findViewLink, isMove } from './pasted-link.ts';
import { type Post, readPost } from './post.ts';
import { isRecord, readRecord } from './record.ts';
import { linesOf, type RequestText } from './request.ts';

export type Pasted =
  | { readonly kind: 'record' | 'board'; readonly request: RequestText }
  | { readonly kind: 'link'; readonly request: RequestText; readonly language?: LanguageTag }
  | { readonly kind: 'view'; readonly fragment: string }
  | { readonly kind: 'choice'; readonly readings: readonly string[] }
  | { readonly kind: 'post'; readonly post: Post; readonly lines: readonly Line[] };

const STATEMENT =
  /^[ \t\d]{0,40}('|\? |[a-z]\w{0,39}[%&!#$]? = |(REM|PRINT|DIM|DECLARE|DEFINT|CLS|LOCATE|COLOR|CONST|INPUT|FOR \S{1,40} ?=|GOTO|GOSUB|END (IF|SUB)|SUB|SCREEN \d)(?![a-z]))/gim;

/** Whether a text is BASIC and not one of our own forms. One statement in prose is not enough. */
export function isProgram(text: string): boolean {
  const statements = text.match(STATEMENT)?.length ?? 0;
  return (statements > 1 || /^[ \t\d]{0,40}PRINT ?["\d]/im.test(text)) && !/SOLIT record \d/i.test(text);
}

/** Tells what a player pasted or dropped. */
export function readPasted(text: string): Pasted {
  const lines = tidyLines(text);
  if (isRecord(lines)) return { kind: 'record', request: readRecord(lines) };
  const link = findLink(lines);
  if (link) return { kind: 'link', request: readLink(link), language: languageOf(link) };
  const fragment = findViewLink(lines);
  if (fragment) return { kind: 'view', fragment };
  const post = readPost(lines);
  const moveCount = post.moves.filter((word) => isMove(word.text)).length;
  const hasMoves = moveCount > 0 && 2 * moveCount >= post.moves.length;
  if (post.board && hasMoves) return { kind: 'post', post, lines };
  const kind = ALL_KINDS.find(({ posts }) => posts.isBoard(lines, moveCount));
  if (kind) {
    const { boards } = kind.posts.readBoard(lines);
    if (boards.length > 1) return { kind: 'choice', readings: boards };
    return { kind: 'board', request: { game: linesOf(kind.name), board: linesOf(boards[0]) } };
  }
  if (!hasMoves) throw new InputError(say('notOurs'));
  return { kind: 'post', post, lines };
}
