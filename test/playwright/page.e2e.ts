// Our own canvases, by the matchers that users get.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test } from '@playwright/test';
import { openGame, runBasic } from 'solit';
import { expect } from 'solit/playwright';
import * as kit from 'solit/screen';
import { build } from 'vite';

const PAGE = pathToFileURL('dist/solit.html').href;

test.beforeEach(({ page }) => page.clock.setFixedTime(1e12));

for (const [width, height, deviceScaleFactor] of [
  [1366, 650, 1],
  [500, 400, 1.25],
  [1280, 720, 2.5],
]) {
  test.describe(`${width}x${height} at ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('the table is what the library draws', async ({ page }) => {
      await page.goto(`${PAGE}#deal=617`);
      await expect(page.locator('canvas')).toEqualScreen(openGame({ deal: 617 }));
      await expect(page.locator('canvas')).not.toEqualScreen(openGame({ deal: 618 }));
    });
  });
}

for (const look of [
  { lines: 43 },
  { layout: 'tall' },
  { language: 'ru', cards: 'fine' },
  { game: 'freecell', deck: 'spanish' },
]) {
  const link = new URLSearchParams({ deal: 617, ...look });
  test(`so is ${link}`, async ({ page }) => {
    await page.goto(`${PAGE}#${link}`);
    await expect(page.locator('#screen')).toEqualScreen(openGame({ deal: 617, ...look }));
  });
}

test("the Listing view's two screens agree", async ({ page }) => {
  await page.goto(`${PAGE}#deal=617&view=listing`);
  await page.locator('#verdict.agrees').waitFor();
  await page.locator('#screen').press('0');
  await expect(page.locator('#listing-screen')).toEqualScreen(page.locator('#screen'), {
    ignore: ['1', '25'],
  });
});

test('the DOS view shows what the listing prints', async ({ page }) => {
  const original = runBasic(readFileSync('legacy/SOLIT.BAS'));
  await page.goto(`${PAGE}#view=dos`);
  await expect(page.locator('#dos canvas')).toEqualScreen(original);
  await page.keyboard.type('617\n');
  await expect(page.locator('#dos canvas')).toEqualScreen(original.type('617{Enter}'));
  await expect(page.locator('#dos canvas')).toMatchScreen('dos');
});

test('one wrong dot on our canvas is a difference', async ({ page }) => {
  await page.goto(`${PAGE}#deal=617`);
  const canvas = page.locator('#screen');
  await expect(canvas).toEqualScreen(openGame({ deal: 617 }));
  await canvas.evaluate((canvas) => {
    const [across, down] = [canvas.width / 640, canvas.height / 400];
    Object.assign(canvas.getContext('2d'), { fillStyle: '#fff' }).fillRect(
      323 * across,
      245 * down,
      across,
      down,
    );
  });
  await expect(canvas).not.toEqualScreen(openGame({ deal: 617 }));
});

test('a canvas of showScreen is its screen at any size, blinking included', async ({ page }) => {
  const lib = { entry: 'src/kit/index.ts', formats: ['iife'], name: 'kit' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  const printed = (kit, size, ink) => {
    const screen = kit.openScreen(size);
    screen.color(ink, 1);
    screen.print('Hi');
    return screen;
  };
  await page.setContent('<canvas></canvas>');
  await page.addScriptTag({ content: output[0].code });
  const canvas = page.locator('canvas');
  await expect(expect(canvas).not.toEqualScreen('Hi', { timeout: 200 })).rejects.toThrow('Nothing is drawn');
  for (const size of [{ rows: 10 }, { columns: 33, rows: 7, codepage: 866 }]) {
    await page.evaluate(
      `kit.showScreen(document.querySelector('canvas'), (${printed})(kit, ${JSON.stringify(size)}, 30))`,
    );
    await expect(canvas).toEqualScreen(printed(kit, size, 30));
    await expect(canvas).not.toEqualScreen(printed(kit, size, 14));
  }
});
