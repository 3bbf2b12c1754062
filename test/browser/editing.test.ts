import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readScreen, runBasic } from '../../src/node/index.ts';
import { eventually, inBrowser, nextFrames, pointOf, pressAll, status } from '../support/browser.ts';
import { fixture } from '../support/tables.ts';
import { bench, caption, drop, LAPTOP, linesOf, openView, retype, verdict } from '../support/workbench.ts';

const textOn = async (page, canvas) => {
  const url = await page.locator(canvas).evaluate((canvas) => canvas.toDataURL());
  return readScreen(Buffer.from(url.split(',')[1], 'base64')).text();
};

inBrowser('editing and running BASIC', (open) => {
  test('a changed colour is marked on both screens and told, outlasts a reload, and can be reset', async () => {
    const { page } = await openView(open, '#deal=617');
    await retype(page, 'FELT = 2', 'FELT = 1');
    await page.keyboard.press('F5');
    await verdict(page).toMatch(/cells differ.*on blue.*on green/);
    expect([await page.locator('.marks').count(), await status(page)]).toEqual([
      2,
      expect.stringContaining('Deal 617,'),
    ]);
    await page.reload();
    await verdict(page).toContain('on blue');
    await bench(page, 'resetListing');
    await verdict(page).toContain('All 1840 cells');
    expect(await linesOf(page, '#program option')).toContain('SOLIT.BAS, edited');
  });

  test('a changed colour and king rule are named apart, and one click shows the position', async () => {
    const { page } = await openView(open, '#deal=617');
    await retype(page, 'COLOR LIGHTBLUE', 'COLOR CYAN');
    await retype(page, 'rank% <> 13', 'rank% < 1');
    await bench(page, 'run');
    await page.locator('#show-rule').click();
    await verdict(page).toMatch(/cells differ.*Stack \d/);
    expect(await linesOf(page, '#findings li')).toMatch(
      /rule differs: line 279, twin .*rules.ts.*\nCells differ: line 334/,
    );
    await eventually(() => linesOf(page, '#basic .cm-line.chosen')).toContain('rank% < 1');
  });

  test("a shared link opens beside the receiver's own edit", async () => {
    const { page } = await openView(open, '#deal=617', {
      ...LAPTOP,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await retype(page, 'FELT = 2', 'FELT = 1');
    await bench(page, 'share');
    await caption(page).toContain('Copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const { page: receiver, site } = await openView(open, '#deal=617');
    await retype(receiver, 'FELT = 2', 'FELT = 3');
    await receiver.goto(site.url + new URL(link).hash);
    await verdict(receiver).toContain('on blue');
    await receiver.reload();
    await verdict(receiver).toContain('on blue');
    await receiver.selectOption('#program', { index: 1 });
    await verdict(receiver).toContain('on cyan');
  });

  test('the program links of release 0.2 open', async () => {
    const { edited, russian } = JSON.parse(fixture('release-0.2/program-links.json'));
    const { page, site } = await open(edited, LAPTOP);
    await verdict(page).toContain('on blue');
    await page.goto(site.url + russian);
    await eventually(() => textOn(page, '#listing-screen')).toContain('Стопка карт');
  });

  test('the short link and the divider of release 0.3 open', async () => {
    const stored = () => localStorage.setItem('solit/divider/across', '{"share":30,"version":1}');
    const link = `#view=listing&program=${fixture('release-0.3/short-link.txt').trim()}`;
    const { page } = await open(link, { ...LAPTOP, before: (page) => page.addInitScript(stored) });
    await verdict(page).toContain('All 1840');
    expect(await page.locator('#basic h3').textContent()).toBe('KINGS.BAS');
    expect(await page.locator('#divider-across').getAttribute('aria-valuenow')).toBe('30');
  });

  test('a program dropped on the game shows its error on the line, and one click mends its letters', async () => {
    const { page } = await open('#deal=617', LAPTOP);
    await drop(page, 'typed.bas', 'score% = 6 * 7\nРRINT "Answer"; score%\n');
    await caption(page).toMatch(/Line 2: .*Cyrillic/);
    expect(await linesOf(page, '.cm-line.error')).toContain('RINT');
    await bench(page, 'mend');
    await caption(page).toContain('has ended');
    expect(await textOn(page, '#listing-screen')).toContain('Answer 42');
    expect(await linesOf(page, '.watch')).toContain('score% = 42');
  });

  test("a program's question gets the keys, and neither the editor nor the game does", async () => {
    const { page } = await open('#deal=617', LAPTOP);
    await drop(page, 'ask.bas', 'INPUT "Name"; n$\nPRINT "Hello, "; n$\n');
    await page.locator('#editor').waitFor();
    for (const name of ['Ann', 'Lynn']) {
      await page.keyboard.type(`${name}\n`);
      await eventually(() => textOn(page, '#listing-screen')).toContain(`Hello, ${name}`);
      await page.locator('#basic .cm-content').focus();
      await page.keyboard.press('F5');
    }
    expect(await status(page)).toContain('Deal 617,');
  });

  test('an endless loop is stopped', async () => {
    const { page } = await open('#deal=617', LAPTOP);
    await drop(page, 'loop.bas', 'DO\n  n# = n# + 1\nLOOP\n');
    await caption(page).toBe('Running.');
    await bench(page, 'stop');
    await caption(page).toMatch(/Statement \d+, line [123]/);
  });

  test('the download is the file itself', async () => {
    const { page } = await openView(open, '');
    const [download] = await Promise.all([page.waitForEvent('download'), bench(page, 'download')]);
    expect(readFileSync(await download.path()).equals(readFileSync('legacy/SOLIT.BAS'))).toBe(true);
  });

  test('the Game menu leads to the original alone, which asks for a deal and is played by mouse', async () => {
    const { page } = await open('#deal=9');
    await pressAll(page, 'm', 'ArrowUp', 'Enter');
    await page.getByRole('checkbox', { name: 'Full speed' }).click();
    await page.keyboard.type('617\n');
    const played = (input) => readScreen(runBasic(readFileSync('legacy/SOLIT.BAS'), { input }).png()).text();
    await eventually(() => textOn(page, '#dos canvas')).toBe(played('617{Enter}'));
    await page.mouse.click(...(await pointOf(page, { row: 2, column: 13 }, { canvas: '#dos canvas' })));
    await page.dispatchEvent('#dos canvas', 'pointerleave');
    await eventually(() => textOn(page, '#dos canvas')).toBe(played('617{Enter}{Click 2,13}'));
    await page.locator('#dos-backToPort').click();
    expect(await status(page)).toContain('Deal 9, Moves 0');
  });
});

inBrowser('the editor among the menus and languages', (open) => {
  test('Alt+letter and F1 reach the menus, and the typing goes on after them', async () => {
    const { page } = await openView(open, '#deal=617');
    await page.locator('#basic .cm-content').focus();
    for (const [key, title] of [
      ['Alt+g', 'Game'],
      ['F1', 'How to play'],
    ]) {
      await page.keyboard.press(key);
      await eventually(() => page.locator('#panel:not([hidden]) h2').textContent()).toBe(title);
      await page.keyboard.press('Escape');
      expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('BASIC');
    }
  });

  test('the search panel speaks the language', async () => {
    const { page } = await open('#deal=617&view=listing&language=ru', LAPTOP);
    await verdict(page).toContain('1840');
    await page.locator('#basic .cm-content').focus();
    await page.keyboard.press('Control+f');
    const text = await page.locator('.cm-search').textContent();
    expect([text.includes('заменить все'), /[a-z]/i.test(text)]).toEqual([true, false]);
  });
});

inBrowser('what a hasty teacher meets', (open) => {
  test('a step onto INPUT gives the program the keyboard', async () => {
    const { page } = await openView(open, '#deal=617');
    await drop(page, 'ASK.BAS', 'CLS\nINPUT "Name"; n$\nPRINT "Hi "; n$\n');
    await verdict(page).toContain('not SOLIT.BAS');
    await nextFrames(page);
    await bench(page, 'firstStep');
    for (const line of [1, 2]) {
      await caption(page).toContain(`line ${line}`);
      await bench(page, 'nextStep');
    }
    await page.keyboard.type('Ann\n');
    await caption(page).toContain('line 3');
    await page.keyboard.press('F5');
    await eventually(() => textOn(page, '#listing-screen')).toContain('Hi Ann');
    expect(await status(page)).toContain('Deal 617');
  });

  test('a pile chosen by a key, and a hint, are no difference', async () => {
    const { page } = await openView(open, '#deal=617');
    for (const [keys, sign] of [
      [['6'], 'J♣'],
      [['Escape', 'h'], 'Hint'],
    ]) {
      await pressAll(page, ...keys);
      await eventually(() => status(page)).toContain(sign);
      await nextFrames(page);
      await caption(page).not.toContain('unning');
      await verdict(page).toContain('All 1840 cells');
    }
  });

  test('after Undo the view shows the move that is now the last', async () => {
    const { page } = await openView(open, '#deal=617');
    const chosen = () => eventually(() => linesOf(page, '#basic .cm-line.chosen'));
    await pressAll(page, '6', '4', '0');
    await chosen().toContain('turnstock:');
    await pressAll(page, 'u');
    await chosen().toContain('movecards:');
  });

  test('an endless loop is named as such', async () => {
    const { page } = await openView(open, '#deal=617');
    await retype(page, 'ptrs(13) = 24', 'DO: LOOP');
    await page.keyboard.press('F5');
    await verdict(page).toContain('without asking for a click');
  });

  test('the BASIC alone keeps its game over a change of lines, takes any keyboard, and yields to a link', async () => {
    const { page, site } = await open('#view=dos', LAPTOP);
    const shown = () => eventually(() => textOn(page, '#dos canvas'));
    await page.getByText('Full speed').click();
    await page.keyboard.type('617\n');
    await shown().toContain('Deal 617');
    for (const isThere of [false, true]) {
      await page.locator('#dos').getByText('43 lines').click();
      await eventually(async () => (await textOn(page, '#dos canvas')).includes('Deal 617')).toBe(isThere);
    }
    await page.locator('#dos input').dispatchEvent('keydown', { key: 'т', code: 'KeyN' });
    await page.keyboard.insertText('т');
    await page.keyboard.type('42\n');
    await shown().toContain('Deal 42');
    await page.goto(`${site.url}#deal=5`);
    await eventually(() => page.locator('#dos').count()).toBe(0);
    expect(await status(page)).toContain('Deal 5');
  });
});
