import type { CodePage } from '../pc/code-pages/code-page.ts';
import { CP437 } from '../pc/code-pages/code-page.ts';
import { biosMode } from '../pc/modes.ts';
import { VGA_PALETTE } from '../pc/palette.ts';
import type { Picture } from '../pc/raster.ts';
import { blank, openScreen, type Screen, type Size, type TextScreen } from '../pc/screen.ts';

/** `whole` says all that a screen shows. `snapshot1` is a snapshot of format 1, which did not record a program's palette or font. */
export type Form = 'whole' | 'snapshot1' | 'dump' | 'ansi' | 'text' | 'picture';

/** A screen as a file gave it, with what the file could not say. */
export interface Shot {
  readonly screen: Screen;
  readonly form: Form;
  /** Otherwise the comparison decides which palette it stands for. */
  readonly knowsPalette: boolean;
  /** Otherwise it was read in the code page that the user named, or in 437. */
  readonly knowsCodePage: boolean;
  /** What a user should know of how it was read. */
  readonly notes?: readonly string[];
  /** The line and the error at which its program stopped. */
  readonly crash?: string;
}

/** A picture is read into cells only when it is known what it is compared with. */
export interface PictureShot {
  readonly picture: Picture;
  /** Where our own code drew it: how to read it. No dot of it may then be off. */
  readonly drawnAs?: Reading;
}

/** What settles a reading where the bytes cannot. */
export interface Reading {
  readonly size?: Size;
  readonly codePage?: CodePage;
  /** The screen that it will be compared with. Text takes its size, where it fits that. */
  readonly like?: Screen;
  /** The cells of a picture that blink, by their number from 0. Only a canvas of ours can tell. */
  readonly blinking?: readonly number[];
}

/** Long art has thousands of rows. Its picture then takes 115 MB. */
export const MOST_CELLS = 200_000;

/** 40×31 is the game's own table for a phone. */
export const SIZES: readonly Size[] = [
  [80, 25],
  [80, 43],
  [80, 50],
  [40, 25],
  [40, 43],
  [40, 50],
  [40, 31],
].map(([columns, rows]) => ({ columns, rows }));

export function blankScreen({ columns, rows }: Size, codePage: CodePage = CP437): TextScreen {
  const screen = openScreen(biosMode(columns, rows), VGA_PALETTE, codePage);
  blank(screen.bytes, 7);
  return screen;
}

export function sizeText({ columns, rows }: Size): string {
  return `${columns}×${rows}`;
}

export function asciiAt(bytes: Uint8Array, start: number, length: number): string {
  return start < 0 ? '' : String.fromCharCode(...bytes.subarray(start, start + length));
}

export function wordAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

/** A matcher may come from another copy of this module than its screen, so the key is a global one. */
export const SHOT = Symbol.for('solit.shot');

export function exactShot(screen: Screen): Shot {
  return { screen, form: 'whole', knowsPalette: true, knowsCodePage: true };
}

/** What a game, a program or a screen of the library shows now. */
export function shotOfMembers(value: object): Shot | undefined {
  const shot: unknown = Reflect.get(value, SHOT);
  return typeof shot === 'function' ? shot() : undefined;
}
