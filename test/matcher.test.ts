import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSnapshot, writeSnapshot } from '../src/node/snapshot-file.ts';
import { readDump } from '../src/pc/dump.ts';
import { PLAIN_ENV, run, scratchFolder } from './support/commands.ts';
import { fixture, reference } from './support/tables.ts';

/** A project of a user's, with this package linked into it. */
function userProject() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(resolve('.'), join(cwd, 'node_modules/solit'));
  symlinkSync(resolve('node_modules/vitest'), join(cwd, 'node_modules/vitest'));
  symlinkSync(resolve('dist/cli/solit.cjs'), join(cwd, 'node_modules/.bin/solit'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  const vitest = (env = {}, ...args) =>
    run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...args], {
      cwd,
      env: { ...PLAIN_ENV, ...env },
    });
  return { cwd, vitest };
}

const examples = (doc, language) =>
  [...readFileSync(`docs/${doc}`, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(
    ([, code]) => code,
  );

test("the matcher follows vitest's habits, and a change of colour alone fails", () => {
  const { cwd, vitest } = userProject();
  const write = (change) =>
    writeFileSync(
      join(cwd, 'a.test.js'),
      `import { expect, test } from 'vitest'; import { openGame } from 'solit'; import 'solit/vitest';
       const bytes = openGame({ deal: 617 }).bytes(); ${change}
       test('named', () => expect(bytes).toMatchScreen('table'));
       test('a+b', () => { expect(openGame()).toMatchScreen(); expect(openGame({ deal: 2 })).toMatchScreen(); });
       test('suits', () => { expect(openGame()).toMatchScreen('A♥/'); expect(openGame({ deal: 2 })).toMatchScreen('A♠/'); });
       test('a-b', () => expect(openGame({ deal: 3 })).toMatchScreen());`,
    );
  const folder = join(cwd, '__screens__/a.test');
  write('');
  expect(vitest({ CI: 'true' })).toMatchObject({ status: 1, error: expect.stringContaining('is missing') });
  expect(existsSync(folder)).toBe(false);
  expect(vitest()).toMatchObject({ status: 0, out: expect.stringContaining('6 written') });

  write('bytes[160 + 2 * 13 + 1] = 0x74;');
  const failed = vitest();
  expect(failed.status).toBe(1);
  expect(failed.error).toContain(
    'row 2, column 14: expected "8" (56) black on white (0x70), found "8" (56) red on white (0x74)',
  );
  expect(readdirSync(folder)).toContain('table.diff.png');

  expect(vitest({}, '-u').out).toContain('1 updated');
  expect(readdirSync(folder)).not.toContain('table.diff.png');
  expect(vitest({ CI: 'true' }).status).toBe(0);
});

test('a snapshot of format 1 holds every character and attribute, also after an editor has had it', () => {
  const chart = readDump(reference('vga-chart.bsv'));
  const stored = fixture('chart-1.screen');
  expect(writeSnapshot(chart)).toBe(stored);
  expect(readSnapshot(`\ufeff${stored.replaceAll('\n', ' \r\n')}`)).toEqual(chart);
  const blinking = { rows: 25, bytes: chart.bytes.map((byte, at) => byte | (at % 2 ? 128 : 0)) };
  expect(readSnapshot(writeSnapshot(blinking))).toEqual(blinking);
  expect(() => readSnapshot(stored.replace('03|', '03|x'))).toThrow('Line 6: expected row 3 of characters');
  expect(() => readSnapshot(stored.replace('screen 1', 'screen 2'))).toThrow('newer SOLIT');
});

test('the examples of docs/snapshots.md pass', () => {
  const { cwd, vitest } = userProject();
  const codes = examples('snapshots.md', 'ts');
  for (const [index, code] of codes.entries()) writeFileSync(join(cwd, `example${index}.test.ts`), code);
  expect(vitest()).toMatchObject({
    status: 0,
    out: expect.stringContaining(`Test Files  ${codes.length} passed`),
  });
});

test('the examples of docs/cli.md print what the page says', () => {
  const { cwd } = userProject();
  const steps = examples('cli.md', 'console').flatMap((block) => block.split(/^\$ /m).slice(1));
  expect(steps.length).toBeGreaterThan(8);
  for (const step of steps) {
    const [command, ...printed] = step.split('\n');
    const { out } = run(
      'bash',
      ['-c', `solit() { node node_modules/.bin/solit "$@"; }; { ${command}; } 2>&1`],
      { cwd },
    );
    expect(out.replace(/ +$/gm, ''), command).toBe(printed.join('\n'));
  }
});
