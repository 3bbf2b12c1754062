import type { Setup } from '../../table/game.ts';
import type { Move, Table } from '../../table/stacks.ts';
import { checkwin } from '../main.ts';
import { STOCK, WASTE } from './stock-rules.ts';

const HOME = 10;
const BACK_FROM_HOME = 15;

function isHome(stack: number): boolean {
  return stack > WASTE && stack < STOCK;
}

function standardScore({ draw }: Setup, moves: readonly Move[]): number {
  let score = 0;
  let recycles = 0;
  // Near 0 a card comes back for less than it earned. It owes the rest, or the round trip would pay.
  let owed = 0;
  for (const { from, to } of moves) {
    if (to === STOCK) {
      recycles += 1;
      if (draw === 1) score -= 100;
      else if (recycles >= 3) score -= 20;
    } else if (isHome(to)) {
      const repaid = Math.min(owed, HOME);
      owed -= repaid;
      score += HOME - repaid;
    } else if (isHome(from)) {
      owed += Math.max(0, HOME - score);
      score -= BACK_FROM_HOME;
    } else if (from === WASTE || from === to) {
      score += 5;
    }
    score = Math.max(0, score);
  }
  return score;
}

export function klondikeScore(setup: Setup, table: Table, moves: readonly Move[], seconds: number): number {
  if (setup.scoring === 'vegas') {
    return table.ptrs.reduce((sum, count, stack) => sum + (isHome(stack) ? 5 * count : 0), -52);
  }
  const score = standardScore(setup, moves);
  if (!setup.timed) return score;
  const bonus = checkwin(table) && seconds > 30 ? Math.floor(700_000 / seconds) : 0;
  return Math.max(0, score - 2 * Math.floor(seconds / 10)) + bonus;
}
