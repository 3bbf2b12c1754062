// Rewrites the letters that code page 437 lacks: npx tsx fonts/extract-letters.ts /usr/share/consolefonts
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { CP437 } from '../src/pc/code-pages/code-page.ts';
import { CP850 } from '../src/pc/code-pages/cp850.ts';
import { CP866 } from '../src/pc/code-pages/cp866.ts';
import { FONT_8X8 } from '../src/pc/modes.ts';

const FAMILIES = ['Uni2', 'CyrSlav', 'Lat15', 'Lat2', 'Uni1', 'FullCyrSlav'];
/** Most of the 8×8 fonts have one of these in the place of Г, П and Ф. */
const BOX_DRAWING = FONT_8X8.bitmaps.slice(0xb3, 0xdb);
const HEADER = 4;

/** A PSF 1 font: 256 or 512 bitmaps, and then for each the characters that it shows, up to a 0xFFFF. */
function readFont(path: string): Map<string, string> {
  const file = gunzipSync(readFileSync(path));
  const count = file[2] & 1 ? 512 : 256;
  const height = file[3];
  const lists = file.toString('utf16le', HEADER + count * height).split('\uffff');
  const bitmap = (index: number): string =>
    file.toString('hex', HEADER + index * height, HEADER + (index + 1) * height);
  return new Map(
    lists.flatMap((list, index) =>
      [...list].map((character): [string, string] => [character, bitmap(index)]),
    ),
  );
}

for (const { number, glyphs } of [CP850, CP866]) {
  const missing = [...glyphs].filter((glyph) => !CP437.glyphs.includes(glyph));
  const sizes = [16, 8].map((height) => {
    const fonts = FAMILIES.map((family) => readFont(join(process.argv[2], `${family}-VGA${height}.psf.gz`)));
    const bitmaps = missing.map((glyph) => {
      const bitmap = fonts.map((font) => font.get(glyph)).find((each) => each && !BOX_DRAWING.includes(each));
      if (!bitmap) throw new Error(`No font of height ${height} has ${glyph}.`);
      return [glyph, bitmap];
    });
    return [height, Object.fromEntries(bitmaps)];
  });
  writeFileSync(
    new URL(`cp${number}.json`, import.meta.url),
    `${JSON.stringify(Object.fromEntries(sizes), null, 1)}\n`,
  );
}
