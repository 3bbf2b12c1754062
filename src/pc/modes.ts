import bitmaps from '../../fonts/vga-8x8.json' with { type: 'json' };
import { FONT_9X16, type Font } from './font.ts';
import type { VideoMode } from './screen.ts';

export const FONT_8X8: Font = { width: 8, height: 8, bitmaps };

/** WIDTH columns, rows. The BIOS loads its small font for 43 and 50 lines. */
export function biosMode(columns: number, rows: number): VideoMode {
  return { columns, rows, font: rows === 43 || rows === 50 ? FONT_8X8 : FONT_9X16 };
}
