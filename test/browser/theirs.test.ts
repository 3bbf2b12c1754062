import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { clickAll, eventually, inBrowser, nextFrames, status } from '../support/browser.ts';
import { fixture } from '../support/tables.ts';
import { caption, drop, linesOf, openView, verdict } from '../support/workbench.ts';

const KOSYNKA = String(fixture('listings/KOSYNKA.BAS'));
const [STOCK, WASTE] = [
  { row: 24, column: 4 },
  { row: 15, column: 4 },
];

async function paired(open, text) {
  const { page } = await openView(open, '#deal=617');
  await drop(page, 'KOSYNKA.BAS', text);
  await verdict(page).toContain('Once it has dealt');
  await page.keyboard.press('Enter');
  await verdict(page).toContain('The arrays agree');
  return page;
}

inBrowser("another author's listing", (open) => {
  test('a move on either side is made on both, and so is an undo', async () => {
    const page = await paired(open, KOSYNKA);
    const [ours, theirs] = await Promise.all(
      ['#screen', '#listing-screen'].map((id) => page.locator(id).boundingBox()),
    );
    expect(ours.width).toBe(theirs.width);
    await clickAll(page, [STOCK], undefined, { rows: 43 });
    await clickAll(page, [STOCK], undefined, { rows: 43 });
    await eventually(() => status(page)).toContain('Board, Moves 2');
    await nextFrames(page);
    await clickAll(page, [STOCK, WASTE], undefined, { canvas: '#listing-screen', rows: 50 });
    await eventually(() => status(page)).toContain('Board, Moves 3');
    await page.locator('#screen').press('u');
    await nextFrames(page);
    await verdict(page).toContain('The arrays agree');
    await page.locator('#screen').press('n');
    await verdict(page).toContain('another game');
  });

  test('arrays that part are told', async () => {
    const page = await paired(
      open,
      KOSYNKA.replace('Perenos 12, 7, 1, -1', 'IF ptrs(7) < 9 THEN Perenos 12, 7, 1, -1'),
    );
    for (let count = 0; count < 10; count++) await page.locator('#screen').press('0');
    await verdict(page).toContain('Stack 8: the listing has');
  });

  test('all its errors are marked', async () => {
    const { page } = await openView(open, '#deal=617');
    await drop(page, 'TYPED.BAS', 'PRINT (1\nCLS\nGOTO there\n');
    await caption(page).toContain('More errors are marked on lines 3');
    expect(await page.locator('#basic .error').count()).toBe(2);
  });

  test('an edit of ours for 43 lines is compared on 43', async () => {
    const { page } = await openView(open, '#deal=617');
    await drop(page, 'TALL.BAS', readListing().replace('SCREENROWS = 25', 'SCREENROWS = 43'));
    await verdict(page).toContain('All 3280 cells');
  });
});

inBrowser('a reader of the listing', (open) => {
  test('the panes scroll together', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.locator('#basic .cm-scroller').hover();
    await page.mouse.wheel(0, 16 * 145);
    await eventually(() => linesOf(page, '#twin .chosen')).toContain('reason');
    const before = await linesOf(page, '#basic .chosen');
    await page.locator('#twin .cm-scroller').hover();
    await page.mouse.wheel(0, 16 * 12);
    await eventually(() => linesOf(page, '#basic .chosen')).not.toBe(before);
  });

  test('printing gives every line beside its twin', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    expect(await page.locator('#handout td:first-of-type p:visible').count()).toBe(
      readListing().split('\n').length,
    );
    expect(await page.locator('#handout tr', { hasText: 'Only a king' }).textContent()).toMatch(
      /^printed in the book[\s\S]*rules\.ts[\s\S]*needsKing/,
    );
    expect(await page.isVisible('#editor')).toBe(false);
  });
});
