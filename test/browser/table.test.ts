import { expect, test } from 'vitest';
import { clicksText } from '../../src/listing/verify/cases.ts';
import { openGame } from '../../src/node/index.ts';
import {
  click,
  clickAll,
  dismissWin,
  eventually,
  inBrowser,
  pixelsOff,
  pointOf,
  pressAll,
  status,
  stopClock,
  winningClicks,
} from '../support/browser.ts';
import { SETUPS } from '../support/tables.ts';

/** Counts the calls of a method, with their arguments, in `window.calls`. */
const spyOn = (holder, method) => (page) =>
  page.addInitScript(
    ([holder, method]) => {
      const { prototype } = window[holder];
      const original = prototype[method];
      window.calls = [];
      prototype[method] = function (...args) {
        window.calls.push(this.buffer?.duration ?? args.slice(-2));
        return original.apply(this, args);
      };
    },
    [holder, method],
  );
const takeCalls = (page) => page.evaluate(() => window.calls.splice(0));

/** Waits for a sound, and gives the lengths of all since the last time. Howler's own silent ones are left out. */
async function soundsHeard(page) {
  await page.waitForFunction(() => window.calls.some((seconds) => seconds > 0.01));
  return (await takeCalls(page)).filter((seconds) => seconds > 0.01);
}

inBrowser('the table', (open) => {
  test.each(SETUPS)('a game is won by clicking, and the canvas is the headless picture: %j', async (kind) => {
    const setup = { ...kind, deal: 617 };
    const { page } = await open(`#${new URLSearchParams(setup)}`, { before: stopClock });
    const clicks = winningClicks(setup);
    const headless = (count) => openGame({ ...setup, clicks: clicksText(clicks.slice(0, count)) }).png();
    await clickAll(page, clicks.slice(0, 61));
    expect(await pixelsOff(page, headless(61))).toBe(0);
    expect(await pixelsOff(page, headless(60))).toBeGreaterThan(0);
    await clickAll(page, clicks.slice(61));
    expect(await status(page)).toContain('You have won!');
    await dismissWin(page);
    expect(await pixelsOff(page, headless(clicks.length))).toBe(0);
  });

  test('a first visit opens onto a dealt table, and asks no other host for anything', async () => {
    const asked = [];
    const { page, site } = await open('', {
      before: (page) => page.on('request', (request) => asked.push(request.url())),
    });
    const deal = Number((await status(page)).match(/Deal (\d+)/)[1]);
    expect(await pixelsOff(page, openGame({ deal }).png())).toBe(0);
    await click(page, 15, 5);
    expect(asked.filter((url) => !url.startsWith(site.url) || /view-|workbench|worker/.test(url))).toEqual(
      [],
    );
  });

  test('any button plays, and the browser keeps its menu to itself', async () => {
    const { page } = await open('#deal=617');
    await page.evaluate(() =>
      addEventListener('contextmenu', (event) => Object.assign(window, { kept: event.defaultPrevented })),
    );
    for (const button of ['left', 'middle', 'right']) await click(page, 15, 5, button);
    expect([await status(page), await page.evaluate(() => window.kept)]).toEqual([
      expect.stringContaining('Moves 3'),
      true,
    ]);
  });

  test.each([1, 1.25, 1.5])(
    'at zoom %d it fills the window at 4:3 in whole pixels, and clicks hit after a resize',
    async (zoom) => {
      const { page } = await open('#deal=617', { deviceScaleFactor: zoom });
      for (const [index, viewport] of [
        { width: 1283, height: 711 },
        { width: 501, height: 900 },
      ].entries()) {
        await page.setViewportSize(viewport);
        const wanted = Math.min(viewport.width, (viewport.height * 4) / 3);
        await eventually(async () =>
          Math.abs((await page.locator('#screen').boundingBox()).width - wanted),
        ).toBeLessThan(4);
        const box = await page.locator('#screen').boundingBox();
        const backing = await page.locator('#screen').evaluate(({ width, height }) => ({ width, height }));
        expect(box.width / box.height).toBeCloseTo(4 / 3, 2);
        expect(backing).toEqual({
          width: 720 * Math.ceil((box.width * zoom) / 720),
          height: 400 * Math.ceil((box.height * zoom) / 400),
        });
        await click(page, 17, 9);
        await click(page, 18, 10);
        expect(await status(page)).toContain(`Moves ${index + 1}`);
      }
    },
  );

  test('it follows a change of zoom, and clicks hit in full screen', async () => {
    const { page, context } = await open('#deal=617');
    const debug = await context.newCDPSession(page);
    await debug.send('Emulation.setDeviceMetricsOverride', {
      width: 400,
      height: 300,
      deviceScaleFactor: 4,
      mobile: false,
    });
    await eventually(() => page.locator('#screen').evaluate((canvas) => canvas.width)).toBe(2160);
    await page.keyboard.press('Alt+Enter');
    await page.waitForFunction(() => document.fullscreenElement);
    await click(page, 15, 5);
    expect(await status(page)).toContain('Moves 1');
  });

  test('a sound asked for before the first gesture is dropped', async () => {
    const { page } = await open('#deal=617&clicks=2,13', { before: spyOn('AudioBufferSourceNode', 'start') });
    await click(page, 20, 40);
    // Sounds start in order, so one that had waited would come before this refusal's.
    await click(page, 15, 5);
    expect(await soundsHeard(page)).toHaveLength(1);
  });

  test('with the comforts on, a card is dragged and an ace is double-clicked home', async () => {
    const { page } = await open('#deal=1', { before: stopClock });
    await pressAll(page, 'm', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter');
    for (const name of ['Double-click', 'Drag and drop']) {
      await page.getByRole('checkbox', { name }).press('Enter');
    }
    await page.keyboard.press('Escape');
    await page.mouse.dblclick(...(await pointOf(page, { row: 4, column: 40 })));
    expect(await page.locator('#speech').textContent()).toContain('ace of hearts to foundation 1');
    await page.goto(`${page.url()}#deal=617`);
    await eventually(() => status(page)).toContain('Deal 617');
    await page.mouse.move(...(await pointOf(page, { row: 4, column: 56 })));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(page, { row: 4, column: 40 })), { steps: 5 });
    await page.mouse.up();
    expect(await page.locator('#speech').textContent()).toContain('jack of clubs to column 4');
  });

  test('only changed cells are repainted, and nothing at rest', async () => {
    const before = async (page) => {
      await page.clock.install();
      await spyOn('CanvasRenderingContext2D', 'putImageData')(page);
    };
    const { page } = await open('#deal=617', { before });
    await takeCalls(page);
    await page.mouse.move(...(await pointOf(page, { row: 20, column: 40 })));
    expect(await takeCalls(page)).toEqual([[9, 16]]);
    await page.mouse.down();
    await page.mouse.up();
    await page.clock.runFor(5000);
    expect(await takeCalls(page)).toEqual([]);
  });

  test('the deal is animated unless motion is reduced', async () => {
    const { page } = await open('#deal=617', { reducedMotion: 'no-preference', before: stopClock });
    expect(await pixelsOff(page, openGame({ deal: 617 }).png())).toBeGreaterThan(0);
    await click(page, 15, 5);
    expect(await pixelsOff(page, openGame({ deal: 617 }).png())).toBe(0);
  });

  test('the very first click sounds', async () => {
    const { page } = await open('#deal=617', { before: spyOn('AudioBufferSourceNode', 'start') });
    await click(page, 15, 5);
    await eventually(() => page.evaluate(() => window.calls.filter((seconds) => seconds > 0.01).length)).toBe(
      1,
    );
  });

  test('43 lines are played at full size', async () => {
    const { page } = await open('#deal=617&lines=43', { before: stopClock });
    await clickAll(
      page,
      [
        { row: 30, column: 5 },
        { row: 2, column: 13 },
      ],
      undefined,
      { rows: 43 },
    );
    const headless = openGame({ deal: 617, lines: 43, clicks: '30,5 2,13' });
    await eventually(() => pixelsOff(page, headless.png())).toBe(0);
    expect(headless.text()).toContain('►');
  });

  test('sounds play, also after the audio was suspended, and can be muted', async () => {
    const { page } = await open('#deal=617', { before: spyOn('AudioBufferSourceNode', 'start') });
    const draw = () => click(page, 15, 5);
    await draw();
    expect(await soundsHeard(page)).toHaveLength(1);
    await page.evaluate(() => window.Howler.ctx.suspend());
    await draw();
    const [drawSound] = await soundsHeard(page);
    // A refusal while muted, and then a draw aloud.
    await pressAll(page, 's', '1', '2', 'Escape', 's');
    await draw();
    expect(await soundsHeard(page)).toEqual([drawSound]);
  });

  test('a bad link gets a message as text, and a playable table', async () => {
    const { page } = await open('#deal=<img src=x>');
    expect(await page.getByRole('dialog').textContent()).toContain('not "<img src=x>"');
    expect(await page.locator('img').count()).toBe(0);
    await page.keyboard.press('Enter');
    await click(page, 15, 5);
    expect(await status(page)).toContain('Moves 1');
  });

  test('only the keys that the game uses are cancelled, and AltGr is typing', async () => {
    const { page } = await open();
    const isTaken = (key) =>
      page.evaluate(
        (init) => !dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init })),
        key,
      );
    const altGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };
    const keys = [
      { key: 'F5' },
      { key: 'r', ctrlKey: true },
      { key: 'ArrowLeft', altKey: true },
      { key: 'z', ctrlKey: true },
      { key: '?', ...altGr },
    ];
    const taken = [];
    for (const key of keys) taken.push(await isTaken(key));
    expect(taken).toEqual([false, false, false, true, true]);
  });

  test('a hint comes from a worker that loads on first use', async () => {
    const { page, site } = await open('#game=freecell&deal=617');
    expect(site.requests.join()).not.toContain('worker');
    await page.keyboard.press('h');
    await eventually(() => status(page)).toContain('Hint: ');
    expect(page.workers()).toHaveLength(1);
  });
});
