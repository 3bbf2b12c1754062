import { DARK_GREY, WHITE } from '../pc/palette.ts';
import { type Cell, color, printAt, type TextScreen } from '../pc/screen.ts';
import { readart } from '../table/art.ts';
import { rankOf, suitOf } from '../table/cards.ts';
import { cardSign, SPANISH } from '../table/decks.ts';
import { drawframe } from '../table/drawcard.ts';

const { laststroke, stroke, art } = readart(SPANISH);
/** La pinta: the style of frame whose breaks tell each suit. */
const PINTA = [1, 3, 4, 5];

export function drawSpanishFace(screen: TextScreen, rows: number, card: number, { row, column }: Cell): void {
  const suit = suitOf(card);
  const rank = rankOf(card);
  const index = cardSign(SPANISH, card);
  const tint = (colour: number): number => (colour === 16 ? SPANISH.suits[suit].ink : colour);
  color(screen, DARK_GREY, WHITE);
  drawframe(screen, rows, PINTA[suit], row, column);
  color(screen, SPANISH.suits[suit].ink, WHITE);
  printAt(screen, row, column + 3 - index.length, index);
  for (let at = laststroke[rank - 1] + 1; at <= laststroke[rank]; at++) {
    const [, line, indent, ink, paper] = stroke[at];
    color(screen, tint(ink), tint(paper));
    printAt(screen, row + line, column + 1 + indent, art[at][suit]);
  }
}
