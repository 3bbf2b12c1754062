import type { Verdict } from '../../src/solver/verdict.ts';
import { rankOf } from '../../src/table/cards.ts';
import type { Game } from '../../src/table/game.ts';
import { cardsOf, copyTable, type Move, type Table } from '../../src/table/stacks.ts';

/** The whole position as text. Stacks of one role are sorted, since the rules treat them alike. */
function keyOf(game: Game, table: Table): string {
  const textOf = (stack: number): string => String.fromCharCode(...cardsOf(table, stack));
  return Object.values(game.stacksOf)
    .map((stacks) => stacks.map(textOf).sort().join('|'))
    .join('/')
    .concat(String(table.recycles));
}

/** One for each card that is not home, and two more if it lies above a lower card in a column. */
function disorder({ stacksOf }: Game, { stacks, ptrs }: Table): number {
  let sum = 52;
  for (const stack of stacksOf.foundation) sum -= ptrs[stack];
  for (const stack of stacksOf.column) {
    let lowest = 13;
    for (let index = 1; index <= ptrs[stack]; index++) {
      const rank = rankOf(Math.abs(stacks[stack][index]));
      if (rank > lowest) sum += 2;
      else lowest = rank;
    }
  }
  return sum;
}

/**
 * Tries every legal move of every position, with no pruning, and gives up after `limit` positions.
 * The tidiest go first, which finds a win sooner and leaves none out.
 */
export function plainVerdict(game: Game, start: Table, limit: number, mayTakeBack = true): Verdict {
  const { foundation } = game.stacksOf;
  const seen = new Set<string>();
  const waiting: { before: Table; move?: Move }[][] = [[{ before: start }]];
  while (seen.size < limit) {
    const next = waiting.find((entries) => entries?.length > 0)?.pop();
    if (!next) return 'lost';
    const table = copyTable(next.before);
    if (next.move) game.apply(table, next.move);
    if (game.isWon(table)) return 'won';
    const key = keyOf(game, table);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const move of [...game.legalMoves(table)]) {
      if (!mayTakeBack && foundation.includes(move.from)) continue;
      game.apply(table, move);
      const order = disorder(game, table);
      game.takeBack(table, move);
      waiting[order] ??= [];
      waiting[order].push({ before: table, move });
    }
  }
  return 'unknown';
}

export const homeOn = ({ stacksOf }: Game, { ptrs }: Table): number =>
  stacksOf.foundation.reduce((sum, stack) => sum + ptrs[stack], 0);

/** The most cards that any legal moves bring home, or null if there are more than `limit` positions. */
export function plainBest(game: Game, start: Table, limit: number): number | null {
  const tables = new Map([[keyOf(game, start), start]]);
  for (const table of tables.values()) {
    if (tables.size > limit) return null;
    for (const move of game.legalMoves(table)) {
      const next = copyTable(table);
      game.apply(next, move);
      if (!tables.has(keyOf(game, next))) tables.set(keyOf(game, next), next);
    }
  }
  return Math.max(...[...tables.values()].map((table) => homeOn(game, table)));
}
