import { describeMove, stackName } from '../session/describe.ts';
import { movesMade, play, type Session, stepStart, tableAt, whyClosed } from '../session/session.ts';
import type { Solution, Verdict } from '../solver/verdict.ts';
import { isWon, stockOf } from '../table/game.ts';
import { allCards, cardAt, copyTable, type Move, sourceOf, type Table } from '../table/stacks.ts';
import { type Phrase, say } from '../words/phrase.ts';
import { openLost } from './endings.ts';
import { jumpTo } from './history.ts';
import { countAttempt, endMove } from './play.ts';
import { ask } from './questions.ts';
import { type Shell, tell } from './state.ts';

const DEMONSTRATION_MILLISECONDS = 300;
const POSITIONS_REMEMBERED = 500;

function keyOf(table: Table): string {
  return allCards(table).join('/');
}

/** Hints stay on one line for as long as the player does. Fresh searches could lead in circles. */
function remember(shell: Shell, { verdict, moves }: Solution): void {
  const { game, table: start } = shell.sitting.session;
  const table = copyTable(start);
  const isSure = verdict === 'won';
  for (const move of moves) {
    const key = keyOf(table);
    if (isSure || !shell.advice.get(key)?.isSure) shell.advice.set(key, { move, isSure });
    game.apply(table, move);
  }
}

function adviceNow({ advice, sitting }: Shell): { move: Move; isSure: boolean } | undefined {
  return advice.get(keyOf(sitting.session.table));
}

function search(shell: Shell, answer: (verdict: Verdict) => void): void {
  const { game, table } = shell.sitting.session;
  if (adviceNow(shell)?.isSure) {
    answer('won');
    return;
  }
  ask(shell, { setup: game.setup, table, shorten: true }, (solution) => {
    remember(shell, solution);
    answer(solution.verdict);
  });
}

/** An answer may come late, and must not take the place of what the player has opened since. */
function reportHopeless(shell: Shell): void {
  if (shell.panel) tell(shell, say('cannotBeWon'));
  else openLost(shell, say('hopeless'));
}

/** Searches for the player, and says so where the game is over or hopeless. */
function think(shell: Shell, answer: (verdict: Verdict) => void): void {
  const { game, table } = shell.sitting.session;
  if (isWon(game, table)) {
    shell.demonstration = null;
    tell(shell, say('youWon'));
    return;
  }
  shell.note = say('thinking');
  search(shell, (verdict) => {
    shell.note = null;
    shell.demonstration = null;
    if (verdict === 'lost') reportHopeless(shell);
    else answer(verdict);
  });
}

/** Says what to do without giving a face-down card away. */
function describeHint({ sitting }: Shell, move: Move): Phrase {
  const { game, table } = sitting.session;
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

export function hint(shell: Shell): void {
  const show = (): void => {
    const { session } = shell.sitting;
    const advice = adviceNow(shell);
    const isSure = advice?.isSure ?? false;
    const move = advice?.isSure ? advice.move : freshMove(session, advice?.move);
    session.source = null;
    shell.hint = move;
    tell(shell, say(isSure ? 'sureHint' : 'unsureHint', describeHint(shell, move)));
  };
  if (adviceNow(shell)) show();
  else think(shell, show);
}

export function canBeWon(shell: Shell): void {
  think(shell, (verdict) => tell(shell, say(verdict === 'won' ? 'winnable' : 'notKnown')));
}

export function warnIfLost(shell: Shell): void {
  if (!shell.options.warnWhenLost || shell.hasWarned) return;
  search(shell, (verdict) => {
    if (verdict !== 'lost') return;
    shell.hasWarned = true;
    reportHopeless(shell);
  });
}

/** All that follows a lost position is lost, so halving finds the last one that is not. */
export function backToWinnable(shell: Shell): void {
  const { session } = shell.sitting;
  const narrow = (won: number, notWon: number, isProved: boolean): void => {
    if (won === session.position) tell(shell, say('winnable'));
    else if (notWon === 0) tell(shell, say(isProved ? 'neverWinnable' : 'noneKnown'));
    else if (notWon - won === 1) {
      jumpTo(shell, stepStart(session, won));
      tell(shell, say(isProved ? 'wentBack' : 'wentBackUnsure', session.position));
    } else {
      const middle = notWon > session.position ? session.position : (won + notWon) >> 1;
      ask(shell, { setup: session.game.setup, table: tableAt(session, middle) }, ({ verdict }) => {
        if (verdict === 'won') narrow(middle, notWon, isProved);
        else narrow(won, middle, verdict === 'lost');
      });
    }
  };
  shell.note = say('thinking');
  narrow(-1, session.position + 1, false);
}

export function showMe(shell: Shell): void {
  const step = (): void => {
    const { session } = shell.sitting;
    const advice = adviceNow(shell);
    shell.demonstration = null;
    if (!advice || whyClosed(session)) return;
    countAttempt(shell, 'helped');
    play(session, advice.move);
    endMove(shell, session.position);
    if (!whyClosed(session)) goOn();
  };
  const goOn = (): void => {
    shell.note = say('showing');
    shell.demonstration = step;
    shell.due = shell.host.now() + DEMONSTRATION_MILLISECONDS;
  };
  // The wait for the solver is part of it, so that a key stops that too.
  shell.demonstration = () => {
    shell.due = shell.host.now() + DEMONSTRATION_MILLISECONDS;
  };
  think(shell, (verdict) => {
    if (verdict === 'won') goOn();
    else tell(shell, say('notKnown'));
  });
}
