import differing from '../../../fonts/vga-narrow.json' with { type: 'json' };
import { FONT_9X16, type Font } from '../../pc/font.ts';

const OWN_BITMAPS: Readonly<Record<number, string>> = differing;

/** A VGA card has narrower letters, such as M and W, for cells of 8 dots. Art viewers draw with those. */
export const NARROW_FONT: Font = {
  width: 8,
  height: 16,
  bitmaps: FONT_9X16.bitmaps.map((bitmap, code) => OWN_BITMAPS[code] ?? bitmap),
};
