import { BLACK, BLUE, FELT, GREY, WHITE } from '../../pc/palette.ts';
import { type Cell, color, printAt, type Size, type TextScreen } from '../../pc/screen.ts';
import { BACKS } from '../backs.ts';
import { rankOf, suitOf } from '../cards.ts';
import { cardSign, type Deck } from '../decks.ts';
import type { BackName } from '../layout.ts';
import { type CardSize, COLOURS, NARROW_PIPS, PIPS, type Picture, picturesOf } from './pictures.ts';

export interface FineStyle {
  readonly deck: Deck;
  readonly size: Size;
  readonly back: BackName;
}

function sizeName({ columns, rows }: Size): CardSize {
  if (columns < 7) return 'small';
  return rows > 5 ? 'large' : 'medium';
}

/** Clubs are dark blue, so that they are not taken for spades. */
export function inkFor(deck: Deck, card: number): number {
  const { name, ink } = deck.suits[suitOf(card)];
  return name === 'clubs' ? BLUE : ink;
}

function pictureOf({ deck, size }: FineStyle, card: number): Picture {
  const name = sizeName(size);
  const { aces, courts } = picturesOf(deck.name, name);
  const rank = rankOf(card);
  const court = courts[rank - deck.ranks.length + 2];
  if (rank === 1) return aces[suitOf(card)];
  if (court) return court;
  if (name === 'small') return NARROW_PIPS[rank - 2].map((line) => [line]);
  // The glyphs of 43 lines fill their cells, so there each line of pips has a blank one above it.
  return PIPS[rank - 2].flatMap((line): Picture => (name === 'large' ? [[''], [line]] : [[line]]));
}

/** The pips, or the picture of an ace or a court, from the card's second row down. */
export function drawPicture(screen: TextScreen, style: FineStyle, card: number, { row, column }: Cell): void {
  const { deck, size } = style;
  const { sign } = deck.suits[suitOf(card)];
  const isCourt = rankOf(card) > deck.ranks.length - 3;
  // A robe as green as the felt would look like a hole in the card.
  const suitInk = isCourt && inkFor(deck, card) === FELT ? BLACK : inkFor(deck, card);
  const colourOf = (letter: string): number => COLOURS[letter] ?? suitInk;
  pictureOf(style, card).forEach(([glyphs, inks, papers], down) => {
    const left = column + (size.columns - glyphs.length) / 2;
    [...glyphs].forEach((glyph, across) => {
      color(screen, colourOf(inks?.[across] ?? 's'), colourOf(papers?.[across] ?? '.'));
      printAt(screen, row + 1 + down, left + across, glyph === '*' ? sign : glyph);
    });
  });
}

function drawFace(screen: TextScreen, style: FineStyle, card: number, corner: Cell): void {
  const { deck, size } = style;
  const { row, column } = corner;
  color(screen, inkFor(deck, card), WHITE);
  for (let down = 0; down < size.rows; down++) printAt(screen, row + down, column, ' '.repeat(size.columns));
  printAt(screen, row, column + 3 - cardSign(deck, card).length, cardSign(deck, card));
  drawPicture(screen, style, card, corner);
}

function drawBack(screen: TextScreen, { size, back }: FineStyle, { row, column }: Cell): void {
  const { ink, paper, glyphs } = BACKS[back];
  const inner = size.columns - 2;
  color(screen, WHITE, paper);
  printAt(screen, row, column, `█${'▀'.repeat(inner)}█`);
  for (let down = 1; down < size.rows; down++) {
    color(screen, ink, paper);
    printAt(screen, row + down, column + 1, glyphs.repeat(inner).slice(down % 2, inner + (down % 2)));
    color(screen, WHITE, paper);
    printAt(screen, row + down, column, '▌');
    printAt(screen, row + down, column + inner + 1, '▐');
  }
}

/** Half of the last row is felt, so that a card does not run into one below it. */
export function drawFineCard(screen: TextScreen, style: FineStyle, card: number, corner: Cell): void {
  const { columns, rows } = style.size;
  if (card < 0) drawBack(screen, style, corner);
  else drawFace(screen, style, card, corner);
  color(screen, FELT, WHITE);
  printAt(screen, corner.row + rows - 1, corner.column, '▄'.repeat(columns));
}

/** The one row of a covered card gets a line, which is the edge of the card on it. */
export function drawEdge(
  screen: TextScreen,
  { deck, size }: FineStyle,
  card: number,
  { row, column }: Cell,
): void {
  color(screen, GREY, WHITE);
  printAt(screen, row, column, '_'.repeat(3 - cardSign(deck, card).length));
  printAt(screen, row, column + 3, '_'.repeat(size.columns - 3));
}
