import { expect, test } from 'vitest';
import {
  click,
  clickAll,
  eventually,
  inBrowser,
  panelOf,
  status,
  winningClicks,
} from '../support/browser.ts';

inBrowser('a first visit', (open) => {
  test.each(['Enter', 'Escape', 'a click'])('%s leaves the title for the book’s game, once', async (way) => {
    const { page } = await open('', { showsTitle: true });
    expect(await panelOf(page).textContent()).toContain('Russian QBasic textbook');
    await (way === 'a click' ? click(page, 3, 3) : page.keyboard.press(way));
    expect([await panelOf(page).count(), await status(page)]).toEqual([0, expect.stringContaining('unseen')]);
    await page.reload();
    expect([await panelOf(page).count(), await status(page)]).toEqual([
      0,
      expect.not.stringContaining('unseen'),
    ]);
  });

  test('a link shows no title', async () => {
    const { page } = await open('#deal=617', { showsTitle: true });
    expect(await panelOf(page).count()).toBe(0);
  });

  test('a win brings its dialog', async () => {
    const { page } = await open('#game=freecell&deal=1');
    await clickAll(page, winningClicks({ game: 'freecell', deal: 1 }));
    await eventually(() => panelOf(page).textContent()).toMatch(/You won in.*Copy a link.*GIF/);
  });

  test('the page names a picture for links, and has it', async () => {
    const { page } = await open('#deal=1');
    const address = await page.locator('meta[property="og:image"]').getAttribute('content');
    expect((await page.request.get(new URL(address, page.url()).href)).status()).toBe(200);
  });

  test.each(['#view=dos', '#view=dos&deal=617', ''])(
    'Back closes the DOS view and stays on the site (%s)',
    async (link) => {
      const { page, site } = await open(link, { showsTitle: true });
      if (!link) await page.keyboard.press('t');
      await page.locator('#dos').waitFor();
      await page.goBack();
      await eventually(() => page.locator('#dos').count()).toBe(0);
      expect(page.url()).toBe(site.url);
    },
  );

  test('keys typed during the start of the PC reach the listing', async () => {
    const { page } = await open('#view=dos', { reducedMotion: 'no-preference' });
    await page.locator('#dos input:focus').waitFor({ state: 'attached' });
    await page.keyboard.type('617\n');
    const topOfCard = () =>
      page.locator('#dos canvas').evaluate((canvas) => {
        const { width, height } = canvas;
        return [...canvas.getContext('2d').getImageData(width * 0.181, height * 0.1, 1, 1).data];
      });
    await eventually(topOfCard).toEqual([255, 255, 255, 255]);
  });
});
