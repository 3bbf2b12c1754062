// Writes keyb-prints.json from DOSBox's captures of all 256 characters. See README.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { CODE_PAGES } from '../src/pc/code-pages/all.ts';
import { fingerprint } from '../src/screens/pictures/glyphs.ts';

/** The chart has 32 characters a row from row 2 on, each followed by a space, in grey on black. */
function linesOf({ data, width }: PNG, height: number, code: number): number[] {
  return Array.from({ length: height }, (_, line) => {
    const start = ((1 + (code >> 5)) * height + line) * width + (code % 32) * 16;
    let bits = 0;
    for (let dot = 0; dot < 8; dot++) bits = (bits << 1) | Number(data[4 * (start + dot)] > 0);
    return bits;
  });
}

const prints: Record<string, string> = {};
for (const page of [850, 866] as const) {
  for (const rows of [25, 50]) {
    const chart = PNG.sync.read(readFileSync(`test/reference/screens/keyb-${page}-${rows}.png`));
    for (const [code, character] of [...CODE_PAGES[page].glyphs].entries()) {
      const print = fingerprint(linesOf(chart, 400 / rows, code));
      if (!prints[print]?.includes(character)) prints[print] = (prints[print] ?? '') + character;
    }
  }
}
writeFileSync('fonts/keyb-prints.json', `${JSON.stringify(prints, null, 1)}\n`);
