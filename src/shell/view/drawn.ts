import type { TextScreen } from '../../pc/screen.ts';
import type { Drawn } from '../model/state.ts';

/** Copies the top rows from `known` if the same inputs made them. Else it draws them, and returns what to keep. */
export function drawUnlessKnown(
  screen: TextScreen,
  rows: number,
  known: Drawn | undefined,
  inputs: readonly unknown[],
  draw: () => void,
): Drawn {
  if (known && inputs.every((input, index) => input === known.inputs[index])) {
    screen.bytes.set(known.bytes);
    return known;
  }
  draw();
  return { inputs, bytes: screen.bytes.slice(0, 2 * rows * screen.columns) };
}
