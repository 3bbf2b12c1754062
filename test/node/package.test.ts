import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { runBasic } from '../../src/node/index.ts';
import { pixelsOff } from '../support/browser.ts';
import { chromiumPath, launch } from '../support/chromium.ts';
import { PLAIN_ENV, run, scratchFolder, startServer } from '../support/commands.ts';

const USE = `import { type Solitaire, openGame } from 'solit';
import 'solit/vitest';
import { expect, test } from 'vitest';
test('it works', () => {
  const game: Solitaire = openGame({ deal: 617 }).click(15, 5);
  expect(game.png().length).toBeGreaterThan(1000);
  expect(game).toMatchScreen('drawn');
});
// @ts-expect-error there is no such game
export const misuse = () => openGame({ game: 'spider' });
`;

function must(cwd, command, ...args) {
  const { status, out, error } = run(command, args, { cwd, env: PLAIN_ENV });
  expect(status, `${command} ${args.join(' ')}\n${out}${error}`).toBe(0);
  return out;
}

/** The files of the project in a repository of their own, with nothing installed or built. */
function freshRepository() {
  const folder = scratchFolder();
  const files = must('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  must(folder, 'git', 'init', '-q');
  must(folder, 'git', 'add', '-A');
  must(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'Test');
  return folder;
}

/** The page of docs/porting.md, bundled as its reader would. */
async function expectPortOnCanvas(cwd) {
  const lib = { entry: join(cwd, 'page.ts'), formats: ['iife'], name: 'dice' };
  const [{ output }] = await build({
    root: cwd,
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  const browser = await launch();
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  await page.keyboard.type('ab');
  const original = runBasic(readFileSync(join(cwd, 'DICE.BAS')), { input: 'ab' });
  const off = await pixelsOff(page, original.png(), 'canvas');
  await browser.close();
  expect(off).toBe(0);
}

/** The second example of docs/porting.md, in the Chromium that is at hand. */
function expectPageTested(cwd) {
  const use = `{ ...config.use, launchOptions: ${JSON.stringify({ executablePath: chromiumPath })} }`;
  writeFileSync(
    join(cwd, 'own.config.ts'),
    `import config from './playwright.config.js'; export default { ...config, use: ${use} };`,
  );
  expect(must(cwd, 'npx', 'playwright', 'test', '-c', 'own.config.ts', '-u')).toContain('1 passed');
}

/** A CommonJS project, with jest as it comes and with Node's own runner. */
function expectOtherRunners(packed) {
  const cwd = scratchFolder();
  const write = (word) => {
    const screen = `require('solit').runBasic('PRINT "${word}"')`;
    writeFileSync(
      join(cwd, 'a.test.js'),
      `require('solit/jest'); test('it', () => { expect(${screen}).toMatchScreen(); expect(${screen}.png()).toMatchScreen('png'); });`,
    );
    writeFileSync(
      join(cwd, 'own.js'),
      `require('node:test')('it', () => require('solit').assertScreen(${screen}, 'own.screen'));`,
    );
  };
  const runners = (flags, env) =>
    [
      ['npx', ['jest', ...flags]],
      ['node', ['--test', 'own.js']],
    ].map(([command, args]) => {
      const { status, out, error } = run(command, args, { cwd, env: { ...PLAIN_ENV, ...env } });
      return [status, /actual \|Bye/.test(out + error)];
    });
  writeFileSync(join(cwd, 'package.json'), '{}');
  must(
    cwd,
    'npm',
    'install',
    packed,
    `jest@${JSON.parse(readFileSync('package.json', 'utf8')).devDependencies.jest}`,
  );
  write('Hello');
  expect(runners(['--ci'], { CI: 'true' })).toEqual([
    [1, false],
    [1, false],
  ]);
  expect(runners([])).toEqual([
    [0, false],
    [0, false],
  ]);
  write('Bye');
  expect(runners([])).toEqual([
    [1, true],
    [1, true],
  ]);
  expect(runners(['-u'], { SOLIT_UPDATE: '1' })).toEqual([
    [0, false],
    [0, false],
  ]);
  expect(readFileSync(join(cwd, 'own.screen'), 'utf8')).toContain('01|Bye');
}

// These install from the registry, so they run in CI and not on every local `npm test`.
describe.runIf(process.env.CI)('the package', { timeout: 600_000 }, () => {
  async function expectUsable(source, vitest) {
    const cwd = scratchFolder();
    const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(cwd, 'use.test.ts'), USE);
    must(
      cwd,
      'npm',
      'install',
      source,
      `vitest@${vitest ?? devDependencies.vitest}`,
      `@playwright/test@${devDependencies['@playwright/test']}`,
      `@types/node@${devDependencies['@types/node']}`,
    );
    expect(existsSync(join(cwd, 'node_modules/qbjc'))).toBe(false);
    for (const [, name, code] of readFileSync('docs/porting.md', 'utf8').matchAll(
      /`(\S+)`:\n\n```\w+\n(.*?)```/gs,
    )) {
      writeFileSync(join(cwd, name), code);
    }
    expect(must(cwd, 'npx', 'vitest', 'run')).toMatch(/1 written[\s\S]*3 passed/);
    expectPageTested(cwd);
    await expectPortOnCanvas(cwd);
    must(
      cwd,
      resolve('node_modules/.bin/tsc'),
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      'use.test.ts',
      'page.ts',
      'catch.e2e.ts',
      '--types',
      'node',
    );
    expect(
      must(cwd, 'npx', 'solit', 'verify', 'node_modules/solit/legacy/SOLIT.BAS', '--every', '99'),
    ).toContain('agree');
    const address = await startServer('npx', ['solit', '--port', '0'], { cwd });
    const script = /src="\.\/(.+?)"/.exec(await (await fetch(address)).text())[1];
    expect((await fetch(address + script)).status).toBe(200);
  }

  test('installs from a local git URL', () => expectUsable(`git+file://${freshRepository()}`));

  test('npm start serves a fresh clone, and npm pack of it installs', async () => {
    const clone = freshRepository();
    const address = await startServer('npm', ['start', '--', '--host', '127.0.0.1'], { cwd: clone });
    expect((await fetch(`${address}src/web/main.ts`)).status).toBe(200);
    expect(await (await fetch(`${address}solit.html`)).text()).toContain('<template id="licences">');
    const packed = join(clone, must(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
    await expectUsable(packed, '4.1.4');
    expectOtherRunners(packed);
  });
});
