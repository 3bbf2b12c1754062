// A capture may show the overscan border around the screen.
import type { Picture } from '../../pc/raster.ts';
import type { Reading } from '../shot.ts';
import { modesFor, pixelsOf } from './grid.ts';

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The screen takes at least this share of the picture each way. */
const LEAST_SHARE = 0.8;
const LARGEST_SCALE = 6;

/** The least box around all that is not in the colour of the corner. Null if all is. */
function contentOf(picture: Picture): Box | null {
  const pixels = pixelsOf(picture);
  const { width } = picture;
  const first = pixels.findIndex((pixel) => pixel !== pixels[0]);
  const last = pixels.findLastIndex((pixel) => pixel !== pixels[0]);
  if (first < 0) return null;
  let left = width;
  let right = 0;
  for (let at = first; at <= last; at++) {
    if (pixels[at] === pixels[0]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
  }
  const top = Math.floor(first / width);
  return { left, top, width: right - left + 1, height: Math.floor(last / width) - top + 1 };
}

/** Where a screen of `size` may start, so that it holds the content: in the middle, or else at either edge of the content. */
function startsFor(size: number, room: number, start: number, length: number): number[] {
  const starts = new Set([(room - size) >> 1, start, start + length - size]);
  return [...starts].filter(
    (at) => at >= 0 && at + size <= room && at <= start && at + size >= start + length,
  );
}

function sizesWithin({ width, height }: Picture, reading: Reading): [number, number][] {
  const sizes = new Map<string, [number, number]>();
  for (const { columns, rows, font } of modesFor(reading)) {
    for (let down = 1; down <= LARGEST_SCALE; down++) {
      const lines = rows === 43 ? 350 : rows * font.height;
      for (const dots of [9, 8, 18, 16])
        sizes.set(`${columns * dots} ${lines} ${down}`, [columns * dots * down, lines * down]);
    }
  }
  const fits = (size: number, room: number): boolean => size <= room && size >= LEAST_SHARE * room;
  return [...sizes.values()].filter(
    ([across, down]) => fits(across, width) && fits(down, height) && across * down < width * height,
  );
}

function cut(picture: Picture, { left, top, width, height }: Box): Picture {
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const start = 4 * ((top + y) * picture.width + left);
    data.set(picture.data.subarray(start, start + 4 * width), 4 * y * width);
  }
  return { width, height, data };
}

/** Each part of a picture that could be a screen inside a border of one colour, the likeliest first. */
export function* insidesOf(picture: Picture, reading: Reading): Generator<Picture> {
  const content = contentOf(picture) ?? {
    left: picture.width >> 1,
    top: picture.height >> 1,
    width: 0,
    height: 0,
  };
  for (const [width, height] of sizesWithin(picture, reading)) {
    for (const top of startsFor(height, picture.height, content.top, content.height)) {
      for (const left of startsFor(width, picture.width, content.left, content.width)) {
        yield cut(picture, { left, top, width, height });
      }
    }
  }
}
