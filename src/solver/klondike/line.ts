// Writes the steps of the search out as the game's own moves.
import { rankOf } from '../../table/cards.ts';
import type { Game } from '../../table/game.ts';
import { cardsOf, copyTable, type Move, type Table, topCard } from '../../table/stacks.ts';
import { holderOf, kindOf } from './position.ts';

/** A card goes to its foundation, or else to a column. */
export interface Step {
  readonly card: number;
  readonly goesHome: boolean;
}

export function writeLine(game: Game, start: Table, steps: readonly Step[]): Move[] {
  const { column: columns, foundation: foundations } = game.stacksOf;
  const [[stock], [waste]] = [game.stacksOf.stock, game.stacksOf.waste];
  const table = copyTable(start);
  const moves: Move[] = [];

  function make(from: number, to: number, count: number): void {
    const move = { from, to, count };
    moves.push(move);
    game.apply(table, move);
    turnUp(from);
  }

  function turnUp(stack: number): void {
    if (columns.includes(stack) && topCard(table, stack) < 0) make(stack, stack, 1);
  }

  function columnFor(card: number): number {
    return columns.filter((column) => kindOf(topCard(table, column)) === holderOf(card))[0];
  }

  function foundationFor(card: number): number {
    return foundations.filter((stack) => topCard(table, stack) === (rankOf(card) === 1 ? 0 : card - 1))[0];
  }

  columns.forEach(turnUp);
  for (const { card, goesHome } of steps) {
    const from = [...columns, ...foundations].find((stack) => cardsOf(table, stack).includes(card)) ?? waste;
    while (from === waste && topCard(table, waste) !== card) {
      if (table.ptrs[stock] > 0) make(stock, waste, 1);
      else make(waste, stock, table.ptrs[waste]);
    }
    const cards = cardsOf(table, from);
    const [, ...run] = cards.slice(cards.indexOf(card));
    if (goesHome && run.length > 0) make(from, columnFor(run[0]), run.length);
    if (goesHome) make(from, foundationFor(card), 1);
    else make(from, columnFor(card), run.length + 1);
  }
  return moves;
}
