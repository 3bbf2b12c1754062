import type { Cell } from '../../pc/screen.ts';
import type { Display } from '../page/display.ts';
import { element } from '../page/dom.ts';

/** Dots for each cell on the overlay. */
const ACROSS = 4;
const DOWN = 8;

/** Outlines cells of a display. It lies over the canvas, so the screen itself stays as it is. */
export function cellMarks(display: Display): (cells: readonly Cell[]) => void {
  const overlay = element('canvas', { class: 'marks', 'aria-hidden': 'true' });
  return (cells) => {
    const { columns = 0, rows = 0 } = display.painting?.shown ?? {};
    overlay.dataset.cells = String(cells.length);
    if (cells.length === 0) {
      overlay.remove();
      return;
    }
    overlay.width = columns * ACROSS;
    overlay.height = rows * DOWN;
    display.glass.append(overlay);
    const context = overlay.getContext('2d');
    if (!context) return;
    const corners = cells.map(({ row, column }) => [(column - 1) * ACROSS, (row - 1) * DOWN]);
    context.fillStyle = '#f0f';
    for (const [x, y] of corners) context.fillRect(x - 1, y - 1, ACROSS + 2, DOWN + 2);
    for (const [x, y] of corners) context.clearRect(x, y, ACROSS, DOWN);
    // A dot shows which side of the outline is meant. A tint would falsify the colours that differ.
    for (const [x, y] of corners) context.fillRect(x, y, 1, 1);
  };
}
