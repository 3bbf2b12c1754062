import { describeMove, stackName } from '../../session/play/describe.ts';
import { movesMade, play, type Session, stepStart, tableAt, whyClosed } from '../../session/play/session.ts';
import type { Solution, Unseen } from '../../solver/verdict.ts';
import { stockOf } from '../../table/game.ts';
import { cardAt, copyTable, type Move, sourceOf } from '../../table/stacks.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { sessionOf } from '../model/read.ts';
import type { Advice, Demonstration, Shell } from '../model/state.ts';
import { ask, tell } from './effects.ts';
import { jumpTo } from './history.ts';
import { countAttempt, keepUndoneMoves } from './keeping.ts';
import { endMove } from './moves.ts';
import {
  adviceNow,
  guessNow,
  isAtEndOfBest,
  keyOf,
  reportHopeless,
  search,
  searchUnseen,
  unseenCards,
} from './search.ts';

const DEMONSTRATION_MILLISECONDS = 300;
const POSITIONS_REMEMBERED = 500;
const HINT_WORDS = {
  win: 'sureHint',
  best: 'bestHint',
  promising: 'unsureHint',
  guess: 'guessHint',
} as const;

/** Searches for the player, and says so where the game is over or hopeless. */
function think(
  shell: Shell,
  answer: (solution: Solution) => void,
  wishes = { isQuick: false, best: false },
): void {
  const { game, table } = sessionOf(shell);
  if (game.isWon(table)) {
    shell.game.demonstration = undefined;
    tell(shell, say('youWon'));
    return;
  }
  shell.position.note = say('thinking');
  search(
    shell,
    (solution) => {
      shell.position.note = undefined;
      shell.game.demonstration = undefined;
      const hasLine = wishes.best && adviceNow(shell)?.kind === 'best';
      if (solution.verdict === 'lost' && !hasLine) reportHopeless(shell);
      else answer(solution);
    },
    wishes,
  );
}

/** Says what to do without giving a face-down card away. */
function describeHint({ game, table }: Session, move: Move): Phrase {
  if (stockOf(game, move)) return say('hintDraw');
  if (move.from === move.to) return say('hintTurn', stackName(game, move.from));
  return describeMove(game, { move, card: cardAt(table, sourceOf(table, move)) });
}

/** Without a winning line to follow, prefers a move to a position that the game has not been in lately. */
function freshMove(session: Session, favourite: Move | undefined): Move {
  const { game, table } = session;
  const past = copyTable(table);
  const seen = new Set<string>();
  for (const { move } of movesMade(session).slice(-POSITIONS_REMEMBERED).reverse()) {
    game.takeBack(past, move);
    seen.add(keyOf(past));
  }
  const moves = [...(favourite ? [favourite] : []), ...game.legalMoves(table)];
  const isFresh = (move: Move): boolean => {
    const next = copyTable(table);
    game.apply(next, move);
    return !seen.has(keyOf(next));
  };
  return moves.find(isFresh) ?? moves[0];
}

function showHint(shell: Shell, advice: Advice | undefined): void {
  const session = sessionOf(shell);
  const isFirm = advice !== undefined && advice.kind !== 'promising';
  const move = isFirm ? advice.move : freshMove(session, advice?.move);
  // The answer may come while a card is in the hand.
  if (!shell.position.drag) session.source = null;
  shell.position.hint = move;
  const words = advice?.isLost ? 'lostHint' : HINT_WORDS[advice?.kind ?? 'promising'];
  tell(shell, say(words, describeHint(session, move), advice?.home ?? 0));
}

function fairHint(shell: Shell, unseen: Unseen): void {
  const show = (): void => {
    const advice = guessNow(shell);
    if (advice) showHint(shell, advice);
    else tell(shell, say('noGuess'));
  };
  shell.position.note = say('thinking');
  if (guessNow(shell)) show();
  else searchUnseen(shell, unseen, show);
}

export function hint(shell: Shell): void {
  const unseen = shell.app.options.noPeeking && unseenCards(shell);
  const show = (): void => {
    const advice = adviceNow(shell);
    const hasLine = advice !== undefined && advice.kind !== 'promising';
    if (hasLine || !isAtEndOfBest(shell)) {
      showHint(shell, advice);
      return;
    }
    // A player who asks again gets the next best move.
    shell.game.bestEnd = undefined;
    tell(shell, say('bestShown'));
  };
  if (unseen) fairHint(shell, unseen);
  else if (adviceNow(shell)) show();
  else think(shell, show, { isQuick: true, best: true });
}

function whyNotKnown({ hasOtherRules }: Solution): Phrase {
  return say(hasOtherRules ? 'otherRules' : 'notKnown');
}

export function canBeWon(shell: Shell): void {
  think(shell, (solution) =>
    tell(shell, solution.verdict === 'won' ? say('winnable') : whyNotKnown(solution)),
  );
}

/** All that follows a lost position is lost, so halving finds the last one that is not. */
export function backToWinnable(shell: Shell): void {
  const session = sessionOf(shell);
  const narrow = (won: number, notWon: number, isProved: boolean): void => {
    if (won === session.position) {
      tell(shell, say('winnable'));
    } else if (notWon === 0) {
      tell(shell, say(isProved ? 'neverWinnable' : 'noneKnown'));
    } else if (notWon - won === 1) {
      jumpTo(shell, stepStart(session, won));
      tell(shell, say(isProved ? 'wentBack' : 'wentBackUnsure', session.position));
    } else {
      const middle = notWon > session.position ? session.position : (won + notWon) >> 1;
      ask(shell, 'advice', { setup: session.game.setup, table: tableAt(session, middle) }, ({ verdict }) => {
        if (verdict === 'won') narrow(middle, notWon, isProved);
        else narrow(won, middle, verdict === 'lost');
      });
    }
  };
  shell.position.note = say('thinking');
  narrow(-1, session.position + 1, false);
}

export function showMe(shell: Shell): void {
  const { app, game, host } = shell;
  const session = sessionOf(shell);
  const demonstration: Demonstration = { step: wait, hasUncounted: false };

  function wait(): void {
    app.due = host.now() + DEMONSTRATION_MILLISECONDS;
  }

  function goOn(): void {
    const advice = adviceNow(shell);
    if (!advice || advice.kind === 'promising') {
      tell(shell, say('bestShown'));
      return;
    }
    const usual = say(demonstration.hasUncounted ? 'showingUncounted' : 'showing');
    shell.position.note = advice.home ? say('showingBest', advice.home) : usual;
    demonstration.step = playNext;
    game.demonstration = demonstration;
    wait();
  }

  function playNext(): void {
    const advice = adviceNow(shell);
    game.demonstration = undefined;
    if (!advice || whyClosed(session)) return;
    if (countAttempt(shell, 'helped')) {
      demonstration.hasUncounted = true;
      host.announce(say('showingUncounted'));
    }
    keepUndoneMoves(shell, true);
    play(session, advice.move);
    endMove(shell, session.position - 1);
    if (!whyClosed(session)) goOn();
  }

  // The wait for the solver is part of it, so that a key stops that too.
  game.demonstration = demonstration;
  const begin = (solution: Solution): void => {
    if (solution.verdict === 'won' || adviceNow(shell)?.kind === 'best') goOn();
    else tell(shell, whyNotKnown(solution));
  };
  think(shell, begin, { isQuick: false, best: true });
}
