import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { openGame } from '../../src/node/index.ts';
import { scratchFolder, solit } from '../support/commands.ts';

const SOURCE = readListing();

function edited(before, after) {
  expect(SOURCE).toContain(before);
  return SOURCE.replace(before, after);
}

test('under qbjc, the independent witness, the listing and the port agree', () => {
  const { status, stdout } = spawnSync('npm run -s verify', { shell: true, encoding: 'utf8' });
  expect(stdout).toMatch(/agree: \d+ games \(4 won\).*\nAll \d+ statements/);
  expect(status).toBe(0);
});

test('on our machine they agree too, and so does an edit that means the same', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'SAME.BAS'), edited('ln% MOD 2', 'ln% AND 1'));
  expect(solit(['verify', 'SAME.BAS'], { cwd })).toMatchObject({
    status: 0,
    out: expect.stringMatching(/agree: \d+ games \(4 won\).*\nAll \d+ statements/),
  });
});

test('solit verify gives a short game and a picture for a changed rule', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'KING.BAS'), edited('IF rank% <> 13 THEN', 'IF rank% < 12 THEN'));
  writeFileSync(join(cwd, 'OTHER.BAS'), 'PRINT 1');
  expect(solit(['verify', 'KING.BAS'], { cwd })).toMatchObject({
    status: 1,
    out: expect.stringMatching(/after 4 clicks:\n--deal 8 .*\nstack 1: listing \[12\], port \[\]/),
  });
  expect(readdirSync(cwd)).toContain('solit-verify.diff.png');
  expect(solit(['verify', 'OTHER.BAS'], { cwd })).toMatchObject({
    status: 2,
    error: expect.stringContaining('not an edited SOLIT.BAS'),
  });
});

test("solit run gives the port's table, pixel for pixel", () => {
  const shown = solit([
    'run',
    'legacy/SOLIT.BAS',
    '--input',
    '617{Enter}{Click 2,13}',
    '--format',
    'ansi',
  ]).out;
  const table = (text) => text.split('\n').slice(1, 24);
  expect(table(shown)).toEqual(table(openGame({ deal: 617, clicks: '2,13' }).ansi()));
});
