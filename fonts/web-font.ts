// The screen's own bitmaps as an outline font, so that the editor looks like QBasic's.
import opentype from 'opentype.js';
import { CODE_PAGES } from '../src/pc/code-pages/all.ts';
import { FONT_9X16 } from '../src/pc/font.ts';
import { scanLines } from '../src/pc/raster.ts';

/** Font units to a dot. A cell is 8 dots by 16, with its baseline under the twelfth line. */
const DOT = 64;
const ASCENT = 12;

function outline(lines: Uint16Array): opentype.Path {
  const path = new opentype.Path();
  lines.forEach((dots, line) => {
    for (const { 0: run, index } of (dots >> 1).toString(2).padStart(8, '0').matchAll(/1+/g)) {
      const left = index * DOT;
      const right = (index + run.length) * DOT;
      const top = (ASCENT - line) * DOT;
      path.moveTo(left, top);
      path.lineTo(left, top - DOT);
      path.lineTo(right, top - DOT);
      path.lineTo(right, top);
      path.close();
    }
  });
  return path;
}

export function webFont(): Buffer {
  const glyphs = new Map<string, opentype.Glyph>();
  for (const page of Object.values(CODE_PAGES)) {
    const lines = scanLines(FONT_9X16, page);
    [...page.glyphs].forEach((glyph, code) => {
      const unicode = glyph.charCodeAt(0);
      glyphs.set(
        glyph,
        new opentype.Glyph({
          name: `u${unicode}`,
          unicode,
          advanceWidth: 8 * DOT,
          path: outline(lines.subarray(16 * code, 16 * code + 16)),
        }),
      );
    });
  }
  const missing = new opentype.Glyph({ name: '.notdef', advanceWidth: 8 * DOT, path: new opentype.Path() });
  const metrics = {
    unitsPerEm: 16 * DOT,
    ascender: ASCENT * DOT,
    descender: (ASCENT - 16) * DOT,
    createdTimestamp: 1,
  };
  return Buffer.from(
    new opentype.Font({
      familyName: 'SOLIT VGA',
      styleName: 'Regular',
      ...metrics,
      glyphs: [missing, ...glyphs.values()],
    }).toArrayBuffer(),
  );
}
