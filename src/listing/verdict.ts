import { differingCells } from '../pc/compare.ts';
import { type Cell, COLUMNS, type VideoMemory } from '../pc/screen.ts';

/** What one side shows after a click. */
export interface Side {
  readonly screen: VideoMemory;
  readonly cards: readonly (readonly number[])[];
}

export interface Agreement {
  readonly compared: number;
  readonly cells: readonly Cell[];
  /** The numbers of the stacks whose cards or count differ. */
  readonly stacks: readonly number[];
}

/** The first and last rows are each side's own bars. All between is the table. */
export function compareSides(listing: Side, port: Side): Agreement {
  const { rows } = port.screen;
  return {
    compared: (rows - 2) * COLUMNS,
    cells: differingCells(listing.screen, port.screen, 2, rows - 1),
    stacks: port.cards.flatMap((cards, index) =>
      String(cards) === String(listing.cards[index]) ? [] : index + 1,
    ),
  };
}
