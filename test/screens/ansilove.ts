// Holds our reading of art files to ansilove's picture of them, pixel for pixel.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { runScript } from '../../legacy/verify/script.ts';
import { FONT_9X16 } from '../../src/pc/font.ts';
import { FONT_8X8 } from '../../src/pc/modes.ts';
import { rasterise } from '../../src/pc/raster.ts';
import { readSauce } from '../../src/screens/formats/sauce.ts';
import { NARROW_FONT } from '../../src/screens/pictures/narrow-font.ts';
import { readCells } from '../../src/screens/read.ts';

/** Both draw in ansilove's usual font, unless the file has its own. Rows past either picture's end must be black. */
function verdictOn(path, output) {
  const file = readFileSync(path);
  const { columns, hasBrightPapers } = readSauce(file);
  const options = [...(columns ? ['-c', String(columns)] : []), ...(hasBrightPapers ? ['-i'] : [])];
  if (spawnSync('ansilove', ['-q', ...options, '-o', output, path]).status !== 0)
    return 'ansilove refuses it';
  const theirs = PNG.sync.read(readFileSync(output));
  const { screen } = readCells(file);
  const ours = rasterise({
    ...screen,
    font: [FONT_9X16, FONT_8X8].includes(screen.font) ? NARROW_FONT : screen.font,
  });
  if (ours.width !== theirs.width) return `differs: ${ours.width} dots wide, not ${theirs.width}`;
  for (let at = 0; at < Math.max(ours.data.length, theirs.data.length); at++) {
    // The two scale a palette's six bits differently.
    if (at % 4 === 3 || Math.abs((ours.data[at] ?? 0) - (theirs.data[at] ?? 0)) <= 3) continue;
    const dot = at >> 2;
    return `differs: row ${Math.floor(dot / ours.width / 16) + 1}, column ${((dot % ours.width) >> 3) + 1}`;
  }
  return 'same';
}

await runScript('ansilove', {
  help: 'Usage: npm run ansilove -- FOLDER',
  options: [],
  files: ['FOLDER'],
  async run({ files: [folder] }) {
    const scratch = mkdtempSync(join(tmpdir(), 'solit-'));
    const verdicts = readdirSync(folder).map((name) => {
      let verdict = '';
      try {
        verdict = verdictOn(join(folder, name), join(scratch, 'art.png'));
      } catch (error) {
        verdict = `differs: ${error.message}`;
      }
      if (verdict !== 'same') console.log(`${name}: ${verdict}`);
      return verdict;
    });
    rmSync(scratch, { recursive: true });
    const count = (start) => verdicts.filter((verdict) => verdict.startsWith(start)).length;
    console.log(`${count('same')} of ${count('same') + count('differs')} files are drawn alike.`);
  },
});
