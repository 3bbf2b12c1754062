import { cp437Code } from './cp437.ts';

export const COLUMNS = 80;
export const LINE_COUNTS = [25, 43] as const;
export type Lines = (typeof LINE_COUNTS)[number];

/** A position on the screen, counted from 1 as LOCATE does. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Video memory: a character byte and an attribute byte for each cell, row by row. */
export interface VideoMemory {
  readonly rows: Lines;
  readonly bytes: Uint8Array;
}

export interface TextScreen extends VideoMemory {
  row: number;
  column: number;
  attribute: number;
}

/** WIDTH 80, rows. The colours that PALETTE sets are in palette.ts. */
export function openScreen(rows: Lines = 25): TextScreen {
  return { rows, bytes: new Uint8Array(rows * COLUMNS * 2), row: 1, column: 1, attribute: 7 };
}

export function offsetOf(row: number, column: number): number {
  return ((row - 1) * COLUMNS + column - 1) * 2;
}

export function cellAtOffset(offset: number): Cell {
  const index = offset >> 1;
  return { row: Math.floor(index / COLUMNS) + 1, column: (index % COLUMNS) + 1 };
}

export function isOnScreen(rows: Lines, { row, column }: Cell): boolean {
  const isWhole = Number.isInteger(row) && Number.isInteger(column);
  return isWhole && row >= 1 && row <= rows && column >= 1 && column <= COLUMNS;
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

/** PRINT text; except that what falls off the screen is dropped, so that a card can cross the edge. */
export function print(screen: TextScreen, text: string): void {
  const { bytes, row, column, attribute } = screen;
  screen.column += text.length;
  if (row < 1 || row > screen.rows) return;
  const end = Math.min(text.length, COLUMNS - column + 1);
  const start = Math.max(0, 1 - column);
  for (let index = start, offset = offsetOf(row, column + start); index < end; index++, offset += 2) {
    bytes[offset] = cp437Code(text.charCodeAt(index));
    bytes[offset + 1] = attribute;
  }
}

export function printAt(screen: TextScreen, row: number, column: number, text: string): void {
  locate(screen, row, column);
  print(screen, text);
}

export function cls(screen: TextScreen): void {
  const { bytes } = screen;
  bytes[0] = 32;
  bytes[1] = screen.attribute;
  for (let filled = 2; filled < bytes.length; filled *= 2) bytes.copyWithin(filled, 0, filled);
  locate(screen, 1, 1);
}

/** Changes the colours of `width` cells and keeps their characters. */
export function recolor(
  screen: VideoMemory,
  { row, column }: Cell,
  width: number,
  change: (attribute: number) => number,
): void {
  for (let at = column; at < column + width; at++) {
    if (!isOnScreen(screen.rows, { row, column: at })) continue;
    const offset = offsetOf(row, at) + 1;
    screen.bytes[offset] = change(screen.bytes[offset]);
  }
}

/** The text cursor of a DOS mouse driver: the attribute under the pointer, XOR 0x77. */
export function drawMouseCursor(screen: VideoMemory, cell: Cell): void {
  recolor(screen, cell, 1, (attribute) => attribute ^ 0x77);
}
