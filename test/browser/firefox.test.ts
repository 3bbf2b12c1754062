// The three uses, in a second engine.

import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openGame, readScreen } from '../../src/node/index.ts';
import { eventually, pixelsApart, winningClicks } from '../support/browser.ts';
import { findProgram } from '../support/chromium.ts';
import { oneFileAddress } from '../support/one-file.ts';
import { serveSite } from '../support/site.ts';

const executablePath = findProgram(process.env.FIREFOX, ['firefox-esr', 'firefox']);
if (!executablePath) process.stderr.write('Firefox was not found. Install it, or set FIREFOX.\n');

describe.skipIf(!executablePath && !process.env.CI)('in Firefox', () => {
  let browser = null;
  let site = null;
  beforeAll(async () => {
    site = await serveSite();
    const extraPrefsFirefox = { 'ui.prefersReducedMotion': 1, 'intl.accept_languages': 'en' };
    browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  });
  afterAll(async () => {
    await browser?.close();
    site.close();
  });

  async function visit(fragment, use, address = site.url) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport({ width: 1366, height: 650 });
    await page.goto(address + fragment);
    await use(page);
    await context.close();
    expect(errors).toEqual([]);
  }

  const textOf = (page, id) =>
    eventually(() => page.evaluate((id) => document.getElementById(id)?.textContent ?? '', id));
  const pictureOf = (page, canvas) => page.$eval(canvas, (canvas) => canvas.toDataURL());

  async function clickAll(page, cells) {
    const { x, y, width, height } = await (await page.$('#screen')).boundingBox();
    for (const { row, column } of cells) {
      await page.mouse.click(x + ((column - 0.5) * width) / 80, y + ((row - 0.5) * height) / 25);
    }
  }

  test('a game is won by mouse', () =>
    visit('#game=freecell&deck=spanish&deal=617', async (page) => {
      await clickAll(page, winningClicks({ game: 'freecell', deck: 'spanish', deal: 617 }));
      await textOf(page, 'status').toContain('You have won!');
    }));

  test('the original runs alone', () =>
    visit('#view=dos', async (page) => {
      await page.waitForSelector('#dos canvas');
      await page.keyboard.type('617\n');
      const tableOf = (screen) => screen.text().split('\n').slice(1, 24);
      const shown = async () =>
        tableOf(readScreen(Buffer.from((await pictureOf(page, '#dos canvas')).split(',')[1], 'base64')));
      await eventually(shown).toEqual(tableOf(readScreen(openGame({ deal: 617 }).png())));
    }));

  test('the listing follows a move, steps, and takes an edit', () =>
    visit('#deal=617&view=listing', async (page) => {
      await textOf(page, 'verdict').toContain('All 1840 cells');
      await clickAll(page, [{ row: 15, column: 5 }]);
      await page.click('#bench-nextChange');
      await textOf(page, 'caption').toContain('changed the arrays');
      await page.focus('#basic .cm-content');
      await page.keyboard.down('Control');
      await page.keyboard.press('Home');
      await page.keyboard.up('Control');
      await page.keyboard.type('PRINT 1 / 0\n');
      await page.click('#bench-run');
      await textOf(page, 'caption').toMatch(/Line \d+: /);
    }));

  test('the one file plays, saves, hints and follows in the Listing view', () =>
    visit(
      '#deal=617',
      async (page) => {
        await page.keyboard.press('0');
        await page.reload();
        await page.keyboard.press('h');
        await textOf(page, 'status').toMatch(/Moves 1\n.*Hint: /);
        await page.keyboard.press('l');
        await textOf(page, 'verdict').toContain('All 1840 cells');
      },
      oneFileAddress(),
    ));

  test('the canvas is the snapshot, pixel for pixel', () =>
    visit('#deal=617', async (page) => {
      await page.keyboard.press('1');
      const picture = await pictureOf(page, '#screen');
      expect(pixelsApart(picture, openGame({ deal: 617 }).press('1').png())).toBe(0);
      expect(pixelsApart(picture, openGame({ deal: 617 }).png())).toBeGreaterThan(0);
    }));
});
