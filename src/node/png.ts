import { createRequire } from 'node:module';
import { InputError } from '../input/error.ts';
import type { Picture } from '../pc/raster.ts';

const LARGEST_SIDE = 4096;
const SIGNATURE = '89504e470d0a1a0a';
/** Each row as its difference from the row above: quick, and it suits strokes and flat colour. */
const FILTER_UP = 2;

/** Loaded on first use, because most commands write text and should start quickly. */
function pngjs(): typeof import('pngjs') {
  return createRequire(import.meta.url)('pngjs');
}

export function encodePng({ width, height, data }: Picture): Buffer {
  const { PNG } = pngjs();
  const png = Object.assign(new PNG(), {
    width,
    height,
    data: Buffer.from(data.buffer, data.byteOffset, data.length),
  });
  return PNG.sync.write(png, { filterType: FILTER_UP });
}

export function isPng(file: Buffer): boolean {
  return file.toString('hex', 0, 8) === SIGNATURE;
}

export function decodePng(file: Buffer): Picture {
  // The header gives the size, so a huge picture is refused before it is unpacked.
  if (file.length >= 24 && Math.max(file.readUInt32BE(16), file.readUInt32BE(20)) > LARGEST_SIDE) {
    throw new InputError(`A picture to compare is at most ${LARGEST_SIDE}×${LARGEST_SIDE}.`);
  }
  try {
    const { width, height, data } = pngjs().PNG.sync.read(file);
    return { width, height, data };
  } catch {
    throw new InputError('The PNG is damaged.');
  }
}
