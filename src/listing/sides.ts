import { type Difference, describeCell, differencesBetween, listCells } from '../pc/compare.ts';
import { isSameSize, type Screen } from '../pc/screen.ts';

/** What the listing or the port shows after a click. */
export interface Side {
  readonly screen: Screen;
  /** `stacks`, each as long as its `ptrs` entry: stack 1 first, bottom card first. */
  readonly cards: readonly (readonly number[])[];
}

export interface Agreement {
  /** 0 where the screens differ in size. */
  readonly compared: number;
  readonly cells: readonly Difference[];
  /** The numbers of the stacks whose cards or count differ. */
  readonly stacks: readonly number[];
}

export function differingStacks(one: Side['cards'], other: Side['cards']): number[] {
  const isSame = (cards: readonly number[], above: number): boolean =>
    cards.length === one[above]?.length && cards.every((card, below) => card === one[above][below]);
  return other.flatMap((cards, above) => (isSame(cards, above) ? [] : above + 1));
}

/** The first and last rows are each side's own bars. All between is the table. */
export function compareSides(listing: Side, port: Side): Agreement {
  const { rows, columns } = port.screen;
  const stacks = differingStacks(listing.cards, port.cards);
  if (!isSameSize(listing.screen, port.screen)) return { compared: 0, cells: [], stacks };
  const first = 2;
  const last = rows - 1;
  const cells = differencesBetween(listing.screen, port.screen).filter(
    ({ row }) => row >= first && row <= last,
  );
  return { compared: (last - first + 1) * columns, cells, stacks };
}

/** What differs between the two sides. */
export function differenceOf(listing: Side, port: Side): string {
  const agreement = compareSides(listing, port);
  const detail = (cell: Difference): string =>
    `listing ${describeCell(listing.screen, cell, cell.aspect)}, port ${describeCell(port.screen, cell, cell.aspect)}`;
  const parts = [
    ...agreement.stacks.map(
      (ist) => `stack ${ist}: listing [${listing.cards[ist - 1]}], port [${port.cards[ist - 1]}]`,
    ),
    ...(agreement.compared === 0 ? ['The screens differ in size.'] : []),
  ];
  if (parts.length === 0 && agreement.cells[0]?.aspect === 'palette') parts.push('The palettes differ.');
  // Other cards make other cells, which says nothing more.
  if (agreement.stacks.length === 0 && agreement.cells.length > 0)
    parts.push(listCells(agreement.cells, detail, 5));
  return parts.join('\n');
}
