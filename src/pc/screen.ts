import { type CodePage, CP437, codeOf } from './code-pages/code-page.ts';
import { FONT_9X16, type Font } from './font.ts';
import { type Palette, type Rgb, VGA_PALETTE } from './palette.ts';

/** A position on the screen, counted from 1 as LOCATE does. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface VideoMode extends Size {
  readonly font: Font;
}

/** The mode that DOS starts in. */
export const DOS_MODE: VideoMode = { columns: 80, rows: 25, font: FONT_9X16 };

/** The blinking cursor, and the scan lines of its cell that it covers. */
interface Cursor extends Cell {
  readonly first: number;
  readonly last: number;
}

/** What a cell of a terminal or of a picture shows, and an attribute cannot say. */
export interface Effect {
  /** These two stand in place of the palette's colours. */
  readonly ink?: Rgb;
  readonly paper?: Rgb;
  /** In words, such as "underline, dim". It is compared, but not drawn. */
  readonly style?: string;
  /** What stands where the cell holds a question mark: a character of no code page, or pixels that are none. */
  readonly foreign?: string;
}

/** A text screen, with all that it needs to be shown. */
export interface Screen extends VideoMode {
  readonly codePage: CodePage;
  readonly palette: Palette;
  /** Video memory: a character byte and an attribute byte for each cell, row by row. */
  readonly bytes: Uint8Array;
  readonly cursor?: Cursor;
  /** The top bit of an attribute gives a bright paper, and no blinking. Art calls that iCE colours. */
  readonly hasBrightPapers?: boolean;
  /** By the number of the cell, from 0. */
  readonly effects?: ReadonlyMap<number, Effect>;
}

/** A screen to print on: it keeps what LOCATE and COLOR last set. */
export interface TextScreen extends Screen {
  row: number;
  column: number;
  attribute: number;
}

export function openScreen(
  { columns, rows, font }: VideoMode = DOS_MODE,
  palette: Palette = VGA_PALETTE,
  codePage: CodePage = CP437,
): TextScreen {
  const bytes = new Uint8Array(rows * columns * 2);
  return { columns, rows, font, codePage, palette, bytes, row: 1, column: 1, attribute: 7 };
}

export function offsetOf({ columns }: Size, row: number, column: number): number {
  return ((row - 1) * columns + column - 1) * 2;
}

export function cellAtOffset({ columns }: Size, offset: number): Cell {
  const index = offset >> 1;
  return { row: Math.floor(index / columns) + 1, column: (index % columns) + 1 };
}

export function isOnScreen({ columns, rows }: Size, { row, column }: Cell): boolean {
  const isWhole = Number.isInteger(row) && Number.isInteger(column);
  return isWhole && row >= 1 && row <= rows && column >= 1 && column <= columns;
}

export function isSameSize(one: Size, other: Size): boolean {
  return one.columns === other.columns && one.rows === other.rows;
}

export function locate(screen: TextScreen, row: number, column: number): void {
  screen.row = row;
  screen.column = column;
}

export function color(screen: TextScreen, ink: number, paper: number): void {
  screen.attribute = (paper << 4) | ink;
}

export function inkOf(attribute: number): number {
  return attribute & 15;
}

/** Bit 7 means blink, and is no part of the colour. */
export function paperOf(attribute: number): number {
  return (attribute >> 4) & 7;
}

/** The colour that an attribute's paper has on this screen. */
export function paperOn({ hasBrightPapers }: Screen, attribute: number): number {
  return hasBrightPapers ? attribute >> 4 : paperOf(attribute);
}

export function blinksOn({ hasBrightPapers }: Screen, attribute: number): boolean {
  return attribute > 127 && !hasBrightPapers;
}

/** The colours that a cell shows, by its number from 0. */
export function coloursAt(screen: Screen, cell: number): { ink: Rgb; paper: Rgb } {
  const attribute = screen.bytes[2 * cell + 1];
  const effect = screen.effects?.get(cell);
  return {
    ink: effect?.ink ?? screen.palette[inkOf(attribute)],
    paper: effect?.paper ?? screen.palette[paperOn(screen, attribute)],
  };
}

/** The cells whose two bytes have changed between two states of one screen. Whether screens look alike is for compare.ts. */
export function changedCells(before: Screen, after: Screen): Cell[] {
  const cells: Cell[] = [];
  for (let at = 0; at < after.bytes.length; at += 2) {
    const isSame = before.bytes[at] === after.bytes[at] && before.bytes[at + 1] === after.bytes[at + 1];
    if (!isSame) cells.push(cellAtOffset(after, at));
  }
  return cells;
}

/** Neighbouring cells of one row. */
export interface Run extends Cell {
  length: number;
}

/** A run takes in up to `longestGap` cells that lie between two of those given. */
export function runsOf(cells: readonly Cell[], longestGap: number): Run[] {
  const runs: Run[] = [];
  for (const { row, column } of cells) {
    const last = runs.at(-1);
    const gap = last?.row === row ? column - last.column - last.length : -1;
    if (last && gap >= 0 && gap <= longestGap) last.length += gap + 1;
    else runs.push({ row, column, length: 1 });
  }
  return runs;
}

/** PRINT text; except that what falls off the screen is dropped, so that a card can cross the edge. */
export function print(screen: TextScreen, text: string): void {
  const { bytes, row, column, attribute, codePage } = screen;
  screen.column += text.length;
  if (row < 1 || row > screen.rows) return;
  const end = Math.min(text.length, screen.columns - column + 1);
  const start = Math.max(0, 1 - column);
  for (let index = start, offset = offsetOf(screen, row, column + start); index < end; index++, offset += 2) {
    bytes[offset] = codeOf(codePage, text.charCodeAt(index));
    bytes[offset + 1] = attribute;
  }
}

export function printAt(screen: TextScreen, row: number, column: number, text: string): void {
  locate(screen, row, column);
  print(screen, text);
}

/** Fills video memory with spaces of one attribute. */
export function blank(bytes: Uint8Array, attribute: number): void {
  bytes[0] = 32;
  bytes[1] = attribute;
  for (let filled = 2; filled < bytes.length; filled *= 2) bytes.copyWithin(filled, 0, filled);
}

export function cls(screen: TextScreen): void {
  blank(screen.bytes, screen.attribute);
  locate(screen, 1, 1);
}

/** Changes the colours of `width` cells and keeps their characters. */
export function recolor(
  screen: Screen,
  { row, column }: Cell,
  width: number,
  change: (attribute: number) => number,
): void {
  for (let at = column; at < column + width; at++) {
    if (!isOnScreen(screen, { row, column: at })) continue;
    const offset = offsetOf(screen, row, at) + 1;
    screen.bytes[offset] = change(screen.bytes[offset]);
  }
}

/** The text cursor of a DOS mouse driver: the attribute under the pointer, XOR 0x77. */
export function drawMouseCursor(screen: Screen, cell: Cell, width = 1): void {
  recolor(screen, cell, width, (attribute) => attribute ^ 0x77);
}
