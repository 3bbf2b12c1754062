import type { Line } from '../../input/text.ts';
import { DECKS, type DeckName } from '../../table/decks.ts';
import type { BoardReadings, PostReader } from '../../table/posted.ts';
import { writeBoard } from '../board.ts';
import { MOVE_PATTERN } from '../notation.ts';
import { readBoard, surveyBoard } from './board.ts';
import { tryReading } from './solution.ts';
import { wordedMoves } from './worded.ts';

/** No board is longer, with its title. */
const BOARD_LINES = 40;

const COURT_CARD = /\b([KQJ][HDCS♥♦♣♠]|1[12][OCEB])/i;

/** A card such as 2C is also a move, so a board ends with its pack. */
function boardLength(lines: readonly Line[]): number {
  const head = lines.slice(0, BOARD_LINES);
  if (!head.some(({ text }) => COURT_CARD.test(text))) return 0;
  for (let count = 1; count <= head.length; count++) {
    const { deck, cards } = surveyBoard(head.slice(0, count));
    if (cards >= 4 * deck.ranks.length) return count;
  }
  return 0;
}

function readings(lines: readonly Line[], name?: DeckName): BoardReadings {
  const deck = name ? DECKS[name] : surveyBoard(lines).deck;
  return { deck: deck.name, boards: readBoard(deck, lines).map((table) => writeBoard(deck, table)) };
}

export const FREECELL_POSTS: PostReader = {
  moveShape: MOVE_PATTERN,
  // "2c" is both a card and a move, so the more common reading decides.
  isBoard: (lines, moveCount) => surveyBoard(lines).cards > moveCount && wordedMoves(lines).length === 0,
  boardLength,
  readBoard: readings,
  wordedMoves,
  playLoosely: tryReading,
};
