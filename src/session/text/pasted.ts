import { writeBoard } from '../../freecell/board.ts';
import { readBoard, surveyBoard } from '../../freecell/posted/board.ts';
import { wordedMoves } from '../../freecell/posted/worded.ts';
import { InputError } from '../../input/error.ts';
import { type Line, tidyLines } from '../../input/text.ts';
import { isKlondikeBoard } from '../../solit/around/board.ts';
import type { LanguageTag } from '../../words/phrase.ts';
import { say } from '../../words/phrase.ts';
import { languageOf, readLink } from './link.ts';
import { findLink, isMove } from './pasted-link.ts';
import { type Post, readPost } from './post.ts';
import { isRecord, readRecord } from './record.ts';
import { linesOf, type RequestText } from './request.ts';

export type Pasted =
  | { readonly kind: 'record' | 'board'; readonly request: RequestText }
  | { readonly kind: 'link'; readonly request: RequestText; readonly language?: LanguageTag }
  | { readonly kind: 'choice'; readonly readings: string[] }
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
  const post = readPost(lines);
  const moveCount = post.moves.filter((word) => isMove(word.text)).length;
  const hasMoves = moveCount > 0 && 2 * moveCount >= post.moves.length;
  if (post.board && hasMoves) return { kind: 'post', post, lines };
  if (isKlondikeBoard(lines)) return { kind: 'board', request: { board: lines } };
  // "2c" is both a card and a move, so the more common reading decides.
  const { deck, cards } = surveyBoard(lines);
  if (cards > moveCount && wordedMoves(lines).length === 0) {
    const readings = readBoard(deck, lines).map((table) => writeBoard(deck, table));
    if (readings.length > 1) return { kind: 'choice', readings };
    return { kind: 'board', request: { game: linesOf('freecell'), board: linesOf(readings[0]) } };
  }
  if (!hasMoves) throw new InputError(say('notOurs'));
  return { kind: 'post', post, lines };
}
