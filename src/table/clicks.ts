import type { Cell } from '../pc/screen.ts';
import { type Game, stockOf } from './game.ts';
import { type Move, type Place, sourceOf, type Table, topPlace } from './stacks.ts';

/** A click on the table and the state that it met, for the listing to repeat. */
export interface TableClick {
  /** Null where the cell means nothing to the listing: a key, a finger or a fanned table. */
  readonly cell: Cell | null;
  readonly place: Place | null;
  readonly position: number;
  readonly source: Place | null;
}

/** A cell of the one row that a card always shows. */
export function cellToClick(game: Game, table: Table, place: Place): Cell {
  const { row, column } = game.cellOf(table, place);
  return { row, column: column + 3 };
}

/** What a player clicks to make a move, starting with nothing marked: one place, or a source and a receiver. */
export function placesToClick(game: Game, table: Table, move: Move): Place[] {
  const stock = stockOf(game, move);
  if (stock) return [topPlace(table, stock)];
  return move.from === move.to ? [sourceOf(table, move)] : [sourceOf(table, move), topPlace(table, move.to)];
}

export function clicksFor(game: Game, table: Table, move: Move): Cell[] {
  return placesToClick(game, table, move).map((place) => cellToClick(game, table, place));
}
