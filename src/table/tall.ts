// The table for an upright phone: 40 columns, small cards, and a row for every card of a column.
import { FONT_9X16 } from '../pc/font.ts';
import { BLACK, BLUE, DARK_GREY, FELT, GREY, LIGHT_BLUE, LIGHT_GREEN, WHITE } from '../pc/palette.ts';
import { type Cell, cls, color, printAt, type Size, type TextScreen } from '../pc/screen.ts';
import { PLACE, rankOf, suitOf } from './cards.ts';
import { celebrate } from './celebrate.ts';
import { cardSign, type Deck } from './decks.ts';
import type { Game } from './game.ts';
import { covers, type Layout } from './layout.ts';
import type { Place, Table } from './stacks.ts';

const MODE = { columns: 40, rows: 31, font: FONT_9X16 };
const TOP_ROW = 3;
/** The status line has the two rows below it. */
const LAST_ROW = 29;

function drawLines(screen: TextScreen, { row, column }: Cell, lines: readonly string[]): void {
  for (const [down, line] of lines.entries()) printAt(screen, row + down, column, line);
}

function drawSmallCard(screen: TextScreen, deck: Deck, card: number, corner: Cell, paper = WHITE): void {
  const { row, column } = corner;
  const inside = { row: row + 1, column: column + 1 };
  if (card < 0) {
    color(screen, WHITE, BLUE);
    drawLines(screen, corner, ['╔══╗', '║  ║', '║  ║', '╚══╝']);
    color(screen, LIGHT_BLUE, BLUE);
    drawLines(screen, inside, ['♦░', '░♦']);
    return;
  }
  if (card === PLACE) color(screen, LIGHT_GREEN, FELT);
  else color(screen, DARK_GREY, paper);
  drawLines(screen, corner, ['┌──┐', '│  │', '│  │', '└──┘']);
  if (card === PLACE) return;
  const { ink, sign } = deck.suits[suitOf(card)];
  const index = cardSign(deck, card);
  color(screen, ink, paper);
  printAt(screen, row, column + 3 - index.length, index);
  drawLines(screen, inside, [rankOf(card) === 1 ? '  ' : `${sign} `, ` ${sign}`]);
  color(screen, BLACK, paper);
  if (rankOf(card) > deck.ranks.length - 3) drawLines(screen, inside, ['☺']);
}

/** How the cards of a tall table look, and how much room they take. */
export interface TallCards {
  readonly size: Size;
  /** How many columns a card reaches beyond its size, on each side. */
  readonly rim: number;
  /** Whether a covered card shows two rows, where its column has the room. */
  readonly spreadsOut: boolean;
  /** `shown` is how many of its rows the next card leaves in sight. `isOdd` counts from the top card. */
  draw(screen: TextScreen, card: number, corner: Cell, shown?: number, isOdd?: boolean): void;
}

export function plainTallCards(deck: Deck): TallCards {
  return {
    size: { columns: 4, rows: 4 },
    rim: 0,
    spreadsOut: false,
    // So narrow a card has no room for its top line. Every other one is shaded, or a column would be one strip.
    draw: (screen, card, corner, _, isOdd) => drawSmallCard(screen, deck, card, corner, isOdd ? GREY : WHITE),
  };
}

export interface TallPlan {
  /** The left column of each stack. */
  readonly lefts: readonly number[];
  /** How many cards of a stack in the top row show, side by side. */
  spread(stack: number): number;
  /** What an empty place shows. */
  sign(stack: number): string;
}

export function tallLayout(game: Game, { lefts, spread, sign }: TallPlan, cards: TallCards): Layout {
  const { size, rim, spreadsOut } = cards;
  const columnRow = TOP_ROW + size.rows + 1;
  const isColumn = (stack: number): boolean => game.stacksOf.column.includes(stack);
  const deepestShown = ({ ptrs }: Table, stack: number): number =>
    Math.min(ptrs[stack], isColumn(stack) ? 1 : Math.max(1, ptrs[stack] - spread(stack) + 1));

  /** The rows that a column has to spare go to the cards nearest its top. */
  function rowsAbove(height: number, above: number): number {
    const spare = spreadsOut ? Math.max(0, LAST_ROW - columnRow - size.rows - height + 2) : 0;
    return above + Math.max(0, above - Math.max(0, height - 1 - spare));
  }

  function cellOf(table: Table, { stack, index }: Place): Cell {
    const above = Math.max(0, index - deepestShown(table, stack));
    if (isColumn(stack))
      return { row: columnRow + rowsAbove(table.ptrs[stack], above), column: lefts[stack] };
    return { row: TOP_ROW, column: lefts[stack] + (3 + rim) * above };
  }

  function places(table: Table, shown = table.ptrs.length - 1): Place[] {
    const found: Place[] = [];
    for (let stack = 1; stack <= shown; stack++) {
      for (let index = deepestShown(table, stack); index <= table.ptrs[stack]; index++) {
        found.push({ stack, index });
      }
    }
    return found;
  }

  function drawPlace(screen: TextScreen, table: Table, { stack, index }: Place): void {
    const corner = cellOf(table, { stack, index });
    const depth = table.ptrs[stack] - index;
    const shown =
      depth > 0 && isColumn(stack) ? cellOf(table, { stack, index: index + 1 }).row - corner.row : size.rows;
    cards.draw(screen, index === 0 ? PLACE : table.stacks[stack][index], corner, shown, depth % 2 === 1);
    if (index === 0) printAt(screen, corner.row + ((size.rows - 1) >> 1), corner.column + 1, sign(stack));
  }

  return {
    mode: MODE,
    card: size,
    cellOf,
    drawCard: (screen, card, corner) => cards.draw(screen, card, corner),
    draw(screen, table, shown) {
      color(screen, WHITE, FELT);
      cls(screen);
      for (const place of places(table, shown)) drawPlace(screen, table, place);
      if (game.isWon(table)) celebrate(screen, 15);
    },
    hit(table, { row, column }) {
      const withRim = { ...size, columns: size.columns + 2 * rim };
      const place = places(table).findLast((each) =>
        covers(withRim, cellOf(table, each), { row, column: column + rim }),
      );
      return place && (isColumn(place.stack) || place.index === table.ptrs[place.stack]) ? place : null;
    },
  };
}
