import { type Cell, COLUMNS, isOnScreen } from '../pc/screen.ts';
import { hover, press, release } from '../shell/pointer.ts';
import type { Update } from './update.ts';

/** A page cannot wait, so each press is passed on as it comes. Any button will do. */
export function waitClick(canvas: HTMLCanvasElement, update: Update): void {
  let last: Cell | null = null;
  const down = (event: PointerEvent): void => {
    const cell = mouse(canvas, event);
    if (!event.isPrimary || !isOnScreen(25, cell)) return;
    canvas.focus({ preventScroll: true });
    update((shell) => press(shell, cell, event.pointerType === 'touch' ? 'pile' : 'card'));
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    down(event);
  });
  canvas.addEventListener('pointermove', (event) => {
    const cell = mouse(canvas, event);
    if (!event.isPrimary || (cell.row === last?.row && cell.column === last.column)) return;
    last = cell;
    update((shell) => {
      shell.pointer = event.pointerType === 'touch' ? null : cell;
      hover(shell, cell);
    });
  });
  canvas.addEventListener('pointerup', () => update(release));
  for (const type of ['pointerleave', 'pointercancel']) {
    canvas.addEventListener(type, () => {
      last = null;
      update((shell) => Object.assign(shell, { pointer: null, drag: null }));
    });
  }
  // No browser menu for the right button, no scrolling for the middle one, no history for the side ones.
  for (const type of ['contextmenu', 'mousedown', 'mouseup', 'auxclick']) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
}

/** The cell under the pointer. The canvas is measured each time, because it may have moved. */
function mouse(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Cell {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return {
    row: Math.floor(((clientY - top) / height) * 25) + 1,
    column: Math.floor(((clientX - left) / width) * COLUMNS) + 1,
  };
}
