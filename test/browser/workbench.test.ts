import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  clickAll,
  eventually,
  inBrowser,
  nextFrames,
  panelOf,
  pressAll,
  status,
} from '../support/browser.ts';
import { bench, caption, drop, LAPTOP, linesOf, openView, retype, verdict } from '../support/workbench.ts';

const titles = (page) => page.locator('#program option').allTextContents();
const textIn = (page) => linesOf(page, '#basic .cm-line');
const widthOf = async (page, selector) => (await page.locator(selector).boundingBox()).width;

inBrowser('the workbench', (open) => {
  test('neither pane scrolls sideways, and a divider stays where it is dragged', async () => {
    const { page } = await openView(open, '#deal=617');
    const spare = await page.evaluate(() =>
      [...document.querySelectorAll('.cm-scroller')].map((pane) => pane.scrollWidth - pane.clientWidth),
    );
    expect(spare).toEqual([0, 0]);
    await page.locator('#divider-across').hover();
    await page.mouse.down();
    await page.mouse.move(400, 200);
    await page.mouse.up();
    await page.reload();
    await eventually(() => widthOf(page, '#basic')).toBeLessThan(410);
  });

  test('keys in the view never reach the game, and Tab indents', async () => {
    const { page } = await openView(open, '#deal=617');
    await retype(page, 'CONST PLACE', 'CONST PLACE');
    await page.keyboard.press('Tab');
    expect(await textIn(page)).toContain('  CONST PLACE');
    await pressAll(page, 'Escape', 'Tab', 'n');
    for (const target of ['#fold-watch', '#verdict']) {
      await page.locator(target).click();
      await page.keyboard.press('n');
    }
    expect(await status(page)).toContain('Deal 617');
  });

  test('a text that was typed over is restored from its versions, also after undo, redo and a reload', async () => {
    const { page } = await openView(open, '#deal=617');
    await drop(page, 'MINE.BAS', 'PRINT "mine"');
    await eventually(() => textIn(page)).toBe('PRINT "mine"');
    await page.locator('#basic .cm-content').focus();
    await page.keyboard.press('Control+a');
    await page.keyboard.type('CLS');
    await pressAll(page, 'Control+z', 'Control+y');
    await page.reload();
    await eventually(() => textIn(page)).toBe('CLS');
    await bench(page, 'versions');
    expect(await page.locator('#versions pre').textContent()).toBe('PRINT "mine"');
    await bench(page, 'restore');
    await eventually(() => textIn(page)).toBe('PRINT "mine"');
    await bench(page, 'versions');
    expect(await page.locator('#versions pre').textContent()).toBe('CLS');
    await page.keyboard.press('Escape');
    for (const name of ['UNTITLED.BAS', 'UNTITLE2.BAS']) {
      await bench(page, 'newProgram');
      await caption(page).toContain('empty');
      await page.keyboard.type('BEEP');
      expect((await titles(page))[0]).toBe(name);
    }
  });

  test('a code page is chosen for a file, and its download opens alike in another language', async () => {
    const { page } = await openView(open, '#deal=617');
    await drop(page, 'DA.BAS', Buffer.from([0x27, 0x84, 0xa0]));
    await eventually(() => textIn(page)).toBe("'äá");
    await page.selectOption('#code-page', '866');
    await eventually(() => textIn(page)).toBe("'Да");
    const [download] = await Promise.all([page.waitForEvent('download'), bench(page, 'download')]);
    const { page: other } = await open('#language=es', LAPTOP);
    await drop(other, 'DA.BAS', readFileSync(await download.path()));
    await eventually(() => textIn(other)).toBe("'Да");
    await page.locator('#basic .cm-content').focus();
    await page.keyboard.insertText("' →€");
    await bench(page, 'download');
    await caption(page).toMatch(/UTF-8.*→ = CHR\$\(26\).*866 lacks.*€/);
  });

  test('the watch marks what a step has changed, and an edit is not said to agree', async () => {
    const { page } = await openView(open, '#deal=617&clicks=2,56+2,40');
    await page.fill('#expressions', 'AskDeal&');
    await bench(page, 'nextChange');
    await caption(page).toContain('changed the arrays');
    expect(await page.locator('.watch tr:has(mark) th').allTextContents()).toEqual(['4']);
    await page.selectOption('#routine', { label: 'deal' });
    const topOf = async (locator) => (await locator.boundingBox()).y;
    const label = page.locator('#basic .cm-line', { hasText: /^deal:$/ });
    await eventually(async () => (await topOf(label)) - (await topOf(page.locator('#basic')))).toBeLessThan(
      30,
    );
    await retype(page, 'CONST PLACE = 60', 'CONST PLACE = 61');
    await verdict(page).toContain('not been compared');
    await pressAll(page, 'Shift+Home', 'Escape', 'Tab');
    expect(await page.locator('#basic :focus').count()).toBe(0);
    await page.reload();
    await eventually(() => page.locator('.watch').textContent()).toContain('cannot call AskDeal&');
  });

  test('the BASIC alone goes on after Back and after a reload, with its settings', async () => {
    const { page } = await open('#view=dos', LAPTOP);
    const kept = () => page.evaluate(() => JSON.parse(sessionStorage.getItem('solit/dos')));
    const picture = () => page.locator('#dos canvas').evaluate((canvas) => canvas.toDataURL());
    await page.getByRole('checkbox', { name: '43 lines' }).click();
    await page.getByRole('checkbox', { name: 'Full speed' }).click();
    await page.keyboard.type('617\n');
    await eventually(async () => (await kept()).games[43]?.deal).toBe(617);
    await clickAll(
      page,
      [
        { row: 24, column: 4 },
        { row: 3, column: 14 },
      ],
      undefined,
      { canvas: '#dos canvas', rows: 43 },
    );
    await eventually(async () => (await kept()).games[43]).toMatchObject({ moves: 1, source: 1 });
    await page.mouse.move(1360, 640);
    await nextFrames(page);
    const before = await picture();
    await page.goBack();
    await page.evaluate(() => {
      location.hash = '#view=dos';
    });
    await eventually(async () => (await picture()) === before).toBe(true);
    await page.reload();
    await eventually(async () => (await picture()) === before).toBe(true);
    expect(await page.getByRole('checkbox', { name: 'Full speed' }).isChecked()).toBe(true);
  });

  test('with storage full it says "not saved", and takes the typing', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await retype(page, 'CONST PLACE = 60', "CONST PLACE = 60 ' all of this");
    expect(await textIn(page)).toContain("' all of this");
    expect([await page.isVisible('#unsaved'), await panelOf(page).count()]).toEqual([true, 0]);
    await bench(page, 'resetListing');
    expect([await page.isVisible('#unsaved'), (await titles(page))[1]]).toEqual([
      true,
      expect.stringContaining('not saved'),
    ]);
    for (const button of ['#unsaved-programs button', '#export-all']) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
      expect(readFileSync(await download.path(), 'utf8')).toContain("' all of this");
    }
    await bench(page, 'playAlone');
    await page.locator('#dos').waitFor();
    expect((await page.locator('#dos').boundingBox()).y).toBe(
      (await page.locator('#unsaved').boundingBox()).height,
    );
    await page.evaluate(() => {
      Storage.prototype.setItem = window.setItem;
    });
    await page.click('#dos-backToPort');
    expect(await page.isVisible('#unsaved')).toBe(false);
    await page.reload();
    await eventually(async () => (await titles(page)).join()).toContain('SOLIT.BAS, edited');
  });

  test('a link to an edit is short, is shown if it cannot be copied, and changes no option', async () => {
    const { page } = await openView(open, '#deal=617');
    await retype(page, 'CONST SCREENROWS = 25', 'CONST SCREENROWS = 43');
    await page.evaluate(() => {
      navigator.clipboard.write = () => Promise.reject(new Error('refused'));
    });
    await bench(page, 'share');
    await page.locator('#link').waitFor();
    const link = new URL(await page.inputValue('#link')).hash;
    expect(link.length).toBeLessThan(400);
    const { page: other } = await open(link, LAPTOP);
    await verdict(other).toContain('All 3280 cells');
    await other.reload();
    await verdict(other).toContain('All 3280 cells');
    expect(await other.evaluate(() => localStorage.getItem('solit/options'))).toBeNull();
  });

  test('another program has a large screen, gets F5, and goes on in Play alone', async () => {
    const { page } = await open('#view=dos', LAPTOP);
    await page.locator('#dos').waitFor();
    await drop(
      page,
      'KEYS.BAS',
      'DO\nk$ = INKEY$\nIF k$ = CHR$(0) + "?" THEN n = n + 1\nIF k$ = "e" THEN ERROR 5\nLOOP',
    );
    await caption(page).toContain('Running');
    expect(await widthOf(page, '#listing-screen')).toBeGreaterThan(560);
    expect([await page.isVisible('#screen'), await page.isVisible('#book-lines')]).toEqual([false, false]);
    await page.keyboard.press('F5');
    await eventually(() => page.locator('.watch').textContent()).toContain('n = 1');
    await bench(page, 'playAlone');
    await page.keyboard.press('F5');
    await page.waitForTimeout(300);
    await page.keyboard.press('Control+Pause');
    await caption(page).toContain('Statement');
    await page.fill('#expressions', 'n * 10');
    expect(await page.locator('.watch').textContent()).toContain('n * 10 = 20');
    await bench(page, 'playAlone');
    await page.keyboard.press('e');
    await page.locator('#dos-backToPort').click();
    await caption(page).toContain('Line 4: Illegal function call');
  });

  test('F9 goes to the routine that was chosen', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.selectOption('#routine', { label: 'turncard' });
    await page.keyboard.press('F9');
    await eventually(() => linesOf(page, '#basic .breakpoint')).toContain('= -stacks(');
  });
});
