import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import {
  click,
  eventually,
  inBrowser,
  nextFrames,
  outwaitHaste,
  panelOf,
  pixelsOff,
  pressAll,
  status,
  stopClock,
} from '../support/browser.ts';
import { FREECELL_SOLUTIONS, fixture } from '../support/tables.ts';

async function chooseFromFileMenu(page, order) {
  await pressAll(page, 'm', 'ArrowRight', ...Array(order).fill('ArrowDown'), 'Enter');
}

async function publishNewBuild(page, site) {
  site.edits['index.html'] = (html) => html.replace('<title>SOLIT', '<title>SOLIT 2');
  site.edits['sw.js'] ??= (code) => code.replaceAll('"revision":"', '"revision":"new');
  const old = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  // A call to update() joins one that is under way, which may have read the old build.
  const isReplaced = async (worker) => {
    await (await navigator.serviceWorker.ready).update();
    return navigator.serviceWorker.controller !== worker;
  };
  await expect.poll(() => page.evaluate(isReplaced, old), { interval: 250, timeout: 30_000 }).toBe(true);
}

/** A new worker waits for the requests that the old one is still answering. */
function firstInputsPartsArrive(page) {
  return page.waitForFunction(() => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    return loaded.some((name) => name.includes('howler'));
  });
}

inBrowser('saving and opening', (open) => {
  test('a reload keeps the moves made since a link was opened', async () => {
    const { page, site } = await open('#deal=617&moves=13-8');
    await click(page, 15, 5);
    await page.reload();
    expect(await status(page)).toContain('Deal 617, Moves 2');
    await page.goto(`${site.url}#deal=5`);
    await eventually(() => status(page)).toMatch(/Deal 5,[\s\S]*Unfinished/);
  });

  test('with every later part out of reach, a link to 43 lines paints at once', async () => {
    const later = [];
    const before = (page) =>
      page.route(/assets\/(?!index-|game-)/, (route) => {
        later.push(route.request().url());
        return route.abort();
      });
    const { page } = await open('#deal=1&lines=43', { before });
    expect(await pixelsOff(page, openGame({ deal: 1, lines: 43 }).png())).toBe(0);
    await page.keyboard.press('F10');
    expect(await panelOf(page).textContent()).toContain('New deal');
    expect(later.filter((url) => !/sound|howler|runtime/.test(url))).toEqual([]);
    await pressAll(page, 'Escape', 'F1');
    expect(await panelOf(page).textContent()).toContain('How to play');
    await pressAll(page, 'Escape', 'l');
    await eventually(() => status(page)).toContain('did not load');
  });

  test('the status line says so while a view is on its way', async () => {
    const held = [];
    const before = (page) => page.route(/assets\/workbench-.*js/, (route) => held.push(route));
    const { page } = await open('#deal=1', { before });
    await page.keyboard.press('l');
    expect(await status(page)).toContain('Loading...');
    await eventually(() => held.length).toBe(1);
    await held[0].continue();
    await page.locator('#editor').waitFor();
    expect(await status(page)).not.toContain('Loading...');
  });

  test.each([
    ['ru', '#deal=5&language=ru', '#status', 'Расклад 5'],
    ['workbench', '#deal=5&view=listing', '#verdict', 'All 1840'],
    ['view', '#view=dos&deal=5', '#dos', 'Full speed'],
  ])('a link whose part %s did not load opens on the reload', async (part, link, selector, words) => {
    const file = new RegExp(`assets/${part}-.*js`);
    const { page } = await open(link, { before: (page) => page.route(file, (route) => route.abort()) });
    await eventually(() => status(page)).toContain('did not load');
    await page.unroute(file);
    await page.reload();
    await eventually(() => page.locator(selector).textContent()).toContain(words);
    await eventually(() => page.url()).not.toContain('deal=');
  });

  test('a view that comes late does not replace a later choice', async () => {
    const held = [];
    const before = (page) => page.route(/assets\/workbench-.*js/, (route) => held.push(route));
    const { page, site } = await open('#deal=1', { before });
    await page.keyboard.press('l');
    await page.goto(`${site.url}#view=dos`);
    await page.locator('#dos').waitFor();
    await held[0].continue();
    await eventually(() => status(page)).not.toContain('Loading...');
    expect([await page.locator('#dos').count(), await page.locator('#editor').count()]).toEqual([1, 0]);
  });

  test('after the DOS view, the Listing view is where it was and the table has the keys', async () => {
    const { page } = await open('#deal=1&view=listing', { viewport: { width: 1366, height: 650 } });
    const scroller = page.locator('#basic .cm-scroller');
    await eventually(() => page.locator('#verdict').textContent()).toContain('All 1840');
    await nextFrames(page);
    await scroller.evaluate((pane) => pane.scrollTo(0, 5000));
    await pressAll(page, 'Alt+g', 'ArrowUp', 'Enter');
    await page.locator('#dos-backToPort').click();
    expect(await scroller.evaluate((pane) => pane.scrollTop)).toBeGreaterThan(4000);
    await page.keyboard.press('l');
    expect(await page.locator('#editor').count()).toBe(0);
  });

  test('a link that was opened over the running BASIC and did not load opens on the reload', async () => {
    const { page, site } = await open('#view=dos');
    const file = /assets\/ru-.*js/;
    await page.locator('#dos canvas').waitFor();
    await page.route(file, (route) => route.abort());
    await page.goto(`${site.url}#deal=5&language=ru`);
    await eventually(() => status(page)).toContain('did not load');
    await page.unroute(file);
    await page.reload();
    await eventually(() => status(page)).toContain('Расклад 5');
  });

  test('each of two tabs comes back to its own game', async () => {
    const { page, site, context } = await open('#deal=617');
    await click(page, 15, 5);
    const other = await context.newPage();
    await other.goto(`${site.url}#deal=9`);
    await click(other, 15, 5);
    await page.reload();
    expect(await status(page)).toContain('Deal 617, Moves 1');
  });

  test('a tab catches up with the same game in another', async () => {
    const { page, site, context } = await open('#deal=617');
    await click(page, 15, 5);
    const other = await context.newPage();
    await other.goto(site.url);
    await other.keyboard.type('00');
    await eventually(() => status(page)).toMatch(/Moves 3[\s\S]*another tab/);
  });

  test('the game starts with storage blocked', async () => {
    const block = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    const { page } = await open('#deal=617', { before: (page) => page.addInitScript(block) });
    expect(await page.getByRole('dialog').textContent()).toContain('blocked or full');
    await outwaitHaste(page);
    await page.keyboard.press('Enter');
    await click(page, 15, 5);
    expect(await status(page)).toContain('Deal 617, Moves 1');
  });

  test('a record opens by menu, and the record and the screen are saved', async () => {
    const record = fixture('record-1.txt');
    // Playwright takes a moment to start catching file dialogs, so it starts before the page loads.
    const before = (page) => stopClock(page.on('filechooser', () => undefined));
    const { page } = await open('', { before });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), chooseFromFileMenu(page, 0)]);
    await chooser.setFiles({
      name: 'game.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(`\ufeff${record}`, 'utf16le'),
    });
    await eventually(() => status(page)).toContain('Deal 617, Moves 60');
    await page.keyboard.press('Escape');
    const saved = async (order) => {
      const [download] = await Promise.all([page.waitForEvent('download'), chooseFromFileMenu(page, order)]);
      return readFileSync(await download.path());
    };
    const headless = openGame({ record });
    expect(String(await saved(2))).toBe(record);
    expect(PNG.sync.read(await saved(8)).data.equals(PNG.sync.read(Buffer.from(headless.png())).data)).toBe(
      true,
    );
    expect(String(await saved(7))).toBe(headless.text());
  });

  test('a board is dropped as a file, moves are pasted, and a link is copied', async () => {
    const { page, site } = await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.evaluate((board) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([board], 'board.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, FREECELL_SOLUTIONS[0].board);
    await eventually(() => status(page)).toContain('Board, Moves 0');
    await page.evaluate(() => navigator.clipboard.writeText('5a 5b'));
    await page.keyboard.press('Control+v');
    await eventually(() => status(page)).toContain('Moves 2');
    await chooseFromFileMenu(page, 4);
    await eventually(() => status(page)).toContain('Copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect([link.startsWith(`${site.url}#game=freecell&board=`), link.endsWith('&moves=5a+5b')]).toEqual([
      true,
      true,
    ]);
  });

  test('it works offline after one visit, and a new version replaces the old without costing the game', async () => {
    const { page, site, context } = await open('#deal=617', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await click(page, 15, 5);
    await firstInputsPartsArrive(page);
    const installability = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
    expect(installability.installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual(
      [],
    );

    await publishNewBuild(page, site);
    site.close();
    await page.reload();
    expect([await page.title(), await status(page)]).toEqual([
      'SOLIT 2',
      expect.stringContaining('Deal 617, Moves 1'),
    ]);
    await page.keyboard.press('h');
    await eventually(() => status(page)).toContain('Hint: ');
  });

  test('the offline copy serves only our own page, also with a query, and has every view', async () => {
    const { page, site } = await open('#deal=617', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.pages['about.html'] = '<title>About the host</title>';
    await page.goto(`${site.url}about.html`);
    expect(await page.title()).toBe('About the host');
    site.close();
    await page.goto(`${site.url}?x#deal=617&view=listing&language=ru`);
    await eventually(() => page.locator('#verdict').textContent()).toContain('Совпадают все');
  });

  test('an open tab keeps its own parts after a new build has replaced them', async () => {
    const { page, site } = await open('#deal=617', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await click(page, 15, 5);
    await firstInputsPartsArrive(page);
    // The new build lists none of the old one's files, and the host has none left.
    site.edits['sw.js'] = (code) =>
      code
        .replace(/\{"revision":null,"url":"assets[^}]*\},/g, '')
        .replaceAll('"revision":"', '"revision":"new');
    site.isGone = (name) => name.startsWith('assets/');
    await publishNewBuild(page, site);
    await page.keyboard.press('l');
    await eventually(() => page.locator('#verdict').textContent()).toContain('All 1840');
    await page.keyboard.press('h');
    await eventually(() => status(page)).toContain('Hint: ');
  });
});
