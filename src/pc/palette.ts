export type Rgb = readonly [number, number, number];
export type Palette = readonly Rgb[];

/** A colour number as PALETTE takes it. Its bits are rgbRGB: a capital adds 0xAA, a small letter 0x55. */
function egaColour(bits: number): Rgb {
  const level = (shift: number): number => ((bits >> shift) & 1) * 0xaa + ((bits >> (shift + 3)) & 1) * 0x55;
  return [level(2), level(1), level(0)];
}

const STANDARD = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/** The PALETTE statements of the listing. */
export const PALETTE_CHANGES: Readonly<Record<number, number>> = { 2: 16, 5: 7, 7: 63, 13: 38 };

export const VGA_PALETTE: Palette = STANDARD.map(egaColour);
export const SOLIT_PALETTE: Palette = STANDARD.map((bits, index) =>
  egaColour(PALETTE_CHANGES[index] ?? bits),
);

// The colours under SOLIT_PALETTE. Only 0-7 can be a background.
export const BLACK = 0;
export const BLUE = 1;
export const FELT = 2;
export const CYAN = 3;
export const RED = 4;
export const GREY = 5;
export const BROWN = 6;
export const WHITE = 7;
export const DARK_GREY = 8;
export const LIGHT_BLUE = 9;
export const LIGHT_GREEN = 10;
export const GOLD = 13;
export const YELLOW = 14;

export const COLOUR_NAMES: readonly string[] = [
  ...['black', 'blue', 'green', 'cyan', 'red', 'grey', 'brown', 'white', 'dark grey', 'light blue'],
  ...['light green', 'light cyan', 'light red', 'gold', 'yellow', 'bright white'],
];
