import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_SETUP, layoutFor } from '../../src/session/play/games.ts';
import { openSession, play } from '../../src/session/play/session.ts';
import { clicksFor, PLAIN_LOOK } from '../../src/table/layout.ts';
import { chromiumPath, launch } from './chromium.ts';
import { serveSite } from './site.ts';
import { winningMoves } from './tables.ts';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
};

/** Runs in the page, and is no gesture. The second Esc clears the newcomer's note. */
function passTitle() {
  addEventListener('DOMContentLoaded', () => {
    if (!document.querySelector('#panel:not([hidden]) [role=radio]')) return;
    for (const key of ['Escape', 'Escape']) dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
}

/** Declares tests that need Chromium. `define` gets `open`, and a page error fails the test. */
export function inBrowser(title, define) {
  if (!chromiumPath) {
    const notice = `Chromium was not found, so these browser tests are skipped: ${title}. Install it, or set CHROMIUM.`;
    if (process.env.CI) test(title, () => expect.fail(notice.replace('are skipped', 'cannot run')));
    else process.stderr.write(`${notice}\n`);
    test.skip(title);
    return;
  }
  describe(title, () => {
    let browser = null;
    const sites = [];
    const errors = [];
    beforeAll(async () => {
      browser = await launch();
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      for (const site of sites.splice(0)) site.close();
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(() => browser.close());

    define(async (fragment = '', { before, showsTitle = false, ...options } = {}) => {
      const site = await serveSite();
      const usual = {
        viewport: { width: 800, height: 600 },
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        locale: 'en-GB',
      };
      const context = await browser.newContext({ ...usual, ...options });
      const page = await context.newPage();
      sites.push(site);
      context.setDefaultTimeout(20_000);
      context.on('weberror', (error) => errors.push(String(error.error())));
      if (!showsTitle) await context.addInitScript(passTitle);
      await before?.(page);
      await page.goto(site.url + fragment);
      return { page, site, context };
    });
  });
}

export async function pointOf(page, { row, column }, { canvas = '#screen', columns = 80, rows = 25 } = {}) {
  const box = await page.locator(canvas).boundingBox();
  return [box.x + ((column - 0.5) * box.width) / columns, box.y + ((row - 0.5) * box.height) / rows];
}

export async function click(page, row, column, button = 'left') {
  await page.mouse.click(...(await pointOf(page, { row, column })), { button });
}

/** Clicks many cells of a canvas that stays where it is. */
export async function clickAll(page, cells, act = (x, y) => page.mouse.click(x, y), screen = {}) {
  const [left, top] = await pointOf(page, { row: 1, column: 1 }, screen);
  const [right, bottom] = await pointOf(page, { row: 2, column: 2 }, screen);
  for (const { row, column } of cells) {
    await act(left + (column - 1) * (right - left), top + (row - 1) * (bottom - top));
  }
}

export const clicksOf = ({ game, table }, move, look = PLAIN_LOOK) =>
  clicksFor(game, layoutFor(game, look), table, move);

export function winningClicks(setup) {
  const session = openSession({ ...DEFAULT_SETUP, ...setup });
  return winningMoves(setup).flatMap((move) => {
    const clicks = clicksOf(session, move);
    play(session, move);
    return clicks;
  });
}

export const status = (page) => page.locator('#status').textContent();
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** How many pixels of the canvas differ from a headless picture enlarged by whole numbers. */
export async function pixelsOff(page, png, selector = '#screen') {
  await page.dispatchEvent(selector, 'pointerleave');
  return pixelsApart(await page.locator(selector).evaluate((canvas) => canvas.toDataURL()), png);
}

export function pixelsApart(url, png) {
  const [canvas, wanted] = [Buffer.from(url.split(',')[1], 'base64'), Buffer.from(png)].map((file) =>
    PNG.sync.read(file),
  );
  const across = canvas.width / wanted.width;
  const down = canvas.height / wanted.height;
  expect([across % 1, down % 1]).toEqual([0, 0]);
  let count = 0;
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const from = Math.floor(y / down) * wanted.width + Math.floor(x / across);
      if (canvas.data.readUInt32LE(4 * (y * canvas.width + x)) !== wanted.data.readUInt32LE(4 * from)) {
        count += 1;
      }
    }
  }
  return count;
}

export const panelOf = (page) => page.locator('#panel:not([hidden])');

export async function pressAll(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const stopClock = (page) => page.clock.setFixedTime(1e12);

/** Resolves when the page has handled all earlier input, and has drawn what followed from it. */
export const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** The page ignores a second tap, and input just after a dialog that came unasked. */
export const outwaitHaste = (page) => page.waitForTimeout(700);

/** A dialog that comes unasked is deaf for a moment, so the clock must go on. */
export async function dismissWin(page) {
  await panelOf(page).waitFor({ state: 'attached' });
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 1000);
  await page.keyboard.press('Escape');
}
