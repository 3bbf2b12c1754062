import { BLACK, DARK_GREY, GREY, RED, WHITE, YELLOW } from '../pc/palette.ts';
import { color, printAt, recolor, type TextScreen } from '../pc/screen.ts';
import type { Language } from '../words/phrase.ts';
import { itemKeys, type PanelLayout, RULE } from './panel-layout.ts';
import { tickBox } from './widgets.ts';

/** A grey box with a shadow, in the manner of the QBasic editor. */
export function drawPanel(screen: TextScreen, layout: PanelLayout, focus: number, language: Language): void {
  const { box, title, lines, spots } = layout;
  const { row, column, width } = box;
  const across = '─'.repeat(width - 2);
  const inside = lines.map((line) => (line === RULE ? `├${across}┤` : `│${`  ${line}`.padEnd(width - 2)}│`));
  color(screen, BLACK, GREY);
  [`┌${across}┐`, ...inside, `└${across}┘`].forEach((text, down) => {
    printAt(screen, row + down, column, text);
    recolor(screen, { row: row + down + 1, column: column + 2 }, width, () => DARK_GREY);
  });
  printAt(screen, row, column + ((width - title.length) >> 1), title);
  const keys = itemKeys(
    spots.map((spot) => spot.item),
    language,
  );
  spots.forEach((spot, index) => {
    const hasFocus = index === focus;
    const paper = hasFocus ? BLACK : GREY;
    color(screen, hasFocus ? WHITE : BLACK, paper);
    printAt(screen, spot.row, spot.column, spot.text);
    if (keys[index].length !== 1) return;
    const label = spot.text.replace(tickBox(spot.item), (tick) => ' '.repeat(tick.length)).toLowerCase();
    const at = label.includes(` ${keys[index]}`)
      ? label.indexOf(` ${keys[index]}`) + 1
      : label.indexOf(keys[index]);
    color(screen, hasFocus ? YELLOW : RED, paper);
    printAt(screen, spot.row, spot.column + at, spot.text[at]);
  });
}
