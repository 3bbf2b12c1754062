import { type Ruling, refuse } from '../table/game.ts';
import type { Move, Table } from '../table/stacks.ts';
import { say } from '../words/phrase.ts';
import { checkMove, impliedCount, type Rules } from './rules.ts';
import { FOUNDATIONS, isColumn, isFoundation } from './stacks.ts';

/** The letter of each stack. Standard notation never takes from a foundation; w to z are ours. */
export const LETTERS = '12345678abcdwxyz';

export const MOVE_PATTERN = /^([1-8a-dw-z])([1-8a-dh])(?:v([1-9a-f]))?$/;

export function writeMove({ ptrs }: Table, { from, to, count }: Move): string {
  const needsCount = count > 1 && isColumn(to) && ptrs[to] === 0;
  return (
    LETTERS[from - 1] +
    (isFoundation(to) ? 'h' : LETTERS[to - 1]) +
    (needsCount ? `v${count.toString(16)}` : '')
  );
}

export function readMove(rules: Rules, table: Table, text: string): Ruling {
  const parts = MOVE_PATTERN.exec(text);
  if (!parts) return refuse(say('notAMove', '3a, ah, 26v4'));
  const from = LETTERS.indexOf(parts[1]) + 1;
  const to = parts[2] === 'h' ? FOUNDATIONS[0] : LETTERS.indexOf(parts[2]) + 1;
  if (table.ptrs[from] === 0) return refuse(say('nothingThere'));
  const count = parts[3] ? Number.parseInt(parts[3], 16) : impliedCount(rules.deck, table, from, to);
  if (count > table.ptrs[from]) return refuse(say('tooFewCards', count));
  return checkMove(rules, table, { from, to, count });
}
