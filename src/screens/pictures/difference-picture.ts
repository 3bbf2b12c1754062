import type { Picture } from '../../pc/raster.ts';

const GAP = 8;
const MAGENTA = [255, 0, 255, 255];

export function isSamePixel(one: Picture, other: Picture, offset: number): boolean {
  for (let channel = 0; channel < 3; channel++) {
    if (one.data[offset + channel] !== other.data[offset + channel]) return false;
  }
  return true;
}

/** Magenta where two pictures of one size differ, and dim elsewhere. */
export function differenceAlone(expected: Picture, actual: Picture): Picture {
  const data = new Uint8Array(actual.data.length).fill(255);
  for (let at = 0; at < data.length; at += 4) {
    if (isSamePixel(expected, actual, at)) data.fill(actual.data[at + 1] >> 2, at, at + 3);
    else data.set(MAGENTA, at);
  }
  return { width: actual.width, height: actual.height, data };
}

/** Expected, actual and their difference, from top to bottom. The pictures have one size. */
export function differencePicture(expected: Picture, actual: Picture): Picture {
  const { width, height } = expected;
  const stride = (height + GAP) * width * 4;
  const data = new Uint8Array(2 * stride + expected.data.length).fill(255);
  data.set(expected.data);
  data.set(actual.data, stride);
  data.set(differenceAlone(expected, actual).data, 2 * stride);
  return { width, height: 3 * height + 2 * GAP, data };
}
