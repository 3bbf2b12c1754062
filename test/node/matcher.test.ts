import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { OFFLINE_ENV, run } from '../support/commands.ts';
import { linkedProject } from '../support/project.ts';

/** A project of a user's, with this package linked into it. */
function userProject() {
  const cwd = linkedProject(['vitest', 'jsdom'], { type: 'module' });
  mkdirSync(join(cwd, 'node_modules/.bin'));
  symlinkSync(resolve('dist/cli/solit.cjs'), join(cwd, 'node_modules/.bin/solit'));
  // As for an installed package, which vitest does not transform.
  const config = 'export default { test: { server: { deps: { external: [/dist.node/] } } } };';
  writeFileSync(join(cwd, 'vitest.config.js'), config);
  const vitest = (env = {}, ...args) =>
    run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...args], {
      cwd,
      env: { ...OFFLINE_ENV, ...env },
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

const HEAD =
  "import { expect, test } from 'vitest'; import { openGame, runBasic } from 'solit'; import 'solit/vitest';";

test('a failure shows its rows, leaves the actual screen, and attaches both files to the report', () => {
  const { cwd, vitest } = userProject();
  const write = (program) =>
    writeFileSync(
      join(cwd, 'a.test.js'),
      `${HEAD} test('t', () => expect(runBasic(${JSON.stringify(program)})).toMatchScreen('s', { ignore: '2' }));`,
    );
  write('PRINT "Hello": PRINT "12:00"');
  vitest();
  write('PRINT "Hello": PRINT "12:01"');
  expect(vitest().status).toBe(0);
  write('PRINT "Ha"; : COLOR 4: PRINT "l"; : COLOR 7: PRINT "lo"');
  const { status, out, error } = vitest({}, '--reporter=default', '--reporter=junit');
  expect(status).toBe(1);
  expect(error).toMatch(/ 1 expected \|Hello +\|\n 1 {3}actual \|Hallo +\|\n {14}\^~\n/);
  expect(readFileSync(join(cwd, '__screens__/a.test/s.actual.screen'), 'utf8')).toContain('01|Hallo');
  expect(out.match(/<property name="notice" value="toMatchScreen">/g)).toHaveLength(2);
});

test("the matcher keeps vitest's own rules", () => {
  const { cwd, vitest } = userProject();
  writeFileSync(
    join(cwd, 'a.test.js'),
    `// @vitest-environment jsdom
     ${HEAD} const pause = (time) => new Promise((done) => setTimeout(done, time));
     test('buffer', () => expect(Buffer.from(openGame().bytes())).toMatchScreen('buffer'));
     test('string', () => expect('Hello').toMatchScreen('string'));
     test('twice', () => expect(openGame({ deal: 1 })).toMatchScreen());
     test('twice', () => expect(openGame({ deal: 2 })).toMatchScreen());
     test('poll waits for a stored screen', async () => {
       let polls = 0;
       await expect.poll(() => (++polls < 3 ? 'Wait' : 'Hello')).toMatchScreen('string');
     });
     test('poll stores none', () => expect(expect.poll(() => 'x', { timeout: 60 }).toMatchScreen('new').then()).rejects.toThrow('never writes'));
     test('a name has one owner', () => expect(() => expect('Other').toMatchScreen('string')).toThrow('Another test uses this name'));
     for (const deal of [3, 4]) test.concurrent('own ' + deal, async ({ expect }) => { await pause(50 - 10 * deal); expect(openGame({ deal })).toMatchScreen(); });
     for (const deal of [5, 6]) test.concurrent('global ' + deal, async (context) => {
       await pause(10 * deal);
       context.expect(() => expect(openGame({ deal })).toMatchScreen()).toThrow('cannot tell which test');
     });`,
  );
  const folder = join(cwd, '__screens__/a.test');
  expect(vitest({}, '-u')).toMatchObject({ status: 0 });
  expect(readdirSync(folder).filter((name) => /(?<!actual)\.screen$/.test(name))).toHaveLength(6);
  writeFileSync(join(folder, 'forgotten.screen'), '');
  expect(vitest({ CI: 'true' })).toMatchObject({
    status: 0,
    error: expect.stringMatching(/Obsolete screens.*\n.*forgotten.screen\n(?! )/),
  });
  expect(vitest({ CI: 'true' }, '-t', 'buffer').error).not.toContain('Obsolete');
});

test('a retry or a repeat takes no new snapshot, in vitest or in jest', () => {
  const { cwd, vitest } = userProject();
  const jest = () =>
    run(process.execPath, [resolve('node_modules/jest/bin/jest.js'), '--testRegex', 'b.cjs'], { cwd });
  const write = (word) => {
    const body = `() => { expect('same').toMatchScreen(); expect('${word}').toMatchScreen(); }`;
    writeFileSync(
      join(cwd, 'a.test.js'),
      `${HEAD} test('r', { retry: 2 }, ${body}); test('p', { repeats: 2 }, ${body});`,
    );
    writeFileSync(
      join(cwd, 'b.cjs'),
      `require('solit/jest'); jest.retryTimes(2); test('r', ${body}); test('r', ${body});`,
    );
  };
  const stored = () =>
    readdirSync(join(cwd, '__screens__'), { recursive: true }).filter((name) => /\d\.screen$/.test(name));
  write('one');
  expect([vitest().status, jest().status, stored().length]).toEqual([0, 0, 8]);
  write('two');
  expect([vitest().out, jest().error, stored().length]).toEqual([
    expect.stringContaining('2 failed (2)'),
    expect.stringContaining('2 failed, 2 total'),
    8,
  ]);
});

function jestIn(cwd, ...args) {
  return run(process.execPath, [resolve('node_modules/jest/bin/jest.js'), '--testRegex', 'b.cjs', ...args], {
    cwd,
  });
}

test('in jest, a retry that passes exits with 0', () => {
  const { cwd } = userProject();
  const write = (screen) =>
    writeFileSync(
      join(cwd, 'b.cjs'),
      `require('solit/jest'); jest.retryTimes(1); let tries = 0; test('r', () => expect(${screen}).toMatchScreen('s'));`,
    );
  write("'good'");
  jestIn(cwd);
  write("tries++ ? 'good' : 'flaky'");
  expect([jestIn(cwd).status, readdirSync(join(cwd, '__screens__/b'))]).toEqual([0, ['s.screen']]);
});

test('a test that is meant to fail neither overwrites a good snapshot nor offers to', () => {
  const { cwd, vitest } = userProject();
  const write = (jestTest, vitestTest, word) => {
    const body = `('t', () => expect('${word}').toMatchScreen('s'));`;
    writeFileSync(join(cwd, 'b.cjs'), `require('solit/jest'); ${jestTest}${body}`);
    writeFileSync(join(cwd, 'a.test.js'), `${HEAD} ${vitestTest}${body}`);
  };
  write('test', 'test', 'good');
  expect([jestIn(cwd).status, vitest().status]).toEqual([0, 0]);
  write('test.failing', 'test.fails', 'bug');
  expect([jestIn(cwd, '-u').status, vitest({}, '-u').status]).toEqual([0, 0]);
  for (const folder of ['__screens__/b', '__screens__/a.test']) {
    expect(readdirSync(join(cwd, folder))).toEqual(['s.screen']);
    expect(readFileSync(join(cwd, folder, 's.screen'), 'utf8')).toContain('01|good');
  }
});

test('each vitest project has its own snapshot, and goes by a shared one until it is updated', () => {
  const { cwd, vitest } = userProject();
  writeFileSync(
    join(cwd, 'a.test.js'),
    `${HEAD} test('t', () => expect(process.env.WORD ?? 'one').toMatchScreen('s'));`,
  );
  vitest();
  const projects = ['one', 'two'].map((name) => ({ test: { name, env: { WORD: name } } }));
  writeFileSync(join(cwd, 'vitest.config.js'), `export default ${JSON.stringify({ test: { projects } })}`);
  expect(vitest().out).toContain('1 failed | 1 passed');
  expect(existsSync(join(cwd, '__screens__/a.test/two/s.actual.screen'))).toBe(true);
  expect([vitest({}, '-u').status, vitest({ CI: 'true' }).status]).toEqual([0, 0]);
  expect(readFileSync(join(cwd, '__screens__/a.test/two/s.screen'), 'utf8')).toContain('01|two');
});

test('no two names share a file on any system, in whichever order they come', () => {
  const { cwd, vitest } = userProject();
  const names = ['Table', 'table', 'con', 'NUL.old', 'a', 'a.screen', 'a.actual', 'é', 'e\u0301'];
  const write = (order) =>
    writeFileSync(
      join(cwd, 'a.test.js'),
      `${HEAD} test.each(${JSON.stringify(order)})('%s', (name) => expect(escape(name)).toMatchScreen(name));`,
    );
  write(names);
  expect(vitest().status).toBe(0);
  write(names.toReversed());
  expect(vitest({ CI: 'true' }).status).toBe(0);
  const files = readdirSync(join(cwd, '__screens__/a.test')).map((name) => name.normalize().toLowerCase());
  expect([new Set(files).size, files.filter((name) => /^(con|nul)\./.test(name))]).toEqual([
    names.length,
    [],
  ]);
});

test('the examples of docs/snapshots.md pass', () => {
  const { cwd, vitest } = userProject();
  const codes = examples('snapshots.md', 'ts').filter((code) => code.includes("'vitest'"));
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
