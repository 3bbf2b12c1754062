import { BLACK, DARK_GREY, GREY, RED, WHITE, YELLOW } from '../pc/palette.ts';
import { color, printAt, recolor, type TextScreen } from '../pc/screen.ts';
import { drawHotLetter } from './hot-letter.ts';
import { itemKeys, type PanelLayout, RULE } from './widgets.ts';

/** A grey box with a shadow, in the manner of the QBasic editor. */
export function drawPanel(
  screen: TextScreen,
  { box, title, lines, spots, pager }: PanelLayout,
  focus: number,
): void {
  const { row, column, width } = box;
  const across = '─'.repeat(width - 2);
  const inside = lines.map((line) => (line === RULE ? `├${across}┤` : `│${`  ${line}`.padEnd(width - 2)}│`));
  color(screen, BLACK, GREY);
  [`┌${across}┐`, ...inside, `└${across}┘`].forEach((text, down) => {
    printAt(screen, row + down, column, text);
    recolor(screen, { row: row + down + 1, column: column + 2 }, width, () => DARK_GREY);
  });
  printAt(screen, row, column + ((width - title.length) >> 1), title);
  if (pager) printAt(screen, pager.row, pager.column, pager.text);
  const keys = itemKeys(spots.map((spot) => spot.item));
  spots.forEach((spot, index) => {
    const hasFocus = index === focus;
    const paper = hasFocus ? BLACK : GREY;
    const ink = hasFocus ? WHITE : BLACK;
    color(screen, spot.item.isGreyed ? DARK_GREY : ink, paper);
    printAt(screen, spot.row, spot.column, spot.text);
    color(screen, hasFocus ? YELLOW : RED, paper);
    if (!spot.item.isGreyed) drawHotLetter(screen, spot, keys[index]);
  });
}
