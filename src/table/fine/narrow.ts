// The fine cards of the tall table. Half a cell of white stands on each side, so their three columns have a middle.
import { DARK_GREY, FELT, GREY, LIGHT_GREEN, WHITE } from '../../pc/palette.ts';
import { type Cell, color, printAt, type TextScreen } from '../../pc/screen.ts';
import { BACKS } from '../backs.ts';
import { PLACE } from '../cards.ts';
import { cardSign, type Deck } from '../decks.ts';
import type { BackName } from '../layout.ts';
import type { TallCards } from '../tall.ts';
import { drawPicture, inkFor } from './card.ts';

const SIZE = { columns: 3, rows: 5 };
const OUTLINE = ['┌───┐', '│   │', '│   │', '│   │', '└───┘'];

function drawBlank(screen: TextScreen, { row, column }: Cell, paper: number): void {
  for (let down = 0; down < SIZE.rows; down++) {
    color(screen, FELT, paper);
    printAt(screen, row + down, column - 1, '▌   ▐');
  }
}

function drawBack(screen: TextScreen, back: BackName, corner: Cell): void {
  const { row, column } = corner;
  const { ink, paper, glyphs } = BACKS[back];
  drawBlank(screen, corner, WHITE);
  color(screen, ink, paper);
  for (let down = 1; down < SIZE.rows - 1; down++) {
    printAt(screen, row + down, column, glyphs.repeat(2).slice(1 - (down % 2), 4 - (down % 2)));
  }
  color(screen, WHITE, paper);
  printAt(screen, row, column, '▀▀▀');
  printAt(screen, row + SIZE.rows - 1, column, '▄▄▄');
}

export function narrowCards(deck: Deck, back: BackName): TallCards {
  /** A covered card ends in a line. With no row for that, every other one is shaded. */
  function drawFace(screen: TextScreen, card: number, corner: Cell, shown: number, isOdd: boolean): void {
    const paper = shown === 1 && isOdd ? GREY : WHITE;
    const sign = cardSign(deck, card);
    drawBlank(screen, corner, paper);
    color(screen, inkFor(deck, card), paper);
    printAt(screen, corner.row, corner.column, sign);
    if (shown > 2) drawPicture(screen, { deck, back, size: SIZE }, card, corner);
    color(screen, DARK_GREY, WHITE);
    if (shown === 2) printAt(screen, corner.row + 1, corner.column, '___');
  }

  return {
    size: SIZE,
    rim: 1,
    spreadsOut: true,
    draw(screen, card, corner, shown = SIZE.rows, isOdd = false) {
      if (card < 0) {
        drawBack(screen, back, corner);
      } else if (card === PLACE) {
        color(screen, LIGHT_GREEN, FELT);
        for (const [down, line] of OUTLINE.entries())
          printAt(screen, corner.row + down, corner.column - 1, line);
      } else {
        drawFace(screen, card, corner, shown, isOdd);
      }
    },
  };
}
