import type { Picture } from '../../pc/raster.ts';
import type { Cell } from '../../pc/screen.ts';
import type { Pictured } from '../side.ts';

const GAP = 8;
const MAGENTA = [255, 0, 255, 255];
const DARK_MAGENTA = [128, 0, 128, 255];

/** The same picture in the corner of a larger one. */
function padded({ width, height, data }: Picture, wide: number, high: number): Picture {
  const larger = new Uint8Array(4 * wide * high);
  for (let at = 3; at < larger.length; at += 4) larger[at] = 255;
  for (let y = 0; y < height; y++)
    larger.set(data.subarray(4 * y * width, 4 * (y + 1) * width), 4 * y * wide);
  return { width: wide, height: high, data: larger };
}

function isSamePixel(one: Picture, other: Picture, at: number): boolean {
  return [0, 1, 2, 3].every((channel) => one.data[at + channel] === other.data[at + channel]);
}

/** Dim, but for these cells. Their pixels that differ are magenta, and the rest of each a darker one. */
export function differenceAlone(
  shown: Pictured,
  other: Pictured | undefined,
  cells: readonly Cell[],
): Pictured {
  const cellWidth = shown.picture.width / shown.columns;
  const cellHeight = shown.picture.height / shown.rows;
  const columns = Math.max(shown.columns, other?.columns ?? 0);
  const rows = Math.max(shown.rows, other?.rows ?? 0);
  const width = Math.round(cellWidth * columns);
  const height = Math.round(cellHeight * rows);
  const { data } = padded(shown.picture, width, height);
  const isAligned =
    other?.picture.width === width &&
    other.picture.height === height &&
    shown.picture.data.length === data.length;
  for (let at = 0; at < data.length; at += 4) data.fill(data[at + 1] >> 2, at, at + 3);
  for (const { row, column } of cells) {
    for (let y = Math.ceil((row - 1) * cellHeight); y < Math.min(height, row * cellHeight); y++) {
      for (let x = Math.ceil((column - 1) * cellWidth); x < Math.min(width, column * cellWidth); x++) {
        const at = 4 * (y * width + x);
        data.set(isAligned && isSamePixel(shown.picture, other.picture, at) ? DARK_MAGENTA : MAGENTA, at);
      }
    }
  }
  return { columns, rows, picture: { width, height, data } };
}

/** Expected, actual and their difference, from top to bottom. */
export function differencePicture(expected: Pictured, actual: Pictured, cells: readonly Cell[]): Picture {
  const parts = [expected, actual, differenceAlone(actual, expected, cells)].map(({ picture }) => picture);
  const width = Math.max(...parts.map((part) => part.width));
  const height = parts.reduce((sum, part) => sum + part.height, 2 * GAP);
  const data = new Uint8Array(4 * width * height).fill(255);
  let top = 0;
  for (const part of parts) {
    data.set(padded(part, width, part.height).data, 4 * width * top);
    top += part.height + GAP;
  }
  return { width, height, data };
}
