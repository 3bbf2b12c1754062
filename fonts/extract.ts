// Rewrites the bitmaps from a SeaBIOS video ROM: npx tsx fonts/extract.ts vgabios-stdvga.bin
import { readFileSync, writeFileSync } from 'node:fs';

/** Character 1, the smiling face, shows where each font starts. */
const SMILES = ['7e81a581bd99817e', '00007e81a58181bd9981817e00000000'];

const rom = readFileSync(process.argv[2]);
for (const smile of SMILES) {
  const height = smile.length / 2;
  const start = rom.indexOf(Buffer.from(smile, 'hex')) - height;
  if (start < 0) throw new Error(`${process.argv[2]} holds no 8×${height} font`);
  const glyphs = Array.from({ length: 256 }, (_, code) =>
    rom.toString('hex', start + code * height, start + (code + 1) * height),
  );
  writeFileSync(new URL(`vga-8x${height}.json`, import.meta.url), `${JSON.stringify(glyphs, null, 1)}\n`);
}
