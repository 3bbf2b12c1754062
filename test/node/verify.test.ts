import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { openGame } from '../../src/node/index.ts';
import { run, scratchFolder, solit } from '../support/commands.ts';
import { fixture } from '../support/tables.ts';

const SOURCE = readListing();

function edited(before, after) {
  expect(SOURCE).toContain(before);
  return SOURCE.replace(before, after);
}

test('under qbjc, the independent witness, the listing and the port agree', () => {
  const { status, out } = run('npm', ['run', '-s', 'verify:qbjc', '--', '--every', '23', '--deals', '2']);
  expect(out).toMatch(/agree: [\s\S]*\nAll \d+ statements/);
  expect(status).toBe(0);
});

test('on our machine they agree in every position, and so does an edit that means the same', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'SAME.BAS'), edited('ln% MOD 2', 'ln% AND 1'));
  expect(solit(['verify', 'SAME.BAS'], { cwd })).toMatchObject({
    status: 0,
    out: expect.stringMatching(
      /agree: [\s\S]*2,652 cards onto[\s\S]*5,120 clicks[\s\S]*\nAll \d+ statements/,
    ),
  });
});

test('a colour and a rule are reported apart, with a picture and a command that shows the position', () => {
  const cwd = scratchFolder();
  const king = edited('IF rank% <> 13 THEN', 'IF rank% < 12 THEN');
  writeFileSync(join(cwd, 'BOTH.BAS'), king.replace('COLOR LIGHTBLUE', 'COLOR CYAN'));
  const { status, out } = solit(['verify', 'BOTH.BAS', '--every', '11', '--deals', '1'], { cwd });
  expect(out).toMatch(/A rule differs[\s\S]*rank% < 12[\s\S]*rules\.ts[\s\S]*Cells differ[\s\S]*COLOR CYAN/);
  expect([status, readdirSync(cwd)]).toEqual([1, ['BOTH.BAS', 'solit-verify.diff.png']]);
  const [, board, clicks] = /echo "(.*)" \| .* --clicks "(.*)"/.exec(out);
  expect(openGame({ board, clicks }).text()).toContain('takes only a king');
});

test('a copy with other names gets whole games and a warning, and another program is refused', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'NAMES.BAS'), SOURCE.replaceAll('layout', 'table'));
  writeFileSync(join(cwd, 'OTHER.BAS'), 'PRINT 1');
  expect(solit(['verify', 'NAMES.BAS', '--deals', '1', '--every', '20'], { cwd }).out).toMatch(
    /agree[\s\S]*No position could be set/,
  );
  expect(solit(['verify', 'OTHER.BAS'], { cwd })).toMatchObject({
    status: 2,
    error: expect.stringContaining('has no stacks() and ptrs()'),
  });
});

test("another author's listing exits with 0, 1 or 2, and its errors come together", () => {
  const cwd = scratchFolder();
  const text = String(fixture('listings/KOSYNKA.BAS'));
  const verified = (changed) => {
    writeFileSync(join(cwd, 'K.BAS'), changed);
    return solit(['verify', 'K.BAS', '--every', '50'], { cwd });
  };
  expect(verified(text)).toMatchObject({ status: 0, out: expect.stringContaining('the port agree') });
  expect(verified(text.replace('(k% MOD 13 = 0)', '(k% MOD 13 = 1)'))).toMatchObject({
    status: 1,
    out: expect.stringContaining('Rule 2 differs'),
  });
  expect(verified(text.replace('Vybor:', 'Vibor:').replace('WIDTH 80', 'WIDTH 80)'))).toMatchObject({
    status: 2,
    error: expect.stringMatching(/^K.BAS:15: .*\nK.BAS:\d+: Label not defined/),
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
