import axe from 'axe-core';
import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { stackName } from '../../src/session/play/describe.ts';
import { DEFAULT_SETUP } from '../../src/session/play/games.ts';
import { openSession, play } from '../../src/session/play/session.ts';
import { DOUBLE_CLICK_MILLISECONDS } from '../../src/shell/model/gestures.ts';
import { sourceOf, topPlace } from '../../src/table/stacks.ts';
import { spoken } from '../../src/words/phrase.ts';
import {
  clickAll,
  clicksOf,
  dismissWin,
  eventually,
  inBrowser,
  PHONE,
  panelOf,
  pixelsOff,
  pressAll,
  status,
} from '../support/browser.ts';
import { winningMoves } from '../support/tables.ts';

const SPANISH_GAME = { game: 'freecell', deck: 'spanish', deal: 617 };
const linkTo = (setup) => `#${new URLSearchParams(setup)}`;

async function answerHowMany(page, { count }) {
  if (await page.locator('#panel:not([hidden])').count()) await page.keyboard.press(String(count));
}

async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run());
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

inBrowser('keys, fingers and screen readers', (open) => {
  test('the keyboard alone wins Klondike', async () => {
    const { page } = await open('#deal=617');
    const keyOf = (stack) => ' 12345678wxyz0'[stack];
    const keys = winningMoves({ deal: 617 }).map(({ from, to }) => {
      if (from === 13 || to === 13) return ' ';
      return from === to ? keyOf(from) : keyOf(from) + keyOf(to);
    });
    await page.keyboard.type(keys.join(''));
    expect(await status(page)).toContain('You have won!');
  });

  test("a game is won through the screen reader's buttons, and each move is heard", async () => {
    const { page } = await open(linkTo(SPANISH_GAME));
    const session = openSession({ ...DEFAULT_SETUP, ...SPANISH_GAME });
    const activate = ({ stack, index }) =>
      page
        .getByRole('group', { name: spoken(stackName(session.game, stack)) })
        .getByRole('button')
        .nth(session.table.ptrs[stack] - index)
        .press('Enter');
    for (const move of winningMoves(SPANISH_GAME)) {
      await activate(sourceOf(session.table, move));
      await activate(topPlace(session.table, move.to));
      await answerHowMany(page, move);
      play(session, move);
      expect(await page.locator('[aria-live]#speech').textContent()).toMatch(
        /^\w+ of (oros|copas|espadas|bastos) .*to (column|cell|foundation) [\dA-D]/,
      );
    }
    expect(await page.locator('#speech').textContent()).toContain('You have won!');
  });

  test('a dialog takes the focus, and gives it back', async () => {
    const { page } = await open('#deal=617');
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.keyboard.press('Tab');
    expect(await pixelsOff(page, openGame({ deal: 617 }).png())).toBe(' Game '.length * 18 * 32);
    await page.keyboard.press('Enter');
    await eventually(focused).toBe('New deal');
    await page.keyboard.press('Escape');
    expect(await focused()).toBe('Game');
  });

  test('the arrows walk along the menu bar, and Esc takes the focus from a card', async () => {
    const { page } = await open('#deal=617');
    await pressAll(page, 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowDown');
    expect(await page.locator('#panel-title').textContent()).toBe('File');
    await page.keyboard.press('Escape');
    for (const key of ['Escape', 'n']) {
      await page.locator('[data-place="6,6"]').focus();
      await pressAll(page, key, ' ');
      expect(await status(page)).toContain('Moves 1');
    }
  });

  test('after a deal from the menu bar there is one focus, and it is on the table', async () => {
    const { page } = await open('#deal=617');
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await panelOf(page).waitFor({ state: 'attached' });
    for (const key of ['ArrowDown', 'Enter', '2', '1', 'Enter', 'ArrowRight']) await page.keyboard.press(key);
    expect(
      await pixelsOff(
        page,
        openGame({ deal: 617 }).press('g').press('2').press('1').press('Enter').press('ArrowRight').png(),
      ),
    ).toBe(0);
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    expect(await status(page)).toContain('Deal 21,');
  });

  test.each([
    ['a desktop', {}],
    ['a phone, in Spanish', { ...PHONE, locale: 'es-ES' }],
  ])('axe-core reports nothing on %s', async (_, options) => {
    const { page } = await open('#deal=617', options);
    const statistics = ['m', 'ArrowUp', 'ArrowUp', 'Enter'];
    const comforts = ['m', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter'];
    for (const keys of [[], ['m'], ['?'], ['g'], statistics, comforts, ['l']]) {
      for (const key of ['Escape', ...keys]) await page.keyboard.press(key);
      if (keys[0] === 'l') await eventually(() => page.locator('#verdict').textContent()).toContain('1840');
      else if (keys.length > 0) await panelOf(page).waitFor({ state: 'attached' });
      expect(await violations(page), keys.join()).toEqual([]);
    }
    expect(await page.getAttribute('html', 'lang')).toBe(options.locale ? 'es' : 'en');
  });

  test.each([
    ['upright', PHONE],
    ['on its side', { ...PHONE, viewport: { width: 844, height: 390 } }],
  ])('a phone %s enters a deal, undoes and wins by touch', async (_, phone) => {
    const { page } = await open('', { ...phone, deviceScaleFactor: 1 });
    const names = ['Menu', 'Options', 'Tall table for a phone', 'Menu', 'Game', 'FreeCell, Spanish deck'];
    for (const name of [...names, 'Menu', 'Game', 'Deal by number...', '6', '1', '7', 'OK']) {
      const button = page.locator('#controls button:visible').getByText(name, { exact: true });
      expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
      await button.tap();
      await page.waitForTimeout(DOUBLE_CLICK_MILLISECONDS + 20);
    }
    const session = openSession({ ...DEFAULT_SETUP, ...SPANISH_GAME });
    for (const move of winningMoves(SPANISH_GAME)) {
      await clickAll(page, clicksOf(session, move), (x, y) => page.touchscreen.tap(x, y));
      await answerHowMany(page, move);
      play(session, move);
    }
    expect(await status(page)).toContain('You have won!');
    await dismissWin(page);
    await page.getByRole('button', { name: 'Undo' }).tap();
    expect(await status(page)).not.toContain('won');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  });

  test('a key that means nothing to us counts by its place on the keyboard', async () => {
    const { page } = await open('#deal=617');
    const press = (init) => page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), init);
    const moves = [];
    for (const init of [
      { key: 'à', code: 'Digit0' },
      { key: 'à', code: 'Digit0' },
      { key: 'г', code: 'KeyU' },
      { key: 'я', code: 'KeyZ', ctrlKey: true },
    ]) {
      await press(init);
      moves.push(/Moves (\d)/.exec(await status(page))[1]);
    }
    expect(moves.join()).toBe('1,2,1,0');
  });

  test('a Russian browser gets Russian in code page 866, and no other language is fetched', async () => {
    const { page, site } = await open('#deal=617', { locale: 'ru-RU' });
    await eventually(() => page.getAttribute('html', 'lang')).toBe('ru');
    expect(await pixelsOff(page, openGame({ deal: 617, language: 'ru' }).png())).toBe(0);
    expect(site.requests.join()).not.toContain('assets/es-');
  });
});
