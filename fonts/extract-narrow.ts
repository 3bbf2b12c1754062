// Rewrites the letters of the 8-dot VGA font that differ from ours, as ansilove draws them: npx tsx fonts/extract-narrow.ts
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { FONT_9X16 } from '../src/pc/font.ts';

const WHITE_ON_BLACK = 15;
const codes = Array.from({ length: 256 }, (_, code) => code);
const folder = mkdtempSync(join(tmpdir(), 'solit-'));
const chart = join(folder, 'chart.bin');
writeFileSync(chart, Uint8Array.from(codes.flatMap((code) => [code, WHITE_ON_BLACK])));
execFileSync('ansilove', ['-q', '-c', '256', chart]);
const { width, data } = PNG.sync.read(readFileSync(`${chart}.png`));
rmSync(folder, { recursive: true });

function bitmapOf(code: number): string {
  const lines = Buffer.alloc(16);
  for (let line = 0; line < 16; line++) {
    for (let dot = 0; dot < 8; dot++)
      if (data[4 * (line * width + 8 * code + dot)] > 0) lines[line] |= 128 >> dot;
  }
  return lines.toString('hex');
}

const differing = codes.filter((code) => bitmapOf(code) !== FONT_9X16.bitmaps[code]);
writeFileSync(
  new URL('vga-narrow.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(differing.map((code) => [code, bitmapOf(code)])), null, 1)}\n`,
);
