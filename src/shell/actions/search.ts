import { hintBudget, type Solution } from '../../solver/verdict.ts';
import { allCards, copyTable, type Move, type Table } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { ask, showUnasked, tell } from './effects.ts';

export function keyOf(table: Table): string {
  return `${allCards(table).join('/')} ${table.recycles}`;
}

/** Hints stay on one line for as long as the player does. Fresh searches could lead in circles. */
function remember(shell: Shell, { verdict, moves }: Solution): void {
  const { advice } = shell.game;
  const { game, table: start } = sessionOf(shell);
  const table = copyTable(start);
  const isSure = verdict === 'won';
  for (const move of moves) {
    const key = keyOf(table);
    if (isSure || !advice.get(key)?.isSure) advice.set(key, { move, isSure });
    game.apply(table, move);
  }
}

export function adviceNow(shell: Shell): { move: Move; isSure: boolean } | undefined {
  return shell.game.advice.get(keyOf(sessionOf(shell).table));
}

export function search(shell: Shell, answer: (solution: Solution) => void, isQuick = false): void {
  const { game, table } = sessionOf(shell);
  if (adviceNow(shell)?.isSure) {
    answer({ verdict: 'won', moves: [], positions: 0 });
    return;
  }
  const budget = isQuick ? hintBudget(game.setup) : undefined;
  ask(shell, 'advice', { setup: game.setup, table, budget, shorten: true }, (solution) => {
    remember(shell, solution);
    answer(solution);
  });
}

/** An answer may come late, and must not take the place of what the player has opened since. */
export function reportHopeless(shell: Shell): void {
  if (shell.game.panel) tell(shell, say('cannotBeWon'));
  else showUnasked(shell, { kind: 'lost', reason: say('hopeless') });
}

/** The warning stands in the status line, where it takes no key from the game. */

export function warnIfLost(shell: Shell): void {
  if (!shell.app.options.warnWhenLost || shell.game.lostFrom !== undefined) return;
  search(
    shell,
    ({ verdict }) => {
      if (verdict !== 'lost') return;
      shell.game.lostFrom = sessionOf(shell).position;
      shell.host.announce(say('cannotBeWon'));
    },
    true,
  );
}
