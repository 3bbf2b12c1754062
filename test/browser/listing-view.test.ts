import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { click, eventually, inBrowser, pixelsOff, status, stopClock } from '../support/browser.ts';
import { startServer } from '../support/commands.ts';
import { fixture } from '../support/tables.ts';

const WIDE = { viewport: { width: 1400, height: 900 } };
const verdict = (page) => eventually(() => page.locator('#verdict').textContent());
const lit = async (page) => (await page.locator('.line.ran').allTextContents()).join('');

inBrowser('the Listing view', (open) => {
  async function openView(fragment, options = WIDE) {
    const opened = await open(fragment, options);
    await opened.page.keyboard.press('l');
    await verdict(opened.page).toContain('All 1840 cells');
    return opened;
  }

  test('the lines that ran are lit, and the game stays playable', async () => {
    const { page } = await openView('#deal=617');
    await click(page, 15, 5);
    await eventually(() => lit(page)).toContain('GOSUB turnstock');
    expect(await lit(page)).not.toContain('GOSUB checkmove');
    expect(await page.locator('.watch mark').allTextContents()).toEqual(
      expect.arrayContaining(['1', '5', '23']),
    );
    await click(page, 4, 15);
    await click(page, 4, 23);
    await eventually(() => lit(page)).toContain('Not one rank lower');
    expect(await lit(page)).not.toContain('Colours must alternate');
    await verdict(page).toContain('All 1840 cells');
  });

  test('a click can be stepped through while drawcard paints', async () => {
    const { page } = await openView('#deal=617&moves=13-8');
    const agreeing = async () =>
      Number((await page.locator('#verdict').textContent()).match(/(\d+) of 1840/)[1]);
    await page.getByRole('button', { name: 'First' }).click();
    expect(await page.locator('.line.current').textContent()).toContain('WaitClick');
    await page.getByRole('button', { name: 'Step' }).click();
    expect(await page.locator('.line.current').textContent()).toContain('GOSUB findcard');
    await page.getByRole('button', { name: 'Next card' }).click();
    const afterOne = await agreeing();
    await page.getByRole('button', { name: 'Next card' }).click();
    expect((await agreeing()) - afterOne).toBe(35);
    expect(await page.locator('.watch p').textContent()).toMatch(/row% = 2\s+column% = 21\s+card% = 32/);
  });

  test('it catches up in mid-game and after an undo, in both geometries', async () => {
    const { moves } = openGame({ record: fixture('record-1.txt') });
    const { page } = await openView(`#deal=617&moves=${moves.replaceAll(' ', '+')}`);
    await page.keyboard.type('uuu');
    await verdict(page).toContain('All 1840 cells');
    await page.getByLabel("The book's 43 lines").check();
    await verdict(page).toContain('All 3280 cells');
    await click(page, 15, 5);
    await eventually(() => status(page)).toContain('Moves 58');
    await verdict(page).toContain('All 3280 cells');
    expect(await page.locator('#comparison canvas:visible').count()).toBe(2);
  });

  test('the page answers while the listing catches up on a long game', async () => {
    const { page } = await open(`#moves=${`${'13-8+'.repeat(24)}8-13+`.repeat(200)}`, WIDE);
    await page.keyboard.press('l');
    await verdict(page).toMatch(/move \d{1,3} of 5000/);
    await page.keyboard.press('Home');
    await verdict(page).toContain('All 1840 cells');
  });

  test('pointing at an entry marks its card, and choosing a routine finds its twin', async () => {
    const { page } = await openView('#deal=617', { ...WIDE, before: stopClock });
    await page.locator('[title^="stacks(2, 2)"]').hover();
    expect(await pixelsOff(page, openGame({ deal: 617 }).press('ArrowRight').press('ArrowRight').png())).toBe(
      0,
    );
    for (const [side, name] of ['checkmove', 'shuffle'].entries()) {
      await page.locator('.pane').nth(side).getByRole('button', { name }).click();
      const other = page.locator('.pane').nth(1 - side);
      const [pane, twin] = [
        await other.boundingBox(),
        await other.locator(`.chosen[data-routine=${name}]`).boundingBox(),
      ];
      expect(Math.abs(twin.y - pane.y)).toBeLessThan(2);
    }
    expect(await page.locator('.line[data-grade=printed]').allTextContents()).toContainEqual(
      expect.stringContaining('9 * ist% - 76'),
    );
  });

  test('pointing at a buried card does not let Enter pick it', async () => {
    const { page } = await openView('#deal=617&moves=13-8+13-8');
    await page.locator('[title^="stacks(8, 1)"]').hover();
    await page.keyboard.press('Enter');
    expect(await page.locator('[aria-pressed=true]').count()).toBe(0);
    expect(await status(page)).not.toContain('receiver');
  });

  test('it also opens under the development server', async () => {
    const address = await startServer('npx', ['vite', '--host', '127.0.0.1', '--port', '0']);
    const { page } = await open('', WIDE);
    await page.goto(`${address}#deal=617`);
    await page.keyboard.press('l');
    await verdict(page).toContain('All 1840 cells');
    await page.keyboard.press('h');
    await eventually(() => status(page)).toContain('Hint: ');
  });

  test('Esc closes it from inside, and the source stays', async () => {
    const { page } = await openView('#deal=617');
    await page.keyboard.press('1');
    await page.getByRole('button', { name: 'Download' }).press('Escape');
    expect([await page.locator('.listing').count(), await status(page)]).toEqual([
      0,
      expect.stringContaining('let go'),
    ]);
  });

  test('the download is the file itself', async () => {
    const { page } = await openView('');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(readFileSync(await download.path()).equals(readFileSync('legacy/SOLIT.BAS'))).toBe(true);
  });

  test('on a narrow window it stands below, and it says what has no counterpart', async () => {
    const { page } = await openView('#deal=617', { viewport: { width: 700, height: 900 } });
    const [game, editor] = [
      await page.locator('#screen').boundingBox(),
      await page.locator('#editor').boundingBox(),
    ];
    expect(editor.y).toBeGreaterThan(game.y + game.height);
    await click(page, 1, 72);
    expect(await page.locator('#remark').textContent()).toContain('Comforts have no counterpart');
    await page.keyboard.type('mf');
    await verdict(page).toContain('FreeCell has no counterpart');
  });
});
