import { compareSides, type Side } from '../../src/listing/verdict.ts';
import { openGame } from '../../src/node/solitaire.ts';
import { describeCell, listCells } from '../../src/pc/compare.ts';
import type { Cell } from '../../src/pc/screen.ts';
import { type Case, clicksText } from './cases.ts';

/** The port as the browser runs it. `side` is what it shows after the clicks so far. */
export function startPort({ deal, lines }: Case): {
  click(cell: Cell): void;
  side(): Side;
  isWon(): boolean;
} {
  const game = openGame({ deal, lines });
  return {
    click({ row, column }) {
      // After a win the listing deals at the next click, and the port asks first.
      const wasWon = game.status === 'won';
      game.click(row, column);
      if (wasWon) game.press('Enter');
      else if (game.status === 'lost' && !game.source) game.press('Escape');
    },
    side: () => ({ screen: { rows: lines, bytes: game.bytes() }, cards: game.json().stacks }),
    isWon: () => game.status === 'won',
  };
}

/** What differs between the two sides, or null if nothing does. */
export function differenceOf(listing: Side, port: Side): string | null {
  const { cells, stacks } = compareSides(listing, port);
  const detail = (cell: Cell): string =>
    `listing ${describeCell(listing.screen, cell)}, port ${describeCell(port.screen, cell)}`;
  const parts = [
    ...stacks.map(
      (ist) => `stack ${ist}: listing [${listing.cards[ist - 1]}], port [${port.cards[ist - 1]}]`,
    ),
    ...(cells.length > 0 ? [listCells(cells, detail)] : []),
  ];
  return parts.length > 0 ? parts.join('\n') : null;
}

export function failureReport({ deal, lines, clicks }: Case, difference: string): string {
  const options = `--deal ${deal} --lines ${lines} --clicks "${clicksText(clicks)}"`;
  return `The listing and the port differ on deal ${deal}, after ${clicks.length} clicks:\n${options}\n${difference}`;
}
