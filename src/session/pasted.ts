import { InputError } from '../input/error.ts';
import { type Line, tidyLines } from '../input/text.ts';
import { say } from '../words/phrase.ts';
import { BOARD_FORMAT, OWNERS } from './games.ts';
import { readLink } from './link.ts';
import { listMoves } from './move-list.ts';
import { isRecord, readRecord } from './record.ts';
import { linesOf, REQUEST_OPTIONS, type RequestText } from './request.ts';

export type Pasted =
  | { readonly kind: 'record' | 'link' | 'board'; readonly request: RequestText }
  | { readonly kind: 'moves'; readonly moves: Line[] };

const LINK = new RegExp(`#((?:${REQUEST_OPTIONS.join('|')})=[\\w%&=+,;.-]*)`, 'i');
const MOVE_SHAPE = /^(\d+-\d+|[1-8a-dw-z][1-8a-dh](v\w)?)$/i;

/** Tells what a player pasted or dropped. */
export function readPasted(text: string): Pasted {
  const lines = tidyLines(text);
  if (isRecord(lines)) return { kind: 'record', request: readRecord(lines) };
  const link = LINK.exec(text);
  if (link) return { kind: 'link', request: readLink(link[1].replace(/[.,;]+$/, '')) };
  // "2c" is both a card and a move, so the more common reading decides.
  const moves = listMoves(lines);
  const moveCount = moves.filter((word) => MOVE_SHAPE.test(word.text)).length;
  if (BOARD_FORMAT.countCards(lines) > moveCount) {
    return { kind: 'board', request: { game: linesOf(OWNERS.board), board: lines } };
  }
  if (moveCount === 0 || 2 * moveCount < moves.length) throw new InputError(say('notOurs'));
  return { kind: 'moves', moves };
}
