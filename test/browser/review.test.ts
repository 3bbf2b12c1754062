import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { assertScreen, assertScreens, openGame, runBasic } from '../../src/node/index.ts';
import { eventually, inBrowser } from '../support/browser.ts';
import { scratchFolder, solit } from '../support/commands.ts';

const MARKUP = '</script><img src=x>';

/** Gives how many of its checks fail. With `isChanged` the backs of the cards have another ink. */
function checkAll(cwd, isChanged) {
  const tinted = (screen) => screen.snapshot().replaceAll('99999', isChanged ? '33333' : '99999');
  const checks = [
    ...Array.from(
      { length: 12 },
      (_, at) => () => assertScreen(tinted(openGame({ deal: at + 1 })), join(cwd, `deal ${at + 1}.screen`)),
    ),
    () => assertScreens(openGame({ moves: '13-8 13-8' }).frames().map(tinted), join(cwd, 'game.screens')),
    () =>
      assertScreen(
        runBasic(`PRINT "${MARKUP}"; ${+isChanged}: PRINT ${+isChanged}`),
        join(cwd, '<b>a&.png'),
        { ignore: '2' },
      ),
  ];
  vi.stubEnv('CI', '');
  const failed = checks.filter((check) => {
    try {
      return check();
    } catch (error) {
      return expect(error.message).toContain('solit review') ?? true;
    }
  });
  vi.unstubAllEnvs();
  return failed.length;
}

inBrowser('the review page', (open) => {
  test('it groups a dozen failures, flips, reads a cell and steps through a game; then they are accepted', async () => {
    const cwd = scratchFolder();
    expect([checkAll(cwd, false), solit(['review'], { cwd }).status, checkAll(cwd, true)]).toEqual([
      0, 0, 14,
    ]);
    expect(solit(['review', '-o', 'r.html'], { cwd }).status).toBe(1);
    const { page } = await open('', { viewport: { width: 1366, height: 650 } });
    await page.goto(pathToFileURL(join(cwd, 'r.html')).href);
    expect(await page.locator('h2').allTextContents()).toEqual([
      '13 changed alike',
      '1 changed in its own way',
    ]);
    expect([
      await page.locator('summary').last().textContent(),
      await page.locator('img, b').count(),
    ]).toEqual(['<b>a&.png', 0]);
    await eventually(() => page.locator('output').last().textContent()).toBe('1 cell differs');

    const canvas = page.locator('canvas').first();
    const { width, height } = await canvas.boundingBox();
    const picture = () => canvas.evaluate((each) => each.toDataURL());
    const before = await picture();
    await canvas.click({ position: { x: (4.5 * width) / 80, y: (13.5 * height) / 25 } });
    expect(await page.locator('.cell').first().textContent()).toMatch(
      /Row 14, column 5: expected .*light blue.*actual .*cyan/,
    );
    expect([await page.locator('figcaption').first().textContent(), (await picture()) === before]).toEqual([
      'Actual',
      false,
    ]);
    if (process.env.PICTURES) await page.screenshot({ path: 'docs/review.png' });

    const game = page.locator('details', { hasText: 'game.screens' });
    await game.locator('summary').click();
    await game.getByRole('button', { name: 'Next difference' }).click();
    expect(await game.locator('output').textContent()).toContain('Frame 2 of 3');

    const kept = readFileSync(join(cwd, 'deal 2.screen'));
    expect(solit(['review', '--accept', 'nothing'], { cwd }).status).toBe(2);
    expect(solit(['review', '.', '--reject', 'deal 2'], { cwd }).out).toContain('Rejected: 1');
    expect(solit(['review', '--accept'], { cwd }).out).toContain('Accepted: 13');
    expect([readFileSync(join(cwd, 'deal 2.screen')), existsSync(join(cwd, 'deal 1.diff.png'))]).toEqual([
      kept,
      false,
    ]);
    expect(checkAll(cwd, true)).toBe(1);
  });

  test('the page saves a game as a GIF', async () => {
    const { page } = await open('#deal=617&moves=13-8+6-4');
    for (const key of ['Alt+f', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), 'latin1').slice(0, 6)]).toEqual(
      ['solit-klondike-617.gif', 'GIF89a'],
    );
  });
});
