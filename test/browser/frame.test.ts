import { expect, test } from 'vitest';
import { eventually, inBrowser, nextFrames } from '../support/browser.ts';

inBrowser('in a frame', (open) => {
  async function hosting(address, { attributes = '', width = 640, showsTitle = false } = {}) {
    const { page, site } = await open('host.html', { showsTitle });
    site.pages['host.html'] = `<input autofocus><br>
      <iframe src="./${address}" ${attributes} width="${width}" height="${(width * 3) / 4}"></iframe>`;
    await page.reload();
    const frame = page.frameLocator('iframe');
    await frame.locator('#screen').waitFor();
    return { page, frame, status: () => eventually(() => frame.locator('#status').textContent()) };
  }

  test.each([
    ['', '#panel button'],
    ['#view=dos', '#dos canvas'],
    ['#view=listing', '#verdict.agrees'],
  ])("%j leaves the host's keyboard and history alone", async (address, part) => {
    const { page, frame } = await hosting(address, { showsTitle: true });
    await frame.locator(part).first().waitFor({ state: 'attached' });
    await nextFrames(page);
    const seen = await page.evaluate(() => [document.activeElement.tagName, history.length]);
    expect(seen).toEqual(['INPUT', 2]);
  });

  test("the reader's game goes on after a reload, in the link's look", async () => {
    const { page, frame, status } = await hosting('#deal=617&language=es');
    await frame.locator('#screen').click({ position: { x: 600, y: 400 } });
    await page.keyboard.press('0');
    await status().toContain('Jugadas 1');
    for (const again of [() => page.reload(), () => page.reload(), () => page.goto(page.url())]) {
      await again();
      await status().toContain('Jugadas 1');
    }
  });

  test('a small DOS view is all screen, and its buttons wait behind one', async () => {
    const { frame } = await hosting('#view=dos', { width: 400 });
    await eventually(async () => (await frame.locator('#dos canvas').boundingBox()).width).toBe(400);
    await frame.locator('#dos-menu').click();
    await frame.locator('#dos-backToPort').click();
    expect(await frame.locator('#dos').count()).toBe(0);
  });

  test('in a sandbox it plays and gives hints', async () => {
    const { page, frame, status } = await hosting('#deal=617', { attributes: 'sandbox="allow-scripts"' });
    await frame.locator('#screen').click({ position: { x: 550, y: 350 } });
    await page.keyboard.press('0');
    await page.keyboard.press('h');
    await status().toMatch(/Moves 1\n.*Hint: /);
    await page.keyboard.press('l');
    await frame.locator('#verdict.agrees').waitFor({ state: 'attached' });
  });

  test('the documented policy refuses nothing', async () => {
    const refusals = [];
    const before = async (page) => {
      page.on(
        'console',
        (message) => /Content Security Policy/.test(message.text()) && refusals.push(message.text()),
      );
      await page.route('**/*', async (route) => {
        const response = await route.fetch();
        const headers = { ...response.headers(), 'content-security-policy': "default-src 'self'" };
        await route.fulfill({ response, headers });
      });
    };
    const { page } = await open('#deal=617&view=listing', { before, viewport: { width: 1366, height: 650 } });
    await page.locator('#verdict.agrees').waitFor();
    await page.locator('#screen').press('0');
    await page.locator('#screen').press('h');
    await eventually(() => page.locator('#status').textContent()).toMatch(/Hint: /);
    const display = await page
      .locator('#basic .cm-scroller')
      .evaluate((part) => getComputedStyle(part).display);
    expect([display, refusals]).toEqual(['flex', []]);
  });
});
