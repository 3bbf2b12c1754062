import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { DEFAULT_SETUP, layoutFor } from '../../src/session/play/games.ts';
import { openSession, play } from '../../src/session/play/session.ts';
import { PLAIN_LOOK } from '../../src/table/layout.ts';
import {
  clickAll,
  clicksOf,
  eventually,
  inBrowser,
  nextFrames,
  outwaitHaste,
  PHONE,
  panelOf,
  pointOf,
  pressAll,
  status,
} from '../support/browser.ts';
import { winningMoves } from '../support/tables.ts';

const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 1 };
const TALL = { ...PLAIN_LOOK, layout: 'tall' };
const isTall = (page) => page.evaluate(() => document.body.classList.contains('tall'));
const button = (page, name) => page.locator('#controls button:visible').getByText(name, { exact: true });

async function tapTwice(page, target, across = 0.5) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  // The events carry their own times, so a slow machine cannot part the two taps.
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = step % 2 ? [] : [{ x: x + across * width, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.06 });
    await nextFrames(page);
  }
}

async function tapThrough(page, ...names) {
  for (const name of names) {
    await button(page, name).tap();
    await outwaitHaste(page);
  }
}

/** Three cards of column 1 fit column 2, with one cell and a column free. */
const SUPERMOVE = '12';
const BOARD =
  'Foundations: H-6 D-K C-8 S-K\nFreecells: KH KC 7H -\n: JH TC 9H\n: QC\n: 8H\n: TH\n: QH\n: 9C\n: JC\n:';
const SUPERMOVE_LINK = `#game=freecell&board=${encodeURIComponent(BOARD)}`;

inBrowser('a phone', (open) => {
  test('the tall table comes first, fills the height, and follows the turning phone', async () => {
    const { page } = await open('#deal=617&moves=13-8', SHORT_PHONE);
    const { width, height } = await page.locator('#screen').boundingBox();
    expect(width / 40).toBeGreaterThanOrEqual(9);
    expect(height).toBeGreaterThanOrEqual(0.7 * 664);
    await page.setViewportSize({ width: 664, height: 390 });
    await eventually(() => isTall(page)).toBe(false);
    await page.setViewportSize(SHORT_PHONE.viewport);
    await page.reload();
    expect([await isTall(page), await page.locator('#offer button').count()]).toEqual([true, 0]);
    expect(await status(page)).toContain('Deal 617, Moves 1');
  });

  test('80×25 is an option, and is remembered', async () => {
    const { page } = await open('#deal=617', SHORT_PHONE);
    await tapThrough(page, 'Menu', 'Options', 'Tall table for a phone');
    await page.reload();
    expect(await isTall(page)).toBe(false);
  });

  test.each([
    [390, 664],
    [844, 390],
  ])('at %i by %i the offer of supermoves moves no button', async (width, height) => {
    const { page } = await open(SUPERMOVE_LINK, { ...SHORT_PHONE, viewport: { width, height } });
    const boxes = async () =>
      Promise.all((await page.locator('#handy button').all()).map((each) => each.boundingBox()));
    await eventually(() => page.evaluate(() => document.fonts.size)).toBe(1);
    const before = await boxes();
    await pressAll(page, ...SUPERMOVE.slice(0, 2));
    await button(page, 'Switch on').waitFor();
    expect(await boxes()).toEqual(before);
    expect(await page.locator('#handy button').allTextContents()).toContain('Redo');
  });

  test('Back closes a menu, and leaves the site when none is open', async () => {
    const { page, site } = await open('#deal=617', SHORT_PHONE);
    await tapThrough(page, 'Menu');
    await page.goBack();
    await eventually(() => panelOf(page).count()).toBe(0);
    expect(page.url()).toBe(site.url);
    await tapThrough(page, 'Menu', 'Close');
    await page.evaluate(() => history.back());
    await page.waitForURL('about:blank');
  });

  test('in a small frame the table fills it, and Menu is there', async () => {
    const { page } = await open('#deal=617', { ...SHORT_PHONE, viewport: { width: 360, height: 270 } });
    expect((await page.locator('#screen').boundingBox()).width).toBe(360);
    expect(await page.locator('#controls button:visible').allTextContents()).toEqual(['Menu']);
  });

  test('draw three is won by touch on the tall table', async () => {
    const setup = { deal: 617, draw: 3 };
    const { page } = await open('#deal=617&draw=3&layout=tall', { ...SHORT_PHONE, deviceScaleFactor: 1 });
    const session = openSession({ ...DEFAULT_SETUP, ...setup });
    const { columns, rows } = layoutFor(session.game, TALL).mode;
    const taps = winningMoves(setup).flatMap((move) => {
      const clicks = clicksOf(session, move, TALL);
      play(session, move);
      return clicks;
    });
    await clickAll(page, taps, (x, y) => page.touchscreen.tap(x, y), { columns, rows });
    expect(await status(page)).toContain('You have won!');
  });

  test('the second tap of a double tap chooses nothing in the menu that opened under it', async () => {
    const { page } = await open('#deal=617&moves=13-8', PHONE);
    await tapThrough(page, 'Menu');
    await tapTwice(page, button(page, 'Game'));
    expect(await panelOf(page).textContent()).toContain('Restart');
    expect(await status(page)).toContain('Deal 617, Moves 1');
  });

  test('neither a tap on a bar nor a pinch plays', async () => {
    const { page } = await open('#deal=617&layout=tall', SHORT_PHONE);
    const point = (row, column) => pointOf(page, { row, column }, { columns: 40, rows: 31 });
    const touch = await page.context().newCDPSession(page);
    const fingers = [await point(4, 5), await point(20, 30)].map(([x, y], id) => ({ x, y, id }));
    await page.touchscreen.tap(...(await point(1, 5)));
    for (const touchPoints of [fingers.slice(0, 1), fingers, []]) {
      await touch.send('Input.dispatchTouchEvent', {
        type: touchPoints.length ? 'touchStart' : 'touchEnd',
        touchPoints,
      });
    }
    await page.touchscreen.tap(...(await point(13, 31)));
    await eventually(() => status(page)).toMatch(/Moves 0[\s\S]*J♣/);
  });

  test('a finger drags by real touch events, and a card that is pulled and put back plays nothing', async () => {
    const before = (page) =>
      page.addInitScript(() => localStorage.setItem('solit/options', '{"version":1,"oneTap":true}'));
    const { page } = await open('#deal=617&layout=tall', { ...SHORT_PHONE, before });
    const point = (row, column) => pointOf(page, { row, column }, { columns: 40, rows: 31 });
    const [jack, queen, felt] = [await point(14, 31), await point(12, 21), await point(26, 21)];
    const touch = await page.context().newCDPSession(page);
    const trace = async (...path) => {
      for (const [at, [x, y]] of path.entries()) {
        await touch.send('Input.dispatchTouchEvent', {
          type: at ? 'touchMove' : 'touchStart',
          touchPoints: [{ x, y }],
        });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await trace(jack, [jack[0], jack[1] + 35], jack);
    await trace(jack, felt);
    expect(await status(page)).toContain('Moves 0');
    await trace(jack, felt, queen);
    await eventually(() => status(page)).toContain('Moves 1');
  });

  test('the tap that opens a dialog presses none of its buttons', async () => {
    const { page } = await open(
      `#deal=617&moves=${openGame({ deal: 617 }).solve().moves.replaceAll(' ', '+')}`,
      SHORT_PHONE,
    );
    await page.keyboard.press('1');
    const { x, y } = await button(page, 'New deal').last().boundingBox();
    await page.keyboard.press('Escape');
    await page.touchscreen.tap(x + 20, y + 5);
    await outwaitHaste(page);
    expect([await panelOf(page).count(), await status(page)]).toEqual([
      1,
      expect.stringContaining('Deal 617'),
    ]);
  });

  test('it is not told to press keys', async () => {
    const { moves } = openGame({ deal: 617, moves: '13-8' });
    const { page } = await open(`#deal=617&moves=${moves}`, PHONE);
    expect(await status(page)).not.toMatch(/Home|Ctrl|Click/);
  });

  test('the statistics fit on its side', async () => {
    const { page } = await open('#deal=617', { ...PHONE, viewport: { width: 844, height: 390 } });
    await tapThrough(page, 'Menu', 'Game', 'Statistics...');
    await eventually(() => panelOf(page).textContent()).toContain('Best score');
    const widest = await page.evaluate(() =>
      Math.max(
        ...[...document.querySelectorAll('#panel *')].map((part) => part.getBoundingClientRect().right),
      ),
    );
    expect(widest).toBeLessThanOrEqual(844);
  });
});

inBrowser('a double tap on something that then moves away', (open) => {
  test('closing the menu deals no new game', async () => {
    const { page } = await open('#deal=617&moves=13-8', SHORT_PHONE);
    await tapThrough(page, 'Menu');
    await tapTwice(page, button(page, 'Close'), 0.7);
    expect([await panelOf(page).count(), await status(page)]).toEqual([
      0,
      expect.stringContaining('Deal 617, Moves 1'),
    ]);
  });

  test('the Listing opens and stays open', async () => {
    const { page } = await open('#deal=617', { ...PHONE, viewport: { width: 844, height: 390 } });
    await tapThrough(page, 'Menu');
    await tapTwice(page, button(page, 'Listing'));
    await eventually(() => page.locator('#editor').count()).toBe(1);
  });
});
