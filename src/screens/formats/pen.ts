// The colours that ANSI's "m" sequences choose.
import {
  isNear,
  nearestColour,
  type Palette,
  type Rgb,
  SOLIT_PALETTE,
  VGA_PALETTE,
} from '../../pc/palette.ts';

/** ANSI counts red, green, blue from its low bit; the PC blue, green, red. */
const PC_COLOURS = [0, 4, 2, 6, 1, 5, 3, 7];

export interface Pen {
  ink: number;
  paper: number;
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

/** A bright paper sets the blink bit, as it does in art files. */
export function attributeOf({ ink, paper, isBold, blinks, isReversed, isHidden }: Pen): number {
  const [front, back] = isReversed ? [paper, ink] : [ink, paper];
  return (isHidden ? back & 7 : front | (isBold ? 8 : 0)) | (back << 4) | (blinks ? 128 : 0);
}

/** Our own `ansi` format gives the game's colours as RGB. */
export function paletteOfAnsi(text: string): Palette | null {
  const colours = [...new Set(text.match(/(?<=[34]8;2;)\d+;\d+;\d+/g))].map((rgb): Rgb => {
    const [red, green, blue] = rgb.split(';').map(Number);
    return [red, green, blue];
  });
  const has = (palette: Palette): boolean =>
    colours.every((rgb) => palette.some((known) => isNear(known, rgb)));
  if (colours.length === 0) return null;
  // A screen that fits both is the game's if it has the white that only there can be a paper.
  return has(SOLIT_PALETTE) && (!has(VGA_PALETTE) || text.includes('48;2;255;255;255'))
    ? SOLIT_PALETTE
    : VGA_PALETTE;
}

function ofXterm(index: number, palette: Palette): number {
  if (index < 16) return PC_COLOURS[index & 7] | (index & 8);
  const level = (step: number): number => (step % 6 === 0 ? 0 : 55 + 40 * (step % 6));
  const cube = index - 16;
  const grey = 8 + 10 * (index - 232);
  return nearestColour(
    palette,
    index >= 232
      ? [grey, grey, grey]
      : [level(Math.floor(cube / 36)), level(Math.floor(cube / 6)), level(cube)],
  );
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

export function changedPen(before: Pen, numbers: readonly number[], palette: Palette): Pen {
  let pen = { ...before };
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at];
    const part = (number >= 40 && number < 50) || number >= 100 ? 'paper' : 'ink';
    if (number === 38 || number === 48 || number === 58) {
      const [form, first = 0, second = 0, third = 0] = numbers.slice(at + 1, at + 5);
      at += form === 5 ? 2 : 4;
      if (number !== 58) {
        pen[part] = form === 5 ? ofXterm(first, palette) : nearestColour(palette, [first, second, third]);
      }
    } else if ([3, 4, 9, 10].includes(Math.floor(number / 10)) && number % 10 < 8) {
      pen[part] = PC_COLOURS[number % 10] | (number >= 90 ? 8 : 0);
    } else {
      pen = { ...pen, ...SWITCHES[number] };
    }
  }
  return pen;
}
