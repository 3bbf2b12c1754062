// The table for an upright phone: 40 columns, small cards, and a row for every card of a column.
import { FONT_9X16 } from '../pc/font.ts';
import { BLACK, BLUE, DARK_GREY, FELT, GREY, LIGHT_BLUE, LIGHT_GREEN, WHITE } from '../pc/palette.ts';
import { type Cell, cls, color, printAt, type TextScreen } from '../pc/screen.ts';
import { PLACE, rankOf, suitOf } from './cards.ts';
import { celebrate } from './celebrate.ts';
import { cardSign, type Deck } from './decks.ts';
import type { Game } from './game.ts';
import { covers, type Layout } from './layout.ts';
import type { Place, Table } from './stacks.ts';

/** A column of 19 cards ends on row 28, above the two rows of the status line. */
const MODE = { columns: 40, rows: 31, font: FONT_9X16 };
const CARD = { columns: 4, rows: 4 };
const TOP_ROW = 3;
const COLUMN_ROW = 8;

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

export interface TallPlan {
  /** The left column of each stack. */
  readonly lefts: readonly number[];
  /** How many cards of a stack in the top row show, side by side. */
  spread(stack: number): number;
  /** What an empty place shows. */
  sign(stack: number): string;
}

export function tallLayout(game: Game, { lefts, spread, sign }: TallPlan): Layout {
  const isColumn = (stack: number): boolean => game.stacksOf.column.includes(stack);
  const deepestShown = ({ ptrs }: Table, stack: number): number =>
    Math.min(ptrs[stack], isColumn(stack) ? 1 : Math.max(1, ptrs[stack] - spread(stack) + 1));

  function cellOf(table: Table, { stack, index }: Place): Cell {
    const above = Math.max(0, index - deepestShown(table, stack));
    if (isColumn(stack)) return { row: COLUMN_ROW + above, column: lefts[stack] };
    return { row: TOP_ROW, column: lefts[stack] + 3 * above };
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

  const drawCard = (screen: TextScreen, card: number, corner: Cell): void =>
    drawSmallCard(screen, game.deck, card, corner);
  return {
    mode: MODE,
    card: CARD,
    cellOf,
    drawCard,
    draw(screen, table, shown) {
      color(screen, WHITE, FELT);
      cls(screen);
      for (const place of places(table, shown)) {
        const corner = cellOf(table, place);
        const card = place.index === 0 ? PLACE : table.stacks[place.stack][place.index];
        // So narrow a card has no room for its top line. Every other one is shaded, or a column would be one strip.
        drawSmallCard(
          screen,
          game.deck,
          card,
          corner,
          (table.ptrs[place.stack] - place.index) % 2 === 1 ? GREY : WHITE,
        );
        if (place.index === 0) printAt(screen, corner.row + 1, corner.column + 1, sign(place.stack));
      }
      if (game.isWon(table)) celebrate(screen, 15);
    },
    hit(table, cell) {
      const place = places(table).findLast((each) => covers(CARD, cellOf(table, each), cell));
      return place && (isColumn(place.stack) || place.index === table.ptrs[place.stack]) ? place : null;
    },
  };
}
