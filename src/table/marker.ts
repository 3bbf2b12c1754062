import { FELT, YELLOW } from '../pc/palette.ts';
import { type Cell, color, printAt, type TextScreen } from '../pc/screen.ts';

/** Points at the card whose top left cell is `corner`, from the cell on its left. */
export function drawmarker(screen: TextScreen, corner: Cell, marker = '►'): void {
  color(screen, YELLOW, FELT);
  printAt(screen, corner.row, corner.column - 1, marker);
}
