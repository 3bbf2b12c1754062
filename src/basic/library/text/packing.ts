// Numbers as the bytes that they take in a file.
import { illegal } from '../../errors.ts';
import { bytesOf, readNumberAt, textOf, writeNumberAt } from '../../machine/memory.ts';
import { NARROWERS } from '../../machine/numbers.ts';
import { sizeOf } from '../../machine/types.ts';
import type { NumberType } from '../../syntax/tree.ts';
import { type Functions, type LibraryFunction, numberOf, stringOf } from '../builtin.ts';

/** Microsoft's older form: a fraction with its sign in place of the leading one, and then an exponent above 128. */
function toMicrosoft(value: number, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const exponent = Math.floor(Math.log2(Math.abs(value))) + 1;
  if (exponent < -127) return bytes;
  let fraction = Math.abs(value) / 2 ** exponent;
  for (let at = size - 2; at >= 0; at--, fraction = (fraction * 256) % 1) bytes[at] = fraction * 256;
  bytes[size - 2] &= value < 0 ? 0xff : 0x7f;
  bytes[size - 1] = exponent + 128;
  return bytes;
}

function fromMicrosoft(bytes: Uint8Array): number {
  const top = bytes.length - 2;
  const fraction = bytes
    .subarray(0, -1)
    .reduce((sum, byte, at) => (sum + (at === top ? byte | 0x80 : byte)) / 256, 0);
  return bytes[top + 1] === 0 ? 0 : (bytes[top] & 0x80 ? -fraction : fraction) * 2 ** (bytes[top + 1] - 128);
}

function packer(type: NumberType, isMicrosoft = false): LibraryFunction {
  return stringOf(['real'], (_, value) => {
    if (isMicrosoft) return textOf(toMicrosoft(NARROWERS[type](value), sizeOf(type)));
    const bytes = new Uint8Array(sizeOf(type));
    writeNumberAt(new DataView(bytes.buffer), type, 0, value);
    return textOf(bytes);
  });
}

function unpacker(type: NumberType, isMicrosoft = false): LibraryFunction {
  return numberOf(type, ['textPart'], (_, packed) => {
    const bytes = packed.length < sizeOf(type) ? illegal() : bytesOf(packed.slice(0, sizeOf(type)));
    return isMicrosoft ? fromMicrosoft(bytes) : readNumberAt(new DataView(bytes.buffer), type, 0);
  });
}

export const PACKING_FUNCTIONS: Functions = {
  MKI$: packer('integer'),
  MKL$: packer('long'),
  MKS$: packer('single'),
  MKD$: packer('double'),
  MKSMBF$: packer('single', true),
  MKDMBF$: packer('double', true),
  CVI: unpacker('integer'),
  CVL: unpacker('long'),
  CVS: unpacker('single'),
  CVD: unpacker('double'),
  CVSMBF: unpacker('single', true),
  CVDMBF: unpacker('double', true),
};
