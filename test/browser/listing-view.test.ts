import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { click, eventually, inBrowser, PHONE, pixelsOff, status, stopClock } from '../support/browser.ts';
import { startServer } from '../support/commands.ts';
import { fixture } from '../support/tables.ts';
import { bench, caption, LAPTOP, linesOf, openView, verdict } from '../support/workbench.ts';

const current = (page) => eventually(() => linesOf(page, '#basic .cm-line.current'));

async function jackOntoQueen(page) {
  await click(page, 4, 56);
  await click(page, 4, 40);
  await eventually(() => status(page)).toContain('Moves 1');
  await verdict(page).toContain('All 1840 cells');
}

inBrowser('reading and following in the Listing view', (open) => {
  test('it opens on the layout loop, with 17 unwrapped lines on a laptop, and the deal can be stepped', async () => {
    const { page } = await openView(open, '#deal=617');
    const seen = () =>
      page.evaluate(() => {
        const pane = document.querySelector('#basic .cm-scroller').getBoundingClientRect();
        return [...document.querySelectorAll('#basic .cm-line')]
          .filter((line) => {
            const { top, bottom, height } = line.getBoundingClientRect();
            return top >= pane.top && bottom <= pane.bottom && height < 20;
          })
          .map((line) => line.textContent);
      });
    await eventually(seen).toContainEqual(expect.stringContaining('9 * ist% - 76'));
    expect((await seen()).length).toBeGreaterThanOrEqual(17);
    await page.keyboard.press('F8');
    await current(page).toContain('FOR ist%');
    expect(await linesOf(page, '#twin .lit')).toContain('for (let ist');
  });

  test('a whole move is stepped through, and the arrays change on the way', async () => {
    const { page } = await openView(open, '#deal=617');
    await jackOntoQueen(page);
    await bench(page, 'nextChange');
    await caption(page).toContain('changed the arrays');
    expect(await linesOf(page, '#basic .cm-line.changed')).toContain('ptrs(dest%) = ptrs(dest%) + 1');
    expect(await linesOf(page, '.watch p')).toMatch(/dest% = 4/);
    await bench(page, 'firstStep');
    await caption(page).toMatch(/Statement \d+\/\d+/);
    const steps = await page.evaluate(async () => {
      let count = 0;
      for (; document.getElementById('caption').textContent.includes('Statement'); count++) {
        document.getElementById('bench-nextStep').click();
        if (count % 50 === 0) await new Promise(requestAnimationFrame);
      }
      return count;
    });
    // The caption changes only at a frame, so up to 49 of the clicks may have come after the last statement.
    expect(steps - 49).toBeGreaterThan(500);
    await verdict(page).toContain('All 1840 cells');
  });

  test('a breakpoint on a label stops the next move, and Run goes on', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.locator('#routine').selectOption({ label: 'turnstock' });
    await page.locator('#basic .cm-line', { hasText: 'turnstock:' }).first().click();
    await page.keyboard.press('F9');
    await click(page, 15, 5);
    await current(page).toContain('FOR ic% = 1 TO count%');
    await bench(page, 'run');
    await verdict(page).toContain('All 1840 cells');
  });

  test("the lesson's links open on their line and their click", async () => {
    const links = readFileSync('docs/lesson.md', 'utf8').match(/(?<=5173\/)#[^)]*/g);
    const { page, site } = await open(links[0], LAPTOP);
    await eventually(() => linesOf(page, '#basic .cm-line.chosen')).toContain('checkmove:');
    await page.goto(site.url + links[1]);
    await eventually(() => linesOf(page, '#basic .cm-line.chosen')).toContain('movecards:');
    await page.goto(site.url + links[2]);
    await caption(page).toContain('Line 279 refused the move: Only a king');
    expect(await status(page)).toContain('takes only a king');
  });

  test('a refused move shows the line that refused it', async () => {
    const { page } = await openView(open, '#deal=617');
    await click(page, 4, 15);
    await click(page, 4, 23);
    await caption(page).toContain('refused the move');
    await eventually(() => linesOf(page, '#basic .cm-line.refusing')).toContain('Not one rank lower');
  });

  test('the place outlasts closing, the game can undo after Step, and an undone click is not the last', async () => {
    const { page } = await openView(open, '#deal=617&moves=13-8');
    await click(page, 15, 5);
    await bench(page, 'nextChange');
    await caption(page).toContain('changed the arrays');
    const before = await page.locator('#caption').textContent();
    const line = await linesOf(page, '.cm-line.current');
    await page.keyboard.press('Escape');
    expect(await page.locator('#editor').count()).toBe(0);
    await page.keyboard.press('l');
    await caption(page).toBe(before);
    await current(page).toBe(line);
    await bench(page, 'nextStep');
    await page.locator('#screen').press('Control+z');
    expect(await status(page)).toContain('Moves 1');
    await eventually(() => linesOf(page, '.legend .ran')).toBe('ran for the last move');
  });

  test('a line of TypeScript brings its BASIC level', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.locator('#routine').selectOption({ label: 'movecards' });
    await page.locator('#twin .cm-line', { hasText: 'ptrs[dest]' }).first().click();
    await eventually(() => linesOf(page, '#basic .chosen')).toContain('ptrs(dest%)');
    const topOf = async (pane) => (await page.locator(`${pane} .cm-line.chosen`).first().boundingBox()).y;
    await eventually(async () => Math.abs((await topOf('#basic')) - (await topOf('#twin')))).toBeLessThan(3);
  });

  test('it catches up in mid-game and after an undo, on 25 and on 43 lines', async () => {
    const { moves } = openGame({ record: fixture('record-1.txt') });
    const { page } = await openView(open, `#deal=617&moves=${moves.replaceAll(' ', '+')}`);
    await page.keyboard.type('uuu');
    await verdict(page).toContain('All 1840 cells');
    await page.getByLabel("The book's 43 lines").check();
    await verdict(page).toContain('All 3280 cells');
  });

  test('the page answers while the listing catches up on a long game', async () => {
    const { page } = await open(`#moves=${`${'13-8+'.repeat(24)}8-13+`.repeat(800)}`, LAPTOP);
    await page.keyboard.press('l');
    await verdict(page).toContain('catching up');
    await page.keyboard.press('Home');
    await verdict(page).toContain('All 1840 cells');
  });

  test('the watch marks a card that shows, none for a buried one, and none once it is closed', async () => {
    const { page } = await openView(open, '#deal=617&moves=13-8+13-8', { ...LAPTOP, before: stopClock });
    const off = () => pixelsOff(page, openGame({ deal: 617, moves: '13-8 13-8' }).png());
    const plain = await off();
    await page.locator('[title^="stacks(8, 1)"]').hover();
    expect(await off()).toBe(plain);
    await page.locator('[title^="stacks(2, 2)"]').hover();
    expect(await off()).toBeGreaterThan(plain);
    await page.keyboard.press('l');
    await eventually(() => page.locator('#screen').evaluate(({ width }) => width)).toBeGreaterThan(720);
    await page.setViewportSize({ width: 700, height: 500 });
    await eventually(off).toBe(plain);
  });

  test('it also opens under the development server', async () => {
    const address = await startServer('npx', ['vite', '--host', '127.0.0.1', '--port', '0']);
    const { page } = await open('', LAPTOP);
    await page.goto(`${address}#deal=617`);
    await page.keyboard.press('l');
    await verdict(page).toContain('All 1840 cells');
    await page.keyboard.press('h');
    await eventually(() => status(page)).toContain('Hint: ');
  });

  test('on a phone the panes are tabs', async () => {
    const { page } = await openView(open, '#deal=617', PHONE);
    const shown = () => Promise.all(['#basic', '#twin', '#watch'].map((pane) => page.isVisible(pane)));
    expect(await shown()).toEqual([true, false, false]);
    await page.locator('#fold-twin').tap();
    expect(await shown()).toEqual([false, true, false]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('nothing happens unseen while the screens are folded', async () => {
    const { page } = await openView(open, '#deal=617&moves=13-8');
    await page.locator('#fold-screens').click();
    await page.locator('#screen').press('n');
    await caption(page).toContain('Unfinished games');
    await page.keyboard.press('F1');
    await eventually(() => page.isVisible('#comparison')).toBe(true);
  });

  test('it says what has no counterpart', async () => {
    const { page, site } = await openView(open, '#deal=617');
    await click(page, 1, 72);
    await eventually(() => linesOf(page, '#remark')).toContain('Comforts are not in the listing');
    await page.goto(`${site.url}#deal=617&draw=3`);
    await verdict(page).toContain("not the book's rules");
    await page.goto(`${site.url}#game=freecell`);
    await verdict(page).toContain('This game has no counterpart');
  });
});
