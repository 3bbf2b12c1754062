// The package under the settings that users' tools have.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { run } from '../support/commands.ts';
import { linkedProject } from '../support/project.ts';

const node = (cwd, script, ...args) =>
  run(process.execPath, [resolve('node_modules', script), ...args], { cwd });

test('jest, under jsdom and without globals, reads UTF-8 and has types', () => {
  const jest = { injectGlobals: false, testEnvironment: 'jsdom', transform: {} };
  const cwd = linkedProject(['jest-environment-jsdom', '@jest/globals', 'expect'], { jest });
  const body = `test('it', () => {
    expect(readScreen(Buffer.from('╔═é')).text().trim()).toBe('╔═é');
    expect(readScreen(runBasic('PRINT 1').png()).text().trim()).toBe('1');
    expect(readScreen(Buffer.from('\\x1b[31mé')).cell(1, 1).character).toBe('é');
    expect(runBasic(Buffer.from('PRINT "╔═é"'))).toMatchScreen('box');
  });`;
  const required =
    "const { expect, test } = require('@jest/globals'); const { readScreen, runBasic } = require('solit'); require('solit/jest');";
  const imported =
    "import { expect, test } from '@jest/globals'; import { readScreen, runBasic } from 'solit'; import 'solit/jest'; declare const Buffer: { from(text: string): Uint8Array };";
  writeFileSync(join(cwd, 'a.test.js'), required + body);
  writeFileSync(join(cwd, 'typed.ts'), imported + body);
  const { status, error } = node(cwd, 'jest/bin/jest.js');
  expect(status, error).toBe(0);
  expect(readFileSync(join(cwd, '__screens__/a.test/box.screen'), 'utf8')).toContain('01|╔═é');
  expect(
    node(
      cwd,
      'typescript/bin/tsc',
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      '--module',
      'node16',
      'typed.ts',
    ),
  ).toMatchObject({ status: 0, out: '' });
});

test('vitest without isolation knows what is in use, and keeps screens where resolveSnapshotPath says', () => {
  const cwd = linkedProject(['vitest'], { type: 'module' });
  const configure = (more) =>
    writeFileSync(
      join(cwd, 'vitest.config.js'),
      `export default { test: { isolate: false, maxWorkers: 1, setupFiles: ['solit/vitest'], ${more} } };`,
    );
  const write = (name, deal) =>
    writeFileSync(
      join(cwd, `${name}.test.js`),
      `import { expect, test, vi } from 'vitest'; import { openGame } from 'solit';
       test('it', () => { expect(openGame({ deal: ${deal} })).toMatchScreen('table'); vi.resetModules(); });`,
    );
  const vitest = (...args) => node(cwd, 'vitest/vitest.mjs', 'run', ...args);
  for (const name of 'abc') write(name, 1);
  configure('');
  expect(vitest()).toMatchObject({ status: 0, error: '' });
  configure("resolveSnapshotPath: (path, ending) => path.replace(/[^/]+$/, 'kept/$&') + ending");
  write('a', 2);
  expect(vitest().status).toBe(1);
  expect(vitest('-u')).toMatchObject({ status: 0, error: '' });
  expect(existsSync(join(cwd, 'kept/__screens__/a.test/table.screen'))).toBe(true);
});

test('a page that imports the library is told what to use, whatever it asks for', async () => {
  const cwd = linkedProject([], { type: 'module' });
  const names = Object.keys(await import('../../src/node/index.ts'));
  writeFileSync(join(cwd, 'a.js'), `import 'solit/vitest'; export { ${names} } from 'solit';`);
  const lib = { entry: join(cwd, 'a.js'), formats: ['iife'], name: 'a' };
  const [{ output }] = await build({
    root: cwd,
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  expect(new Function(output[0].code)).toThrow('solit/playwright');
});
