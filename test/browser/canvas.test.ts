import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { OFFLINE_ENV, run, scratchFolder, solit } from '../support/commands.ts';
import { linkedProject } from '../support/project.ts';

function playwright(cwd, ...args) {
  const command = [resolve('node_modules/@playwright/test/cli.js'), 'test', ...args];
  return run(process.execPath, command, { cwd, env: OFFLINE_ENV });
}

/** Another program's canvas, which shows a wrong picture for a moment first. */
const spec = (word) => `
const { test } = require('@playwright/test');
const { expect } = require('solit/playwright');
const urlOf = (text) => 'data:image/png;base64,' + Buffer.from(require('solit').runBasic('PRINT "' + text + '"').png()).toString('base64');
test('it', async ({ page }) => {
  await page.setContent('<canvas width=720 height=400></canvas>');
  await page.evaluate(async (url) => {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    setTimeout(() => document.querySelector('canvas').getContext('2d').drawImage(image, 0, 0), 300);
  }, urlOf('${word}'));
  await expect(page.locator('canvas')).toMatchScreen('word', { timeout: 2500 });
});`;

describe.skipIf(!chromiumPath && !process.env.CI)('solit/playwright', { timeout: 300_000 }, () => {
  test('our page passes in every view, layout and zoom', () => {
    const { status, out } = playwright('.', '-c', 'test/playwright', '--output', scratchFolder());
    expect(status, out).toBe(0);
  });

  test("it follows Playwright's habits", () => {
    const cwd = linkedProject(['@playwright/test'], {});
    const use = { launchOptions: { executablePath: chromiumPath } };
    const config = { use, workers: 1, projects: [{ name: 'one' }, { name: 'two' }] };
    writeFileSync(join(cwd, 'playwright.config.js'), `module.exports = ${JSON.stringify(config)};`);
    const file = (project) => join(cwd, `__screens__/a.spec/${project}/word.screen`);
    const tried = (word, ...args) => {
      writeFileSync(join(cwd, 'a.spec.js'), spec(word));
      return playwright(cwd, '--project', 'one', ...args);
    };
    expect([tried('Hello', '--update-snapshots=none').status, existsSync(file('one'))]).toEqual([1, false]);
    expect(tried('Hello', '--retries=1')).toMatchObject({
      status: 1,
      out: expect.stringContaining('has been written'),
    });
    expect([tried('Hello').status, existsSync(file('two'))]).toEqual([0, false]);

    const { status, out } = tried('Hallo', '--update-snapshots=missing', '--reporter=json');
    const [{ attachments, error }] = JSON.parse(out).suites[0].specs[0].tests[0].results;
    expect([status, error.message]).toEqual([1, expect.stringContaining('row 1, column 2')]);
    expect(attachments.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['word-expected.png', 'word-actual.png', 'word-diff.png']),
    );
    expect(solit(['review'], { cwd }).out).toContain('one/word.screen');

    expect(tried('Hallo', '-u').status).toBe(0);
    expect(readFileSync(file('one'), 'utf8')).toContain('01|Hallo');
    expect(readdirSync(join(file('one'), '..'))).toEqual(['word.screen']);
  });
});
