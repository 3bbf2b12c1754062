import type { Picture } from '../../pc/raster.ts';

const GAP = 8;
const MAGENTA = [255, 0, 255, 255];

export function isSamePixel(one: Picture, other: Picture, offset: number): boolean {
  for (let channel = 0; channel < 3; channel++) {
    if (one.data[offset + channel] !== other.data[offset + channel]) return false;
  }
  return true;
}

/** Expected, actual and their difference, from top to bottom. The pictures have one size. */
export function differencePicture(expected: Picture, actual: Picture): Picture {
  const { width, height } = expected;
  const stride = (height + GAP) * width * 4;
  const data = new Uint8Array(2 * stride + expected.data.length).fill(255);
  data.set(expected.data);
  data.set(actual.data, stride);
  for (let offset = 0; offset < expected.data.length; offset += 4) {
    const at = 2 * stride + offset;
    if (isSamePixel(expected, actual, offset)) data.fill(actual.data[offset + 1] >> 2, at, at + 3);
    else data.set(MAGENTA, at);
  }
  return { width, height: 3 * height + 2 * GAP, data };
}
