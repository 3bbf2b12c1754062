import { printAt, type TextScreen } from '../pc/screen.ts';
import { type Hotspot, tickBox } from './widgets.ts';

/** Prints the letter that chooses an item again, in the colours that are set. */
export function drawHotLetter(screen: TextScreen, { row, column, text, item }: Hotspot, key: string): void {
  const label = text.replace(tickBox(item), (tick) => ' '.repeat(tick.length)).toLowerCase();
  const at = label.includes(` ${key}`) ? label.indexOf(` ${key}`) + 1 : label.indexOf(key);
  if (key.length === 1 && at >= 0) printAt(screen, row, column + at, text[at]);
}
