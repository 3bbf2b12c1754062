import { FELT, YELLOW } from '../pc/palette.ts';
import { type Cell, color, locate, print, type TextScreen } from '../pc/screen.ts';

/** Prints `marker` left of the card whose top left cell is `row`, `column`. */
export function drawmarker(screen: TextScreen, { row, column }: Cell, marker = '►'): void {
  color(screen, YELLOW, FELT);
  locate(screen, row, column - 1);
  print(screen, marker);
}
