import { describeCell, differingCells, listCells } from '../pc/compare.ts';
import { isSamePalette } from '../pc/palette.ts';
import { type Cell, cellAtOffset, inkOf, isSameSize, paperOf, type Screen } from '../pc/screen.ts';

/** What the listing or the port shows after a click. */
export interface Side {
  readonly screen: Screen;
  /** `stacks`, each as long as its `ptrs` entry: stack 1 first, bottom card first. */
  readonly cards: readonly (readonly number[])[];
}

export interface Agreement {
  /** 0 where the screens differ in size. */
  readonly compared: number;
  readonly cells: readonly Cell[];
  /** The numbers of the stacks whose cards or count differ. */
  readonly stacks: readonly number[];
  readonly isSamePalette: boolean;
}

/** The cells that have the same bytes and still look different. */
function recoloured(listing: Screen, port: Screen): Cell[] {
  const differs = (colour: number): boolean =>
    String(listing.palette[colour]) !== String(port.palette[colour]);
  const cells: Cell[] = [];
  for (let at = 2 * port.columns; at < port.bytes.length - 2 * port.columns; at += 2) {
    const [code, attribute] = port.bytes.subarray(at, at + 2);
    const isSame = listing.bytes[at] === code && listing.bytes[at + 1] === attribute;
    if (isSame && (differs(paperOf(attribute)) || (code !== 32 && differs(inkOf(attribute))))) {
      cells.push(cellAtOffset(port, at));
    }
  }
  return cells;
}

export function differingStacks(one: Side['cards'], other: Side['cards']): number[] {
  const isSame = (cards: readonly number[], above: number): boolean =>
    cards.length === one[above]?.length && cards.every((card, below) => card === one[above][below]);
  return other.flatMap((cards, above) => (isSame(cards, above) ? [] : above + 1));
}

/** The first and last rows are each side's own bars. All between is the table. */
export function compareSides(listing: Side, port: Side): Agreement {
  const { rows, columns, palette } = port.screen;
  const stacks = differingStacks(listing.cards, port.cards);
  const isSame = isSamePalette(palette, listing.screen.palette);
  if (!isSameSize(listing.screen, port.screen)) {
    return { compared: 0, cells: [], stacks, isSamePalette: isSame };
  }
  const cells = [
    ...differingCells(listing.screen, port.screen, 2, rows - 1),
    ...(isSame ? [] : recoloured(listing.screen, port.screen)),
  ];
  return { compared: (rows - 2) * columns, cells, stacks, isSamePalette: isSame };
}

/** What differs between the two sides. */
export function differenceOf(listing: Side, port: Side): string {
  const agreement = compareSides(listing, port);
  const detail = (cell: Cell): string =>
    `listing ${describeCell(listing.screen, cell)}, port ${describeCell(port.screen, cell)}`;
  const parts = [
    ...agreement.stacks.map(
      (ist) => `stack ${ist}: listing [${listing.cards[ist - 1]}], port [${port.cards[ist - 1]}]`,
    ),
    ...(agreement.compared === 0 ? ['The screens differ in size.'] : []),
  ];
  // Other cards make other cells, which says nothing more.
  if (parts.length === 0 && !agreement.isSamePalette) parts.push('The palettes differ.');
  if (agreement.stacks.length === 0 && agreement.cells.length > 0)
    parts.push(listCells(agreement.cells, detail, 5));
  return parts.join('\n');
}
