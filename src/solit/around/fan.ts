import type { Cell } from '../../pc/screen.ts';
import { covers, type Layout } from '../../table/layout.ts';
import { cardAt, cardsOf, type Place, type Table } from '../../table/stacks.ts';

function hidesCards({ stacks, ptrs }: Table, stack: number): boolean {
  return stack <= 7 && ptrs[stack] > 1 && stacks[stack][1] < 0;
}

function fannedPlaces(table: Table): Place[] {
  return [1, 2, 3, 4, 5, 6, 7]
    .filter((stack) => hidesCards(table, stack))
    .flatMap((stack) => cardsOf(table, stack).map((_, below) => ({ stack, index: below + 1 })));
}

/** The same layout, with a row on the screen for each face-down card of a column. */
export function fanned(plain: Layout): Layout {
  function cellOf(table: Table, place: Place): Cell {
    if (!hidesCards(table, place.stack)) return plain.cellOf(table, place);
    const { row, column } = plain.cellOf(table, { stack: place.stack, index: 1 });
    return { row: row + place.index - 1, column };
  }

  return {
    ...plain,
    cellOf,
    // A fanned column is longer than the plain one, so it covers it both for the eye and for a click.
    draw(screen, table, shown) {
      plain.draw(screen, table, shown);
      for (const place of fannedPlaces(table)) {
        if (shown !== undefined && place.stack > shown) return;
        plain.drawCard(screen, cardAt(table, place), cellOf(table, place));
      }
    },
    hit: (table, cell) =>
      fannedPlaces(table).findLast((place) => covers(plain.card, cellOf(table, place), cell)) ??
      plain.hit(table, cell),
  };
}
