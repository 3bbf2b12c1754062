import { GifWriter } from 'omggif';
import type { Frame } from '../../pc/frame.ts';
import { isSamePalette, type Rgb } from '../../pc/palette.ts';
import { type Picture, pictureSize, rasterise } from '../../pc/raster.ts';
import { isSameSize, type Screen } from '../../pc/screen.ts';

const USUAL_MILLISECONDS = 300;
const LAST_MILLISECONDS = 3000;

/** The first index past the 16 colours. */
const UNCHANGED = 16;
const TABLE_SIZE = 32;

/** Drawn in these, a picture's red is the index of its colour. */
const INDICES = Array.from({ length: 16 }, (_, index): Rgb => [index, 0, 0]);

function indexed(screen: Screen): Picture {
  return rasterise({ ...screen, palette: INDICES });
}

function colourTable({ palette }: Screen): number[] {
  const colours = palette.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
  return [...colours, ...new Array<number>(TABLE_SIZE - colours.length).fill(0)];
}

/** The dots of the whole animation's area. A smaller screen stands in its corner. */
function dotsOf(screen: Screen, width: number, height: number): Uint8Array {
  const picture = indexed(screen);
  const dots = new Uint8Array(width * height);
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) dots[y * width + x] = picture.data[4 * (y * picture.width + x)];
  }
  return dots;
}

/** The least rectangle that holds every change, and its dots. With no change it is one dot. */
function changeOf(
  before: Uint8Array | null,
  dots: Uint8Array,
  width: number,
): { box: number[]; changed: number[] } {
  let left = width - 1;
  let right = 0;
  let top = -1;
  let bottom = 0;
  for (let at = 0; at < dots.length; at++) {
    if (dots[at] === before?.[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    if (top < 0) top = bottom;
  }
  if (top < 0) return { box: [0, 0, 1, 1], changed: [UNCHANGED] };
  const changed: number[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let at = y * width + left; at <= y * width + right; at++) {
      changed.push(dots[at] === before?.[at] ? UNCHANGED : dots[at]);
    }
  }
  return { box: [left, top, right - left + 1, bottom - top + 1], changed };
}

/** It rests on the last frame, and then starts again. */
export function encodeGif(frames: readonly Frame[]): Uint8Array<ArrayBuffer> {
  const sizes = frames.map(({ screen }) => pictureSize(screen));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const [{ screen: first }] = frames;
  const file: number[] = [];
  const writer = new GifWriter(file, width, height, { loop: 0, palette: colourTable(first) });
  let before: { screen: Screen; dots: Uint8Array } | null = null;
  for (const [at, { screen, milliseconds = USUAL_MILLISECONDS }] of frames.entries()) {
    const dots = dotsOf(screen, width, height);
    const goesOn =
      before && isSameSize(before.screen, screen) && isSamePalette(before.screen.palette, screen.palette);
    const { box, changed } = changeOf(before && goesOn ? before.dots : null, dots, width);
    writer.addFrame(box[0], box[1], box[2], box[3], changed, {
      delay: Math.round((at === frames.length - 1 ? LAST_MILLISECONDS : milliseconds) / 10),
      palette: isSamePalette(first.palette, screen.palette) ? undefined : colourTable(screen),
      transparent: UNCHANGED,
      disposal: 1,
    });
    before = { screen, dots };
  }
  return Uint8Array.from(file.slice(0, writer.end()));
}
