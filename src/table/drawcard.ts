import { BLUE, DARK_GREY, FELT, LIGHT_BLUE, LIGHT_GREEN, WHITE } from '../pc/palette.ts';
import { type Cell, color, type Lines, printAt, type TextScreen } from '../pc/screen.ts';
import { readart } from './art.ts';
import { PLACE, suitOf } from './cards.ts';
import { type Deck, FRENCH, SPANISH } from './decks.ts';

export const CARD_COLUMNS = 7;

export function cardRows(lines: Lines): number {
  return lines === 25 ? 5 : 8;
}

/** Does a card whose top left cell is `corner` cover `cell`? */
export function covers(corner: Cell, cell: Cell, lines: Lines): boolean {
  const down = cell.row - corner.row;
  const across = cell.column - corner.column;
  return down >= 0 && down < cardRows(lines) && across >= 0 && across < CARD_COLUMNS;
}

/** Top line, side lines, bottom line. */
type Frame = readonly [string, string, string];
const SINGLE: Frame = ['┌─────┐', '│     │', '└─────┘'];
const DOUBLE: Frame = ['╔═════╗', '║     ║', '╚═════╝'];

/** La pinta: 0 to 3 breaks tell the suit. Beside the index only the gap after a hyphen has room. */
const PINTA: readonly Frame[] = [
  SINGLE,
  ['┌────-┐', SINGLE[1], '└── ──┘'],
  ['┌───--┐', SINGLE[1], '└─ ─ ─┘'],
  ['┌──---┐', SINGLE[1], '└ ─ ─ ┘'],
];

const FACES = { french: readart(FRENCH), spanish: readart(SPANISH) };

/** Draws `card` with its top left corner at `row`, `column`. Nothing else draws a card. */
export function drawcard(
  screen: TextScreen,
  card: number,
  row: number,
  column: number,
  deck: Deck = FRENCH,
): void {
  const cardrows = cardRows(screen.rows);
  if (card === PLACE) {
    color(screen, LIGHT_GREEN, FELT);
    drawframe(screen, SINGLE, row, column);
    return;
  }
  if (card < 0) {
    color(screen, WHITE, BLUE);
    drawframe(screen, DOUBLE, row, column);
    color(screen, LIGHT_BLUE, BLUE);
    for (let line = 1; line <= cardrows - 2; line++) {
      printAt(screen, row + line, column + 1, line % 2 === 1 ? '♦░♦░♦' : '░♦░♦░');
    }
    return;
  }
  const { index, ink, strokes } = FACES[deck.name][card];
  const hasPinta = deck.name === 'spanish';
  color(screen, DARK_GREY, WHITE);
  drawframe(screen, hasPinta ? PINTA[suitOf(card)] : SINGLE, row, column);
  color(screen, ink, WHITE);
  if (hasPinta) {
    printAt(screen, row, column + 3 - index.length, index);
  } else {
    printAt(screen, row, column + 1, index);
    printAt(screen, row + cardrows - 1, column + 6 - index.length, index);
  }
  const margin = Math.floor((cardrows - 5) / 2);
  for (const stroke of strokes) {
    color(screen, stroke[2], stroke[3]);
    printAt(screen, row + margin + stroke[0], column + 1 + stroke[1], stroke[4]);
  }
}

function drawframe(screen: TextScreen, frame: Frame, row: number, column: number): void {
  const cardrows = cardRows(screen.rows);
  printAt(screen, row, column, frame[0]);
  for (let line = 1; line <= cardrows - 2; line++) printAt(screen, row + line, column, frame[1]);
  printAt(screen, row + cardrows - 1, column, frame[2]);
}
