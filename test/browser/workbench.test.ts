import { expect, test } from 'vitest';
import { eventually, inBrowser, panelOf, pressAll, status } from '../support/browser.ts';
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

  test('clearing the editor starts another program, and a reload comes back to it', async () => {
    const { page } = await openView(open, '#deal=617');
    await retype(page, 'CONST PLACE = 60', "CONST PLACE = 60 ' mine");
    await page.locator('.cm-deletedChunk').waitFor();
    await pressAll(page, 'Control+a', 'Delete');
    await eventually(async () => (await titles(page))[0]).toBe('UNTITLED.BAS');
    await page.keyboard.press('Control+z');
    await eventually(async () => (await titles(page)).join()).toBe('SOLIT.BAS, edited,SOLIT.BAS');
    await page.keyboard.press('Control+a');
    await page.keyboard.type('PRINT 1');
    page.once('dialog', (dialog) => dialog.accept('one.bas'));
    await bench(page, 'rename');
    await page.reload();
    await eventually(() => textIn(page)).toBe('PRINT 1');
    expect((await titles(page)).join()).toMatch(/^ONE.BAS,SOLIT.BAS, edited.*,SOLIT.BAS$/);
  });

  test('with storage full it says "not saved", and takes the typing', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.evaluate(() => {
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
