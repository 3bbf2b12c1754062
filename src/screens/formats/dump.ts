// Video memory: raw, or in QBasic's BSAVE form.
import { InputError } from '../../input/error.ts';
import type { Screen, Size } from '../../pc/screen.ts';
import { blankScreen, type Reading, SIZES, wordAt } from '../shot.ts';

const BSAVE_MARK = 0xfd;
/** The mark, then segment, offset and length as 16-bit words. */
const BSAVE_HEADER = 7;
const PAGE = 4096;
const AFTER_43_ROWS = 2 * PAGE - 2 * 80 * 43;
const GRAPHICS = 0xa0000;
const MONOCHROME = 0xb0000;
const COLOUR = 0xb8000;
const VIDEO_END = 0xc0000;

function bytesOf({ columns, rows }: Size): number {
  return 2 * columns * rows;
}

/** Whole pages of 25 rows leave a gap after each. A taller screen fills it. */
function sizeOfMemory(memory: Uint8Array, like: Size | undefined): Size | undefined {
  const { length } = memory;
  const fits = (size: Size): boolean =>
    length === bytesOf(size) || length === Math.ceil(bytesOf(size) / 1024) * 1024;
  if (length === 2 * PAGE && !like) {
    const fillsGap = memory.subarray(4000, PAGE).some((byte, at) => at % 2 === 0 && byte % 32 !== 0);
    return { columns: 80, rows: fillsGap ? 50 : 25 };
  }
  return (
    [...SIZES, ...(like ? [like] : [])].find(fits) ??
    (length > 0 && length % PAGE === 0 && length <= 8 * PAGE ? (like ?? SIZES[0]) : undefined)
  );
}

function screenOf(memory: Uint8Array, size: Size, offset: number, { codePage }: Reading): Screen {
  const screen = blankScreen(size, codePage);
  screen.bytes.set(
    memory.subarray(0, Math.max(0, screen.bytes.length - offset)),
    Math.min(offset, screen.bytes.length),
  );
  return screen;
}

/** Null if the bytes have the size of no screen. */
export function readRaw(file: Uint8Array, reading: Reading): Screen | null {
  const memory = file.length % 2 === 1 && file.at(-1) === 0x1a ? file.subarray(0, -1) : file;
  const { size, like } = reading;
  const fitsGiven =
    size &&
    (memory.length === bytesOf(size) || (memory.length > bytesOf(size) && memory.length % 1024 === 0));
  const found = size ? fitsGiven && size : sizeOfMemory(memory, like);
  return found ? screenOf(memory, found, 0, reading) : null;
}

/** Null if it is no BSAVE file. A part of a screen stands in its place on a blank one. */
export function readBsave(file: Uint8Array, reading: Reading): Screen | null {
  if (file[0] !== BSAVE_MARK || file.length < BSAVE_HEADER) return null;
  const segment = wordAt(file, 1);
  const offset = wordAt(file, 3);
  const length = wordAt(file, 5);
  const address = 16 * segment + offset;
  const isVideo = address >= GRAPHICS && address < VIDEO_END;
  // GW-BASIC adds an end-of-file mark, and fills the file up to a multiple of 128 bytes.
  const extra = file.length - BSAVE_HEADER - length;
  if ((extra < 0 || extra > 136) && (!isVideo || readRaw(file, reading))) return null;
  const name = `This BSAVE file is of segment ${segment.toString(16).toUpperCase()}`;
  if (isVideo && address < MONOCHROME) {
    throw new InputError(`${name}, so it holds the pixels of a graphics mode and not a text screen.`);
  }
  if (extra < 0) {
    throw new InputError(`This BSAVE file is cut short: it lacks ${-extra} of its ${length} bytes.`);
  }
  const memory = file.subarray(BSAVE_HEADER, BSAVE_HEADER + length);
  const start = isVideo ? address - (address < COLOUR ? MONOCHROME : COLOUR) : 0;
  const whole =
    start % 2048 === 0 &&
    (reading.size ??
      sizeOfMemory(memory, reading.like) ??
      SIZES.find((size) => length > bytesOf(size) && length - bytesOf(size) <= 96));
  if (whole) return screenOf(memory, whole, 0, reading);
  if (!isVideo) {
    throw new InputError(`${name}, which is not video memory, and its ${length} bytes are not a screen.`);
  }
  const pageOf = (size: Size): number => Math.ceil(bytesOf(size) / 2048) * 2048;
  // A part that runs on past 43 rows is of a screen of 50.
  const roomIn = (size: Size): number => pageOf(size) - (size.rows === 43 ? AFTER_43_ROWS : 0);
  const holds = (size: Size): boolean => (start % pageOf(size)) + length <= roomIn(size);
  const size = reading.size ?? [...(reading.like ? [reading.like] : []), ...SIZES].find(holds) ?? SIZES[0];
  return screenOf(memory, size, start % pageOf(size), reading);
}
