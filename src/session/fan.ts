import type { Cell } from '../pc/screen.ts';
import { covers, drawcard } from '../table/drawcard.ts';
import type { Game } from '../table/game.ts';
import { cardAt, cardsOf, type Place, type Table } from '../table/stacks.ts';

/** The same game, with a row on the screen for each face-down card of a column. */
export function fanned(game: Game): Game {
  const hidesCards = ({ stacks, ptrs }: Table, stack: number): boolean =>
    game.stacksOf.column.includes(stack) && ptrs[stack] > 1 && stacks[stack][1] < 0;

  function cellOf(table: Table, place: Place): Cell {
    if (!hidesCards(table, place.stack)) return game.cellOf(table, place);
    const { row, column } = game.cellOf(table, { stack: place.stack, index: 1 });
    return { row: row + place.index - 1, column };
  }

  const fannedPlaces = (table: Table): Place[] =>
    game.stacksOf.column
      .filter((stack) => hidesCards(table, stack))
      .flatMap((stack) => cardsOf(table, stack).map((_, below) => ({ stack, index: below + 1 })));

  return {
    ...game,
    cellOf,
    // A fanned column is longer than the plain one, so it covers it both for the eye and for a click.
    draw(screen, table, shown) {
      game.draw(screen, table, shown);
      for (const place of fannedPlaces(table)) {
        if (shown !== undefined && place.stack > shown) return;
        const { row, column } = cellOf(table, place);
        drawcard(screen, cardAt(table, place), row, column, game.deck);
      }
    },
    hit: (table, cell) =>
      fannedPlaces(table).findLast((place) => covers(cellOf(table, place), cell, game.setup.lines)) ??
      game.hit(table, cell),
  };
}
