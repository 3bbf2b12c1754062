// The parts of a PNG, for building damaged ones.
import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const ends = Buffer.alloc(8);
  ends.writeUInt32BE(data.length, 0);
  ends.writeUInt32BE(crc32(body), 4);
  return Buffer.concat([ends.subarray(0, 4), body, ends.subarray(4)]);
}

export const header = (width, height, interlace = 0) =>
  chunk('IHDR', Buffer.of(0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 2, 0, 0, interlace));
export const png = (...chunks) =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks, chunk('IEND', Buffer.alloc(0))]);
export const pixels = (count) => chunk('IDAT', deflateSync(Buffer.alloc(count)));
