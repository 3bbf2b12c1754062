export type Rgb = readonly [number, number, number];
export type Palette = readonly Rgb[];

/** A colour number as PALETTE takes it. Its bits are rgbRGB: a capital adds 0xAA, a small letter 0x55. */
export function egaColour(bits: number): Rgb {
  const level = (shift: number): number => ((bits >> shift) & 1) * 0xaa + ((bits >> (shift + 3)) & 1) * 0x55;
  return [level(2), level(1), level(0)];
}

/** The colour that each attribute has until PALETTE changes it. */
export const STANDARD_COLOURS = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/** The PALETTE statements of the listing. */
export const PALETTE_CHANGES: Readonly<Record<number, number>> = { 2: 16, 5: 7, 7: 63, 13: 38 };

export const VGA_PALETTE: Palette = STANDARD_COLOURS.map(egaColour);
export const SOLIT_PALETTE: Palette = STANDARD_COLOURS.map((bits, index) =>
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

const SOLIT_NAMES: readonly string[] = [
  'black',
  'blue',
  'green',
  'cyan',
  'red',
  'grey',
  'brown',
  'white',
  'dark grey',
  'light blue',
  'light green',
  'light cyan',
  'light red',
  'gold',
  'yellow',
  'bright white',
];

export function isSameColour(one: Rgb, other: Rgb): boolean {
  return one[0] === other[0] && one[1] === other[1] && one[2] === other[2];
}

/** Such as "aa5500". */
export function hexOf(rgb: Rgb): string {
  return rgb.map((level) => level.toString(16).padStart(2, '0')).join('');
}

export function isSamePalette(one: Palette, other: Palette): boolean {
  return one.every((colour, index) => isSameColour(colour, other[index]));
}

/** These two go without saying: a snapshot's legend tells them apart, and a dump may stand for either. */
export function isUsualPalette(palette: Palette): boolean {
  return isSamePalette(palette, VGA_PALETTE) || isSamePalette(palette, SOLIT_PALETTE);
}

/** The game's palette has grey and gold where others have the two magentas. */
export function colourNames(palette: Palette): readonly string[] {
  return isSamePalette(palette, SOLIT_PALETTE)
    ? SOLIT_NAMES
    : SOLIT_NAMES.with(5, 'magenta').with(13, 'light magenta');
}

/** Captures scale a VGA's six bits in slightly different ways. Two of its levels are at least 4 apart. */
export function isNear(one: Rgb, other: Rgb): boolean {
  return one.every((level, channel) => Math.abs(level - other[channel]) <= 3);
}

export function nearestColour(palette: Palette, rgb: Rgb): number {
  const distances = palette.map((colour) =>
    colour.reduce((sum, level, channel) => sum + (level - rgb[channel]) ** 2, 0),
  );
  return distances.indexOf(Math.min(...distances));
}

/** The colour that the first three of these levels, from 0 to 63, give. */
export function dacColour([red, green, blue]: Uint8Array): Rgb {
  const scaled = (level: number): number => Math.round((level * 255) / 63);
  return [scaled(red), scaled(green), scaled(blue)];
}
