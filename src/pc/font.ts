import bitmaps from '../../fonts/vga-8x16.json' with { type: 'json' };

export interface Font {
  /** The size of a cell in dots. */
  readonly width: number;
  readonly height: number;
  /** Code page 437 in hexadecimal, a byte a scan line. */
  readonly bitmaps: readonly string[];
}

export const FONT_9X16: Font = { width: 9, height: 16, bitmaps };
