import { type Cell, isOnScreen } from '../../pc/screen.ts';
import { abandon, hover, layoutOf, press, release, type Shell } from '../../shell/index.ts';
import type { Update } from '../update.ts';
import { cellUnder, type Display, takeAllButtons } from './display.ts';
import { isSecondPress } from './double-tap.ts';

interface Press {
  readonly cell: Cell;
  readonly isFinger: boolean;
  readonly isSecond: boolean;
}

/** A finger that has gone this many cells is dragging. */
const SHORTEST_DRAG = 2;

function pass(shell: Shell, { cell, isFinger, isSecond }: Press): void {
  if (isOnScreen(layoutOf(shell).mode, cell)) press(shell, cell, isFinger ? 'pile' : 'card', isSecond);
}

/** A page cannot wait, so each press is passed on as it comes. Any button will do. */
export function waitClick(display: Display, update: Update): void {
  const { canvas } = display;
  let last: Cell | null = null;
  /** A finger counts once it lifts or drags. Until then it may be the first of a pinch. */
  let finger: Press | null = null;

  function passFinger(shell: Shell): void {
    if (finger) pass(shell, finger);
    finger = null;
  }

  function giveUp(shell: Shell): void {
    last = null;
    finger = null;
    shell.app.pointer = null;
    abandon(shell);
  }

  canvas.addEventListener('pointerdown', (event) => {
    const pressed = {
      cell: cellUnder(display, event),
      isFinger: event.pointerType === 'touch',
      isSecond: isSecondPress(),
    };
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (!event.isPrimary) return;
    canvas.focus({ preventScroll: true });
    if (pressed.isFinger) finger = pressed;
    else update((shell) => pass(shell, pressed));
  });
  canvas.addEventListener('pointermove', (event) => {
    const cell = cellUnder(display, event);
    if (!event.isPrimary || (cell.row === last?.row && cell.column === last.column)) return;
    last = cell;
    const distance = finger
      ? Math.abs(cell.row - finger.cell.row) + Math.abs(cell.column - finger.cell.column)
      : 0;
    update((shell) => {
      if (distance >= SHORTEST_DRAG) passFinger(shell);
      shell.app.pointer = event.pointerType === 'touch' ? null : cell;
      hover(shell, cell);
    });
  });
  canvas.addEventListener('pointerup', () =>
    update((shell) => {
      passFinger(shell);
      release(shell);
    }),
  );
  for (const type of ['pointerleave', 'pointercancel']) canvas.addEventListener(type, () => update(giveUp));
  addEventListener('pointerdown', ({ isPrimary }) => isPrimary || update(giveUp), true);
  takeAllButtons(display);
}
