import { COLUMNS, LINE_COUNTS, type VideoMemory } from './screen.ts';

const BSAVE_MARK = 0xfd;
/** The mark, then segment, offset and length as 16-bit words. */
const BSAVE_HEADER = 7;

function memoryOf(bytes: Uint8Array, slack: number): VideoMemory | null {
  for (const rows of LINE_COUNTS) {
    const size = rows * COLUMNS * 2;
    if (bytes.length >= size && bytes.length <= size + slack)
      return { rows, bytes: Uint8Array.from(bytes.subarray(0, size)) };
  }
  return null;
}

/** Reads raw video memory or QBasic's BSAVE of it. Null if it has the size of neither. */
export function readDump(file: Uint8Array): VideoMemory | null {
  const raw = memoryOf(file, 0);
  if (raw || file[0] !== BSAVE_MARK) return raw;
  const length = file[5] | (file[6] << 8);
  // Programs often save a whole 4,096-byte page, and GW-BASIC adds an end-of-file mark.
  const extra = file.length - BSAVE_HEADER - length;
  return extra >= 0 && extra <= 128 ? memoryOf(file.subarray(BSAVE_HEADER, BSAVE_HEADER + length), 96) : null;
}
