import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { InputError } from '../input/error.ts';
import type { Picture } from '../pc/raster.ts';

const SIGNATURE = '89504e470d0a1a0a';
/** Each row as its difference from the row above: quick, and it suits strokes and flat colour. */
const FILTER_UP = 2;
/** These keep a refusal under 200 MB. */
const LONGEST_SIDE = 8192;
const MOST_PIXELS = 4096 * 4096;
const MOST_INFLATED = 65 * 2 ** 20;
export const LARGEST_PNG = 66 * 2 ** 20;
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Where each pass of an interlaced picture starts, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function encodePng({ width, height, data }: Picture): Buffer {
  const png = new PNG();
  png.width = width;
  png.height = height;
  png.data = Buffer.from(data.buffer, data.byteOffset, data.length);
  return PNG.sync.write(png, { filterType: FILTER_UP });
}

function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function isPng(file: Uint8Array): boolean {
  return bufferOf(file).toString('hex', 0, 8) === SIGNATURE;
}

function damaged(cause: string): InputError {
  return new InputError(`The PNG is damaged: ${cause}.`);
}

/** The header, the packed pixels, and where the picture ends. Whatever follows it is not read. */
function readChunks(file: Buffer): { header: Buffer; packed: Buffer; end: number } {
  const parts: Buffer[] = [];
  for (let at = 8; at + 12 <= file.length; ) {
    const type = file.toString('latin1', at + 4, at + 8);
    const end = at + 12 + file.readUInt32BE(at);
    if (end > file.length) break;
    if ((type === 'IHDR') !== (at === 8) || (at === 8 && end !== 33)) {
      throw damaged(at === 8 ? 'it has no header' : 'it has a second header');
    }
    if (type === 'IDAT' && parts.push(file.subarray(at + 8, end - 4)) > 100_000) {
      throw damaged('it has too many parts');
    }
    if (type === 'IEND') {
      return {
        header: file.subarray(16, 29),
        packed: parts.length === 1 ? parts[0] : Buffer.concat(parts),
        end,
      };
    }
    at = end;
  }
  throw damaged('it is cut short');
}

/** The length of each row of pixels with its filter byte, in the order of the file. */
function rowLengths(header: Buffer): number[] {
  const width = header.readUInt32BE(0);
  const height = header.readUInt32BE(4);
  const bits = header[8] * CHANNELS[header[9]];
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS) {
    throw new InputError(
      `A picture to compare has at most 4096×4096 pixels, and no side over ${LONGEST_SIDE}.`,
    );
  }
  if (!(bits > 0) || width * height === 0) throw damaged('its header makes no sense');
  return (header[12] ? PASSES : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const rows = Math.ceil((height - top) / down);
    return columns > 0 ? new Array<number>(Math.max(0, rows)).fill(1 + Math.ceil((columns * bits) / 8)) : [];
  });
}

/** pngjs takes too few pixels for black, and unpacks any amount. So they are measured before it sees them. */
function checkPixels(packed: Buffer, lengths: readonly number[]): void {
  const size = lengths.reduce((sum, length) => sum + length, 0);
  if (size > MOST_INFLATED) throw new InputError('A picture to compare has at most 64 MB of pixels.');
  let pixels: Buffer;
  try {
    pixels = inflateSync(packed, { maxOutputLength: size, chunkSize: size + 64 });
  } catch {
    throw damaged('its pixels do not unpack to the size that its header gives');
  }
  if (pixels.length < size) throw damaged(`it holds ${pixels.length} of its ${size} bytes of pixels`);
  let at = 0;
  for (const length of lengths) {
    if (pixels[at] > 4) throw damaged('a row has an unknown filter');
    at += length;
  }
}

export function decodePng(bytes: Uint8Array): Picture {
  const file = bufferOf(bytes);
  const { header, packed, end } = readChunks(file);
  checkPixels(packed, rowLengths(header));
  try {
    const { width, height, data } = PNG.sync.read(file.subarray(0, end));
    return { width, height, data };
  } catch (error) {
    throw damaged(error instanceof Error ? error.message.toLowerCase().slice(0, 60) : 'it cannot be read');
  }
}
