// Makes a screen of cells whose colours may be any, as terminals, art and pictures have them.
import {
  isSameColour,
  nearestColour,
  type Palette,
  type Rgb,
  SOLIT_PALETTE,
  VGA_PALETTE,
} from '../pc/palette.ts';
import type { Effect, Screen } from '../pc/screen.ts';

/** One of the palette's sixteen, or any other. */
export type Colour = number | Rgb;

export interface Painted {
  readonly code: number;
  readonly ink: Colour;
  readonly paper: Colour;
  readonly blinks?: boolean;
  readonly style?: string;
  readonly foreign?: string;
}

/** The standard palette, unless the game's has more of these colours. Only the game's has a paper of pure white. */
export function likelyPalette(cells: readonly Painted[], isAlike = isSameColour): Palette {
  const misfits = (palette: Palette): number => {
    const papers = palette.slice(0, 8);
    const lacks = (choices: Palette, colour: Colour): boolean =>
      typeof colour !== 'number' && !choices.some((choice) => isAlike(choice, colour));
    return cells.filter(({ ink, paper }) => lacks(papers, paper) || lacks(palette, ink)).length;
  };
  return misfits(SOLIT_PALETTE) < misfits(VGA_PALETTE) ? SOLIT_PALETTE : VGA_PALETTE;
}

/** `sheet` gives the size, the font, the code page and the palette. A colour that the palette lacks becomes an effect. */
export function paintedScreen(sheet: Screen, cells: readonly Painted[]): Screen {
  const { palette } = sheet;
  const nearest = new Map<string, number>();
  const indexOf = (colour: Colour): number => {
    if (typeof colour === 'number') return colour;
    const index = nearest.get(String(colour)) ?? nearestColour(palette, colour);
    nearest.set(String(colour), index);
    return index;
  };
  const beyond = (colour: Colour, index: number): Rgb | undefined => {
    const rgb = typeof colour === 'number' ? palette[colour] : colour;
    return isSameColour(rgb, palette[index]) ? undefined : rgb;
  };
  // One bit of an attribute means either a bright paper or blinking.
  const hasBrightPapers =
    !cells.some(({ blinks }) => blinks) && cells.some(({ paper }) => indexOf(paper) > 7);
  const bytes = new Uint8Array(2 * cells.length);
  const effects = new Map<number, Effect>();
  for (const [cell, { code, ink, paper, blinks, style, foreign }] of cells.entries()) {
    const inkIndex = indexOf(ink);
    const paperIndex = hasBrightPapers ? indexOf(paper) : indexOf(paper) & 7;
    const effect = { ink: beyond(ink, inkIndex), paper: beyond(paper, paperIndex), style, foreign };
    bytes[2 * cell] = code;
    bytes[2 * cell + 1] = (blinks ? 128 : 0) | (paperIndex << 4) | inkIndex;
    if (effect.ink || effect.paper || style || foreign) effects.set(cell, effect);
  }
  return { ...sheet, bytes, hasBrightPapers, effects: effects.size > 0 ? effects : undefined };
}
