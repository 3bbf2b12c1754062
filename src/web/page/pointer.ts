import { type Cell, isOnScreen } from '../../pc/screen.ts';
import { hover, layoutOf, press, release } from '../../shell/index.ts';
import type { Update } from '../update.ts';
import { cellUnder, type Display, takeAllButtons } from './display.ts';
import { isSecondPress } from './double-tap.ts';

/** A page cannot wait, so each press is passed on as it comes. Any button will do. */
export function waitClick(display: Display, update: Update): void {
  const { canvas } = display;
  let last: Cell | null = null;
  canvas.addEventListener('pointerdown', (event) => {
    const cell = cellUnder(display, event);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (!event.isPrimary) return;
    canvas.focus({ preventScroll: true });
    update(
      (shell) =>
        isOnScreen(layoutOf(shell).mode, cell) &&
        press(shell, cell, event.pointerType === 'touch' ? 'pile' : 'card', isSecondPress()),
    );
  });
  canvas.addEventListener('pointermove', (event) => {
    const cell = cellUnder(display, event);
    if (!event.isPrimary || (cell.row === last?.row && cell.column === last.column)) return;
    last = cell;
    update((shell) => {
      shell.app.pointer = event.pointerType === 'touch' ? null : cell;
      hover(shell, cell);
    });
  });
  canvas.addEventListener('pointerup', () => update(release));
  for (const type of ['pointerleave', 'pointercancel']) {
    canvas.addEventListener(type, () => {
      last = null;
      update((shell) => {
        shell.app.pointer = null;
        shell.position.drag = undefined;
      });
    });
  }
  takeAllButtons(display);
}
