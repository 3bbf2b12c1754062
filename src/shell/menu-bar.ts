import { BLACK, GREY } from '../pc/palette.ts';
import { COLUMNS, color, printAt, type TextScreen } from '../pc/screen.ts';
import { written } from '../words/phrase.ts';
import { barItems } from './menus.ts';
import { languageOf, type Shell } from './state.ts';
import { type Hotspot, tickBox } from './widgets.ts';

const BLANK = ' '.repeat(COLUMNS);
/** The Listing and the Comforts switch stand apart, on the right. */
const RIGHT_ITEMS = 2;

export function barSpots(shell: Shell): Hotspot[] {
  const items = barItems(shell);
  const texts = items.map((item) => ` ${tickBox(item)}${written(item.label, languageOf(shell))} `);
  let column = 2;
  return items.map((item, index) => {
    if (index === items.length - RIGHT_ITEMS) column = COLUMNS - texts.slice(index).join(' ').length;
    const spot = { row: 1, column, text: texts[index], item };
    column += spot.text.length + 1;
    return spot;
  });
}

export function drawMenuBar(screen: TextScreen, shell: Shell, openSlot: number | null): void {
  color(screen, BLACK, GREY);
  printAt(screen, 1, 1, BLANK);
  barSpots(shell).forEach(({ column, text }, slot) => {
    if (slot === openSlot) color(screen, GREY, BLACK);
    else color(screen, BLACK, GREY);
    printAt(screen, 1, column, text);
  });
}
