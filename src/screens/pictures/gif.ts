import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { drawAlike } from '../../pc/compare.ts';
import type { Frame } from '../../pc/frame.ts';
import { isSamePalette, type Rgb } from '../../pc/palette.ts';
import { cellPainter, pictureSize } from '../../pc/raster.ts';
import { type Cell, cellAtOffset, changedCells, isSameSize, offsetOf, type Screen } from '../../pc/screen.ts';

const USUAL_MILLISECONDS = 300;
const LAST_MILLISECONDS = 3000;

/** The first index past the 16 colours. */
const UNCHANGED = 16;
const COLOUR_BITS = 5;
const LEAVE_IN_PLACE = 1;

/** Drawn in these, a picture's red is the index of its colour. */
const INDICES = Array.from({ length: 16 }, (_, index): Rgb => [index, 0, 0]);

function colourTable({ palette }: Screen): Rgb[] {
  return [...palette, ...new Array<Rgb>(2 ** COLOUR_BITS - palette.length).fill([0, 0, 0])];
}

/** Draws some cells of a screen on the animation's dots. A smaller screen stands in the corner. */
function drawCells(dots: Uint8Array, width: number, screen: Screen, cells: readonly Cell[]): void {
  const { font, bytes } = screen;
  const one = { width: font.width, height: font.height, data: new Uint8Array(4 * font.width * font.height) };
  const paint = cellPainter(one, { ...screen, palette: INDICES });
  for (const { row, column } of cells) {
    paint(bytes.subarray(offsetOf(screen, row, column)), 0);
    const corner = (row - 1) * font.height * width + (column - 1) * font.width;
    for (let y = 0; y < font.height; y++) {
      for (let x = 0; x < font.width; x++) dots[corner + y * width + x] = one.data[4 * (y * font.width + x)];
    }
  }
}

function allCellsOf(screen: Screen): Cell[] {
  return Array.from({ length: screen.rows * screen.columns }, (_, cell) => cellAtOffset(screen, 2 * cell));
}

/** Each step writes a frame and gives the share that is done. It rests on the last frame, and then starts again. */
export function* gifSteps(frames: readonly Frame[]): Generator<number, Uint8Array<ArrayBuffer>> {
  const sizes = frames.map(({ screen }) => pictureSize(screen));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const dots = new Uint8Array(width * height);
  const file = GIFEncoder();
  for (const [at, { screen, milliseconds = USUAL_MILLISECONDS }] of frames.entries()) {
    const before = frames[at - 1]?.screen;
    const goesOn = before && isSameSize(before, screen) && drawAlike(before, screen);
    const hasOwnColours = at === 0 || !isSamePalette(frames[0].screen.palette, screen.palette);
    dots.fill(goesOn ? UNCHANGED : 0);
    drawCells(dots, width, screen, goesOn ? changedCells(before, screen) : allCellsOf(screen));
    file.writeFrame(dots, width, height, {
      palette: hasOwnColours ? colourTable(screen) : undefined,
      colorDepth: COLOUR_BITS,
      delay: at === frames.length - 1 ? LAST_MILLISECONDS : milliseconds,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    yield (at + 1) / frames.length;
  }
  file.finish();
  return file.bytes();
}

export function encodeGif(frames: readonly Frame[]): Uint8Array<ArrayBuffer> {
  const steps = gifSteps(frames);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
