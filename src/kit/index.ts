// `solit/screen`: what a port of a QBasic program needs, from the code that our own port prints with.

import { noteOnCanvas } from '../pc/canvas-note.ts';
import { type CodePageNumber, pageNumbered } from '../pc/code-pages/all.ts';
import { biosMode } from '../pc/modes.ts';
import { VGA_PALETTE } from '../pc/palette.ts';
import { cellPainter, type Picture, pictureSize } from '../pc/raster.ts';
import { createRnd, type Rnd } from '../pc/rnd.ts';
import * as pc from '../pc/screen.ts';
import { cellAt, type ScreenCell, screenText } from '../pc/screen-text.ts';
import { exactShot, SHOT, shotOfMembers } from '../screens/shot.ts';
import { itemText, textUsing } from './items.ts';

/** QBasic's RND, from a freshly started program. */
export function qbasicRnd(...none: never[]): Rnd {
  if (none.length > 0)
    throw new TypeError('qbasicRnd takes no seed. Call randomize(seed) on what it returns.');
  return createRnd();
}

export interface KitOptions {
  columns?: number;
  rows?: number;
  codepage?: CodePageNumber;
}

export interface KitFrame {
  readonly label: string;
  bytes(): Uint8Array;
}

/** What is out of range throws a RangeError, where QBasic says "Illegal function call". */
export interface KitScreen {
  readonly columns: number;
  readonly rows: number;
  cls(): void;
  /** An ink of 16 to 31 blinks. What is left out stays. */
  color(ink?: number, paper?: number): void;
  locate(row?: number, column?: number): void;
  /** PRINT item; A number is a SINGLE. */
  print(item: string | number): void;
  /** PRINT item */
  printLine(item?: string | number): void;
  /** PRINT USING format; values; */
  printUsing(format: string, ...values: (string | number)[]): void;
  cell(row: number, column: number): ScreenCell;
  text(): string;
  bytes(): Uint8Array;
  /** A copy of the screen as it is now, for a list of frames. */
  frame(label?: string): KitFrame;
}

/** As much of a canvas as is used, so that Node needs no types of the DOM. */
export interface Canvas<Image extends Picture> {
  width: number;
  height: number;
  getContext(kind: '2d'): {
    createImageData(width: number, height: number): Image;
    putImageData(image: Image, x: number, y: number): void;
  } | null;
}

const TAB_STOP = 8;

function within(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`The ${name} is a whole number from ${least} to ${most}, not ${value}.`);
}

/** The last row stands outside those that scroll. */
function newLine(screen: pc.TextScreen): void {
  const bottom = screen.rows - 1;
  if (screen.row >= bottom) {
    const start = pc.offsetOf(screen, bottom, 1);
    const end = pc.offsetOf(screen, bottom + 1, 1);
    screen.bytes.copyWithin(0, pc.offsetOf(screen, 2, 1), end);
    pc.blank(screen.bytes.subarray(start, end), screen.attribute);
  }
  pc.locate(screen, Math.min(screen.row + 1, bottom), 1);
}

function put(screen: pc.TextScreen, character: string): void {
  if (screen.column > screen.columns) newLine(screen);
  pc.print(screen, character);
}

function write(screen: pc.TextScreen, text: string): void {
  for (const character of text) {
    if (character === '\n' || character === '\r') newLine(screen);
    else if (character !== '\t')
      put(screen, character < ' ' ? screen.codePage.glyphs[character.charCodeAt(0)] : character);
    else for (const space of ' '.repeat(TAB_STOP - ((screen.column - 1) % TAB_STOP))) put(screen, space);
  }
}

/** A text that does not fit in the rest of the row starts a new one. */
function print(screen: pc.TextScreen, text: string): void {
  if (screen.column > 1 && text !== '' && screen.column + text.length > screen.columns + 1) newLine(screen);
  write(screen, text);
}

/** A blank screen, as a QBasic program finds it. */
export function openScreen(options: KitOptions = {}): KitScreen {
  if (typeof options !== 'object') throw new TypeError('openScreen takes options, such as { columns: 40 }.');
  const { columns = 80, rows = 25, codepage = 437, ...others } = options;
  const [unknown] = Object.keys(others);
  const codePage = pageNumbered(codepage);
  if (unknown) throw new TypeError(`There is no option "${unknown}".`);
  if (!codePage) throw new RangeError(`The codepage is 437, 850 or 866, not ${codepage}.`);
  const mode = biosMode(within('number of columns', columns, 1, 255), within('number of rows', rows, 2, 99));
  const screen = pc.openScreen(mode, VGA_PALETTE, codePage);
  const kit: KitScreen = {
    columns,
    rows,
    cls: () => pc.cls(screen),
    color(
      ink = pc.inkOf(screen.attribute) | (screen.attribute > 127 ? 16 : 0),
      paper = pc.paperOf(screen.attribute),
    ) {
      const blink = within('ink', ink, 0, 31) > 15 ? 8 : 0;
      pc.color(screen, ink & 15, (within('paper', paper, 0, 15) & 7) | blink);
    },
    locate(row, column) {
      pc.locate(
        screen,
        row === undefined ? screen.row : within('row', row, 1, rows),
        column === undefined ? screen.column : within('column', column, 1, columns),
      );
    },
    print: (item) => print(screen, itemText(item)),
    printUsing: (format, ...values) => write(screen, textUsing(format, values)),
    printLine(item = '') {
      print(screen, itemText(item));
      newLine(screen);
    },
    cell: (row, column) => cellAt(screen, within('row', row, 1, rows), within('column', column, 1, columns)),
    text: () => screenText(screen),
    bytes: () => screen.bytes.slice(),
    frame(label = '') {
      const copy = { ...screen, bytes: screen.bytes.slice() };
      return Object.defineProperty({ label, bytes: () => copy.bytes.slice() }, SHOT, {
        value: () => exactShot(copy),
      });
    },
  };
  kit.cls();
  return Object.defineProperty(kit, SHOT, { value: () => exactShot(screen) });
}

/** Gives the canvas one pixel a dot. It takes a game or a program of the library too. */
export function showScreen<Image extends Picture>(
  canvas: Canvas<Image>,
  shown: Pick<KitScreen, 'bytes'>,
): void {
  const screen = shotOfMembers(shown)?.screen;
  const context = canvas.getContext('2d');
  if (!screen || !context) throw new TypeError('showScreen takes a canvas, and a screen from openScreen.');
  const { width, height } = pictureSize(screen);
  const image = context.createImageData(width, height);
  const paint = cellPainter(image, screen);
  for (let offset = 0; offset < screen.bytes.length; offset += 2) paint(screen.bytes, offset);
  noteOnCanvas(canvas, { ...screen, bytes: screen.bytes.slice() });
  canvas.width = width;
  canvas.height = height;
  context.putImageData(image, 0, 0);
}
