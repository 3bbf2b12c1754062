// Gives the shell's recogniser every pointer of the page, since a double tap may begin on one thing and end on another.
import { isOnScreen } from '../../pc/screen.ts';
import { hover, layoutOf, type PointerSample, perform, recognise, type Shell } from '../../shell/index.ts';
import type { Update } from '../update.ts';
import { cellUnder, type Display, takeAllButtons } from './display.ts';
import { changeWatch } from './dom.ts';

const SAMPLE_TYPES = {
  pointerdown: 'down',
  pointermove: 'move',
  pointerup: 'up',
  pointercancel: 'lost',
} as const;

/** A page cannot wait, so each gesture is passed on as it comes. Any button will do. */
export function waitClick(shell: Shell, display: Display, update: Update): void {
  const { canvas } = display;
  const cellChanged = changeWatch();
  /** The browser follows a press with a click on whatever lies there by then. Only one that was aimed there may pass. */
  let isClickMeant = true;

  function sampleOf(event: PointerEvent, type: PointerSample['type']): PointerSample {
    return {
      type: event.isPrimary ? type : 'lost',
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      isFinger: event.pointerType === 'touch',
      cell: event.target === canvas ? cellUnder(display, event) : null,
    };
  }

  function take(event: PointerEvent, type: PointerSample['type']): void {
    const sample = sampleOf(event, type);
    const { cell, isFinger } = sample;
    const gesture = recognise(shell, sample);
    if (type === 'down' && cell) canvas.focus({ preventScroll: true });
    if (type === 'down') isClickMeant = gesture !== null && cell === null;
    const pointer = cell && !isFinger && isOnScreen(layoutOf(shell).mode, cell) ? cell : null;
    const hasMoved = type === 'move' && cellChanged(cell?.row, cell?.column);
    const isNews =
      gesture && (gesture.kind === 'drag' ? hasMoved : cell !== null || gesture.kind === 'cancel');
    if (!isNews && !hasMoved) return;
    update(() => {
      if (type === 'move') hover(shell, pointer);
      if (gesture) perform(shell, gesture);
    });
  }

  function dropUnlessMeant(event: UIEvent): void {
    // A screen reader's click comes with no press, and has no count.
    if (isClickMeant || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  for (const [name, type] of Object.entries(SAMPLE_TYPES)) {
    addEventListener(name, (event) => event instanceof PointerEvent && take(event, type), true);
  }
  for (const name of ['mousedown', 'click'] as const) addEventListener(name, dropUnlessMeant, true);
  addEventListener('keydown', () => shell.position.drag || shell.app.gestures.forget(), true);
  canvas.addEventListener('pointerdown', (event) => {
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointerleave', () => {
    cellChanged(null);
    update(() => hover(shell, null));
  });
  takeAllButtons(display);
}
