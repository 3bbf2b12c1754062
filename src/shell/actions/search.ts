import { movesMade, tableAt } from '../../session/play/session.ts';
import { hintBudget, type Solution, type Unseen } from '../../solver/verdict.ts';
import { allCards, copyTable, type Move, type Table } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';
import { sessionOf } from '../model/read.ts';
import type { Advice, Shell } from '../model/state.ts';
import { ask, showUnasked, tell } from './effects.ts';

/** Guesses have keys of their own, so that advice which has peeked is never given as one. */
const GUESS = '?';

export function keyOf(table: Table): string {
  return `${allCards(table).join('/')} ${table.recycles}`;
}

/** Hints stay on one line for as long as the player does. Fresh searches could lead in circles. */
function remember(shell: Shell, moves: readonly Move[], line: Omit<Advice, 'move'>): void {
  const { advice } = shell.game;
  const { game, table: start } = sessionOf(shell);
  const table = copyTable(start);
  for (const move of moves) {
    const key = (line.kind === 'guess' ? GUESS : '') + keyOf(table);
    if (line.kind === 'win' || advice.get(key)?.kind !== 'win') advice.set(key, { ...line, move });
    game.apply(table, move);
  }
  if (line.kind === 'best') shell.game.bestEnd = keyOf(table);
}

function rememberSolution(shell: Shell, { verdict, moves, best }: Solution): void {
  const { game, table } = sessionOf(shell);
  const homeNow = game.stacksOf.foundation.reduce((sum, stack) => sum + table.ptrs[stack], 0);
  if (best && best.home > homeNow)
    remember(shell, best.moves, { kind: 'best', home: best.home, isLost: verdict === 'lost' });
  else if (verdict === 'won') remember(shell, moves, { kind: 'win' });
  // Without a search for the best line, this one would stand in its way.
  else if (best && !adviceNow(shell)) remember(shell, moves, { kind: 'promising' });
}

export function adviceNow(shell: Shell): Advice | undefined {
  return shell.game.advice.get(keyOf(sessionOf(shell).table));
}

export function guessNow(shell: Shell): Advice | undefined {
  return shell.game.advice.get(GUESS + keyOf(sessionOf(shell).table));
}

export function search(
  shell: Shell,
  answer: (solution: Solution) => void,
  { isQuick = false, best = false } = {},
): void {
  const { game, table } = sessionOf(shell);
  if (adviceNow(shell)?.kind === 'win') {
    answer({ verdict: 'won', moves: [], positions: 0 });
    return;
  }
  const budget = isQuick ? hintBudget(game.setup) : undefined;
  ask(shell, 'advice', { setup: game.setup, table, budget, best, shorten: true }, (solution) => {
    rememberSolution(shell, solution);
    answer(solution);
  });
}

/** Null once the player has seen every card. The stock has been seen if the waste has gone back. */
export function unseenCards(shell: Shell): Unseen | null {
  const session = sessionOf(shell);
  const { game, table } = session;
  const [stock] = game.stacksOf.stock;
  if (stock && table.ptrs[stock] > 0 && !movesMade(session).some(({ move }) => move.to === stock)) {
    return 'columnsAndStock';
  }
  return game.stacksOf.column.some((stack) => table.ptrs[stack] > 0 && table.stacks[stack][1] < 0)
    ? 'columns'
    : null;
}

export function searchUnseen(shell: Shell, unseen: Unseen, done: () => void): void {
  const { game, table } = sessionOf(shell);
  ask(shell, 'advice', { setup: game.setup, table, unseen }, ({ moves }) => {
    remember(shell, moves, { kind: 'guess' });
    done();
  });
}

export function isAtEndOfBest(shell: Shell): boolean {
  return shell.game.bestEnd === keyOf(sessionOf(shell).table);
}

/** There is a winnable position to go back to if the deal is one. */
export function reportHopeless(shell: Shell): void {
  const session = sessionOf(shell);
  const { setup } = session.game;
  const reason = say(isAtEndOfBest(shell) ? 'bestEnded' : 'hopeless');
  const report = (solution?: Solution): void => {
    shell.position.note = undefined;
    // An answer may come late, and must not take the place of what the player has opened since.
    if (shell.game.panel) tell(shell, say('cannotBeWon'));
    else showUnasked(shell, { kind: 'lost', reason, wasNeverWinnable: solution?.verdict !== 'won' });
  };
  shell.position.note = say('thinking');
  if (session.position === 0) report();
  else ask(shell, 'advice', { setup, table: tableAt(session, 0) }, report);
}

/** The warning stands in the status line, where it takes no key from the game. */
export function warnIfLost(shell: Shell): void {
  if (shell.game.lostFrom !== undefined) return;
  search(
    shell,
    ({ verdict }) => {
      if (verdict !== 'lost') return;
      shell.game.lostFrom = sessionOf(shell).position;
      shell.host.announce(say('cannotBeWon'));
    },
    { isQuick: true },
  );
}
