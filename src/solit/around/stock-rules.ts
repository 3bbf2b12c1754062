// Draw three and a limit on passes, as wrappers of the book's rules.
import { allow, type Game, type Outcome, type Ruling, refuse, type Setup } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';

export const WASTE = 8;
export const STOCK = 13;

/** How often the player may go through the stock. */
export function passLimit({ scoring, draw }: Setup): number {
  return scoring === 'vegas' ? draw : Number.POSITIVE_INFINITY;
}

export function hasPassLeft(setup: Setup, table: Table): boolean {
  return table.recycles + 1 < passLimit(setup);
}

export function withStockRules(book: Game): Game {
  const { setup } = book;
  const limit = passLimit(setup);
  const counted = Number(Number.isFinite(limit));

  function amend<T extends Outcome>(table: Table, outcome: T): T | Ruling {
    if (outcome.kind !== 'move') return outcome;
    const { from, to } = outcome.move;
    if (from === STOCK) return allow(from, to, Math.min(setup.draw, table.ptrs[STOCK]));
    return to === STOCK && !hasPassLeft(setup, table) ? refuse(say('noPassLeft', limit)) : outcome;
  }

  return {
    ...book,
    hasPassLeft: (table) => hasPassLeft(setup, table),
    click: (table, source, place) => amend(table, book.click(table, source, place)),
    readMove: (table, text) => amend(table, book.readMove(table, text)),
    *legalMoves(table) {
      for (const move of book.legalMoves(table)) {
        const ruling = amend(table, { kind: 'move', move });
        if (ruling.kind === 'move') yield ruling.move;
      }
    },
    apply(table, move) {
      book.apply(table, move);
      if (move.to === STOCK) table.recycles += counted;
    },
    takeBack(table, move) {
      book.takeBack(table, move);
      if (move.to === STOCK) table.recycles -= counted;
    },
  };
}
