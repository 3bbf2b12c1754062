// A request's board and moves, as people post them.

import { parseChoice, parseSwitch } from '../../input/choice.ts';
import { InputError } from '../../input/error.ts';
import { DECK_NAMES } from '../../table/decks.ts';
import { say } from '../../words/phrase.ts';
import { KINDS } from '../play/games.ts';
import { openSession } from '../play/session.ts';
import { readGame, readOption, readSetup } from '../play/setup.ts';
import { type Post, readPost } from './post.ts';
import { type Posted, playPosted } from './posted-moves.ts';
import { linesOf, type RequestText } from './request.ts';

function withOwnBoard(request: RequestText): RequestText {
  const { board } = request;
  if (!board) return request;
  readOption(request.deal, () => {
    throw new InputError(say('dealAndBoard'));
  });
  const named = readOption(request.deck, (text) => parseChoice('deck', DECK_NAMES, text));
  const { deck, boards } = KINDS[readGame(request)].posts.readBoard(board, named);
  if (boards.length > 1) throw new InputError(say('chooseReading', say('twoReadings')));
  return { deck: linesOf(deck), ...request, board: linesOf(boards[0]) };
}

/** What the caller names stands above what the post does. */
function withPostedGame(request: RequestText, { game, deal, board }: Post): RequestText {
  if (request.deal || request.board || !(deal || board)) return request;
  return { game: linesOf(game), ...request, ...(board ? { board } : { deal: linesOf(String(deal)) }) };
}

export function openPosted(request: RequestText, isPasted = false): Posted {
  const automoves = readOption(request.automoves, (text) => parseSwitch('automoves', text));
  const post = readPost(request.moves ?? []);
  const session = openSession(readSetup(withOwnBoard(withPostedGame(request, post))));
  return playPosted(session, post.moves, { automoves, isPasted });
}
