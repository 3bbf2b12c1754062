// What a canvas of ours says of its picture, which the pixels alone leave open.
import { blinksOn, type Screen, type Size } from './screen.ts';

export interface CanvasNote extends Size {
  readonly codePage: number;
  /** Cells, by their number from 0. */
  readonly blinking: readonly number[];
}

/** The name of the canvas's method that gives it. */
export const CANVAS_NOTE = 'solitScreen';

function noteOf(screen: Screen): CanvasNote {
  const { columns, rows, codePage, bytes } = screen;
  const cells = Array.from({ length: columns * rows }, (_, cell) => cell);
  const blinking = cells.filter((cell) => blinksOn(screen, bytes[2 * cell + 1]));
  return { columns, rows, codePage: codePage.number, blinking };
}

/** `shown` must hold what the canvas shows, for as long as it does. */
export function noteOnCanvas(canvas: object, shown: Screen): void {
  Object.assign(canvas, { [CANVAS_NOTE]: () => noteOf(shown) });
}
