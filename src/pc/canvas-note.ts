// What a canvas of ours says of its picture, which the pixels alone may leave open.
import type { Screen, Size } from './screen.ts';

export interface CanvasNote extends Size {
  readonly codePage: number;
}

/** The name of the canvas's property. */
export const CANVAS_NOTE = 'solitScreen';

export function noteOnCanvas(canvas: object, { columns, rows, codePage }: Screen): void {
  const note: CanvasNote = { columns, rows, codePage: codePage.number };
  Object.assign(canvas, { [CANVAS_NOTE]: note });
}
