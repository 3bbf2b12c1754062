import type { CodePage } from '../pc/code-pages/code-page.ts';
import { CP437 } from '../pc/code-pages/code-page.ts';
import { biosMode } from '../pc/modes.ts';
import { VGA_PALETTE } from '../pc/palette.ts';
import type { Picture } from '../pc/raster.ts';
import { blank, openScreen, type Screen, type Size, type TextScreen } from '../pc/screen.ts';

/** A screen as a file gave it, with what the file could not say. */
export interface Shot {
  readonly screen: Screen;
  /** Plain text has no colours. Text of either kind has no fixed size, and no codes 0 and 255. */
  readonly form: 'cells' | 'ansi' | 'text';
  readonly knowsPalette: boolean;
  readonly knowsCodePage: boolean;
  /** What of the file it does not show. */
  readonly note?: string;
}

export interface PictureShot {
  readonly form: 'picture';
  readonly picture: Picture;
}

/** What settles a reading where the bytes cannot. */
export interface Reading {
  readonly size?: Size;
  readonly codePage?: CodePage;
  /** The screen that it will be compared with. Text takes its size and code page, where it fits them. */
  readonly like?: Screen;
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
  return { screen, form: 'cells', knowsPalette: true, knowsCodePage: true };
}

/** What a game, a program or a screen of the library shows now. */
export function shotOfMembers(value: object): Shot | undefined {
  const shot: unknown = Reflect.get(value, SHOT);
  return typeof shot === 'function' ? shot() : undefined;
}
