import type { Cell } from '../pc/screen.ts';
import { type Game, stockOf } from './game.ts';
import { type Move, type Place, sourceOf, type Table, topPlace } from './stacks.ts';

/** A cell of the one row that a card always shows. */
export function cellToClick(game: Game, table: Table, place: Place): Cell {
  const { row, column } = game.cellOf(table, place);
  return { row, column: column + 3 };
}

/** The clicks by which a player makes a move, starting with nothing marked. */
export function clicksFor(game: Game, table: Table, move: Move): Cell[] {
  const stock = stockOf(game, move);
  const places = [stock ? topPlace(table, stock) : sourceOf(table, move)];
  if (!stock && move.from !== move.to) places.push(topPlace(table, move.to));
  return places.map((place) => cellToClick(game, table, place));
}
