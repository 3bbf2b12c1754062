import { BLACK, BLUE, DARK_GREY, FELT, LIGHT_BLUE, LIGHT_GREEN, RED, WHITE } from '../pc/palette.ts';
import { color, locate, print, type TextScreen } from '../pc/screen.ts';
import { frame, lattice, readart } from './art.ts';
import { PLACE } from './cards.ts';

const { rankname, laststroke, stroke, art } = readart();

/** Draws `card` with its top left corner at `row`, `column`. */
export function drawcard(
  screen: TextScreen,
  cardrows: number,
  card: number,
  row: number,
  column: number,
): void {
  if (card === PLACE) {
    color(screen, LIGHT_GREEN, FELT);
    drawframe(screen, cardrows, 1, row, column);
  } else if (card < 0) {
    color(screen, WHITE, BLUE);
    drawframe(screen, cardrows, 2, row, column);
    color(screen, LIGHT_BLUE, BLUE);
    for (let ln = 1; ln <= cardrows - 2; ln++) {
      locate(screen, row + ln, column + 1);
      print(screen, lattice[ln % 2]);
    }
  } else {
    const suit = Math.floor((card - 1) / 13);
    const rank = ((card - 1) % 13) + 1;
    let suitink: number;
    if (suit <= 1) suitink = RED;
    else suitink = BLACK;
    color(screen, DARK_GREY, WHITE);
    drawframe(screen, cardrows, 1, row, column);
    const index = rankname[rank] + '♥♦♣♠'[suit];
    color(screen, suitink, WHITE);
    locate(screen, row, column + 1);
    print(screen, index);
    locate(screen, row + cardrows - 1, column + 6 - index.length);
    print(screen, index);
    const margin = Math.floor((cardrows - 5) / 2);
    for (let ik = laststroke[rank - 1] + 1; ik <= laststroke[rank]; ik++) {
      let ink = stroke[ik][3];
      if (ink === 16) ink = suitink;
      let paper = stroke[ik][4];
      if (paper === 16) paper = suitink;
      color(screen, ink, paper);
      const ln = margin + stroke[ik][1];
      locate(screen, row + ln, column + 1 + stroke[ik][2]);
      print(screen, art[ik][suit]);
    }
  }
}

/** A blank card: style 1 has a single line, 2 a double one. */
export function drawframe(
  screen: TextScreen,
  cardrows: number,
  style: number,
  row: number,
  column: number,
): void {
  locate(screen, row, column);
  print(screen, frame[style][1]);
  for (let ln = 1; ln <= cardrows - 2; ln++) {
    locate(screen, row + ln, column);
    print(screen, frame[style][2]);
  }
  locate(screen, row + cardrows - 1, column);
  print(screen, frame[style][3]);
}
