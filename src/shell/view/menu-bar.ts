import { BLACK, GREY, RED } from '../../pc/palette.ts';
import { color, printAt, type TextScreen } from '../../pc/screen.ts';
import { drawHotLetter } from '../../tui/hot-letter.ts';
import { type Hotspot, itemKeys, tickBox } from '../../tui/widgets.ts';
import { currentVariant, layoutOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { wordFor } from '../panels/items.ts';
import { barItems, MENU_COUNT } from '../panels/menus.ts';

/** A finger gets real buttons in place of the bar. */
export function barSpots(shell: Shell): Hotspot[] {
  if (shell.host.isTouch()) return [];
  const { columns } = layoutOf(shell).mode;
  const isNarrow = columns < 80;
  const items = barItems(shell).slice(0, isNarrow ? MENU_COUNT : undefined);
  const texts = items.map((item) => ` ${tickBox(item)}${item.label} `);
  let column = isNarrow ? 1 : 2;
  return items.map((item, index) => {
    // The Listing and the Comforts switch stand apart, on the right.
    if (index === MENU_COUNT) column = columns - texts.slice(index).join(' ').length;
    const spot = { row: 1, column, text: texts[index], item };
    column += spot.text.length + (isNarrow ? -1 : 1);
    return spot;
  });
}

/** The letter that opens each menu with Alt. */
export function barKeys(shell: Shell): string[] {
  return itemKeys(barItems(shell).slice(0, MENU_COUNT));
}

export function drawMenuBar(screen: TextScreen, shell: Shell, openSlot: number | null): void {
  const title = shell.host.isTouch() ? wordFor(shell, currentVariant(shell).name) : '';
  const spots = barSpots(shell);
  color(screen, BLACK, GREY);
  printAt(screen, 1, 1, title.padStart((screen.columns + title.length) >> 1).padEnd(screen.columns));
  for (const { column, text } of spots) printAt(screen, 1, column, text);
  color(screen, RED, GREY);
  if (shell.app.isAltHeld && spots.length > 0) {
    for (const [slot, key] of barKeys(shell).entries()) drawHotLetter(screen, spots[slot], key);
  }
  const open = spots[openSlot ?? -1];
  color(screen, GREY, BLACK);
  if (open) printAt(screen, 1, open.column, open.text);
}
