// A short run in Safari's engine.
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventually } from '../support/browser.ts';
import { oneFileAddress } from '../support/one-file.ts';
import { serveSite } from '../support/site.ts';
import { launchWebkit, webkitDriver } from '../support/webkit.ts';

if (!webkitDriver) process.stderr.write('WebKitWebDriver was not found. Install it, or set WEBKIT_DRIVER.\n');

describe.skipIf(!webkitDriver && !process.env.CI)('in WebKit', () => {
  let page = null;
  let site = null;
  beforeAll(async () => {
    site = await serveSite();
    page = await launchWebkit();
  });
  afterAll(async () => {
    site.close();
    await page?.close();
  });

  const textOf = (id) =>
    eventually(() => page.evaluate((id) => document.getElementById(id)?.textContent ?? '', id));

  test.each([
    ['the hosted page', () => site.url],
    ['the one file', oneFileAddress],
  ])('%s plays, gives a hint, outlasts a reload and follows in the Listing view', async (_, address) => {
    await page.goto(`${address()}#deal=617`);
    await textOf('status').toContain('617');
    // The first click ends the deal's animation.
    await page.click({ row: 23, column: 40 });
    await page.click({ row: 15, column: 5 });
    await textOf('status').toContain('Moves 1');
    await page.reload();
    await textOf('status').toContain('Moves 1');
    await page.press('h');
    await textOf('status').toMatch(/Hint: /);
    await page.press('l');
    await textOf('verdict').toContain('All 1840 cells');
    const { data, width } = PNG.sync.read(await page.screenshot());
    const box = await page.evaluate(() => document.getElementById('screen').getBoundingClientRect().toJSON());
    const foundations = Math.round(box.x + (box.width * 75) / 80);
    const isLine = (y) =>
      data[4 * (y * width + foundations) + 1] > 110 && data[4 * (y * width + foundations)] < 110;
    const rows = Array.from(
      { length: Math.floor((box.height * 23) / 25) },
      (_, down) => Math.ceil(box.y + box.height / 25) + down,
    );
    expect(rows.filter((y) => isLine(y) && !isLine(y + 1)).length, 'edges of the four empty places').toBe(8);
  });
});
