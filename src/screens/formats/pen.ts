// The colours that ANSI's "m" sequences choose.
import type { Colour, Painted } from '../painting.ts';

/** ANSI counts red, green, blue from its low bit; the PC blue, green, red. */
const PC_COLOURS = [0, 4, 2, 6, 1, 5, 3, 7];

export interface Pen {
  ink: Colour;
  paper: Colour;
  isBold: boolean;
  blinks: boolean;
  isReversed: boolean;
  isHidden: boolean;
}

export const PLAIN_PEN: Readonly<Pen> = {
  ink: 7,
  paper: 0,
  isBold: false,
  blinks: false,
  isReversed: false,
  isHidden: false,
};

/** Bold makes the ink bright, as on a PC. */
export function paintedWith(
  { ink, paper, isBold, blinks, isReversed, isHidden }: Pen,
  code: number,
): Painted {
  const [front, back] = isReversed ? [paper, ink] : [ink, paper];
  const bright = isBold && typeof front === 'number' ? front | 8 : front;
  return { code, ink: isHidden ? back : bright, paper: back, blinks };
}

/** One of xterm's 256: ANSI's sixteen, a cube of six levels, and greys. */
export function numberedColour(index: number): Colour {
  if (index < 16) return PC_COLOURS[index & 7] | (index & 8);
  const level = (step: number): number => (step % 6 === 0 ? 0 : 55 + 40 * (step % 6));
  const cube = index - 16;
  const grey = 8 + 10 * (index - 232);
  return index >= 232
    ? [grey, grey, grey]
    : [level(Math.floor(cube / 36)), level(Math.floor(cube / 6)), level(cube)];
}

const SWITCHES: Readonly<Record<number, Partial<Pen>>> = {
  0: PLAIN_PEN,
  1: { isBold: true },
  2: { isBold: false },
  5: { blinks: true },
  6: { blinks: true },
  7: { isReversed: true },
  8: { isHidden: true },
  22: { isBold: false },
  25: { blinks: false },
  27: { isReversed: false },
  28: { isHidden: false },
  39: { ink: 7 },
  49: { paper: 0 },
};

export function changedPen(before: Pen, numbers: readonly number[]): Pen {
  let pen = { ...before };
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at];
    const part = (number >= 40 && number < 50) || number >= 100 ? 'paper' : 'ink';
    if (number === 38 || number === 48) {
      const [form, first = 0, second = 0, third = 0] = numbers
        .slice(at + 1, at + 5)
        .map((each) => each & 255);
      at += form === 5 ? 2 : 4;
      pen[part] = form === 5 ? numberedColour(first) : [first, second, third];
    } else if ([3, 4, 9, 10].includes(Math.floor(number / 10)) && number % 10 < 8) {
      pen[part] = numberedColour((number % 10) + (number >= 90 ? 8 : 0));
    } else {
      pen = { ...pen, ...SWITCHES[number] };
    }
  }
  return pen;
}
