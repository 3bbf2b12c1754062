import { describe, expect, test } from 'vitest';
import { isCp437 } from '../src/pc/cp437.ts';
import { openMessage } from '../src/shell/dialogs.ts';
import { openLost, openWon } from '../src/shell/endings.ts';
import { barSpots } from '../src/shell/menu-bar.ts';
import { openMenu } from '../src/shell/menus.ts';
import { runItem } from '../src/shell/panel-input.ts';
import { itemKeys, layoutPanel } from '../src/shell/panel-layout.ts';
import { statusLayout } from '../src/shell/status-line.ts';
import { openLink } from '../src/shell/transfer.ts';
import { NOTES } from '../src/words/notes.ts';
import { chooseLanguage, LANGUAGES, say, written } from '../src/words/phrase.ts';
import { PROBLEMS } from '../src/words/problems.ts';
import { REFUSALS } from '../src/words/refusals.ts';
import { WORDS } from '../src/words/table.ts';
import { sit } from './support/player.ts';

test('every string exists in CP437, and both languages take the same values', () => {
  const values = (text) => [...new Set(text.match(/\{\d\}/g))].sort();
  for (const [key, [english, spanish]] of Object.entries(WORDS)) {
    expect(isCp437((english + spanish).replace(/[\n\t]/g, '')), key).toBe(true);
    expect(values(spanish), key).toEqual(values(english));
  }
});

test("the language follows the browser's", () => {
  expect([['es-AR'], ['fr', 'es', 'en'], ['en-US', 'es'], ['est'], []].map(chooseLanguage)).toEqual([
    'es',
    'es',
    'en',
    'en',
    'en',
  ]);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const player = () => sit({ language: () => language, askDeal: () => 1_000_000 });

  test('every note and refusal fits the status line', () => {
    const longest = say('movedRun', '10♥', say('column', 8), 12);
    const notes = [
      ...Object.keys(NOTES).map((key) => say(key, key.endsWith('Hint') ? longest : '100000', '100000')),
      ...Object.keys(REFUSALS).map((key) => say('refused', say(key, '10♥', '10♦', '10'), '10♥')),
    ];
    expect(notes.map((note) => written(note, language)).filter((text) => text.length > 78)).toEqual([]);
  });

  test('the bars hold their items and the counters', () => {
    const { shell } = player();
    const spots = barSpots(shell);
    spots.forEach(({ column, text }, at) => {
      expect(column + text.length).toBeLessThanOrEqual(spots[at + 1]?.column ?? 81);
    });
    expect(statusLayout(shell).counters).toContain('1000000');
  });

  function expectFit(shell) {
    const panel = shell.panel.build();
    const { box, lines, spots, title } = layoutPanel(shell, panel);
    expect(
      [box.row >= 2, box.row + box.height <= 25, box.column >= 1, box.column + box.width <= 81],
      title,
    ).toEqual(Array(4).fill(true));
    expect(lines.filter((line) => line?.length > box.width - 4)).toEqual([]);
    expect(
      spots.filter(
        ({ column, text }) => column <= box.column || column + text.length >= box.column + box.width,
      ),
    ).toEqual([]);
    if (panel.kind === 'menu') expect(itemKeys(panel.groups.flat(), language)).not.toContain('');
  }

  test.each(['game=klondike', 'game=freecell&deck=spanish'])(
    'every menu and dialog fits the screen: %s',
    (link) => {
      let dialogs = 0;
      for (let slot = 0; slot < 5; slot++) {
        for (let order = 0; ; order++) {
          const { shell } = player();
          for (let game = 0; game < (slot === 0 ? 17 : 1); game++)
            openLink(shell, `${link}&moves=${link.includes('free') ? '1a' : '13-8'}`);
          openMenu(shell, slot);
          expectFit(shell);
          const item = shell.panel.build().groups.flat()[order];
          if (!item) break;
          runItem(shell, item);
          if (shell.panel) expectFit(shell);
          if (shell.panel) dialogs += 1;
        }
      }
      expect(dialogs).toBeGreaterThanOrEqual(8);
    },
  );

  test('every message fits the screen', () => {
    const { shell } = player();
    const missing = '10O '.repeat(40);
    const openers = [
      openWon,
      () => openLost(shell, say('hopeless')),
      () =>
        openMessage(
          shell,
          'storage',
          ['unsaved', 'damaged', 'newer'].map((key) => say(key)),
        ),
      ...Object.keys(PROBLEMS).map(
        (key) => () => openMessage(shell, 'notOpened', [say(key, missing, missing, missing, 80)]),
      ),
    ];
    for (const open of openers) {
      open(shell);
      expectFit(shell);
    }
  });
});
