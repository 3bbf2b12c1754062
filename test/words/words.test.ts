import { describe, expect, test } from 'vitest';
import { headlessHost } from '../../src/node/headless.ts';
import { openGame } from '../../src/node/index.ts';
import { codeOf } from '../../src/pc/code-pages/code-page.ts';
import { describeMove } from '../../src/session/play/describe.ts';
import { showPanel } from '../../src/shell/actions/effects.ts';
import { layoutOf, openLink, takeText } from '../../src/shell/index.ts';
import { runItem } from '../../src/shell/input/items.ts';
import { buildPanel } from '../../src/shell/panels/dialogs.ts';
import { barKeys, barSpots } from '../../src/shell/view/menu-bar.ts';
import { layoutPanel } from '../../src/shell/view/panel.ts';
import { statusLayout } from '../../src/shell/view/status-line.ts';
import { wrapLine } from '../../src/tui/prose.ts';
import { itemKeys } from '../../src/tui/widgets.ts';
import { NOTES, PROBLEMS, REFUSALS, WORDS } from '../../src/words/en.ts';
import { chooseLanguage, LANGUAGE_TAGS, say, spoken, written } from '../../src/words/phrase.ts';
import { sit } from '../support/player.ts';
import { FREECELL_SOLUTIONS } from '../support/tables.ts';

function localeOf(tag) {
  const locale = {};
  headlessHost(1).withLocale(tag, (found) => Object.assign(locale, found));
  return locale;
}

test("the language follows the browser's", () => {
  const preferred = [['es-AR'], ['fr', 'es', 'en'], ['en-US', 'es'], ['est'], [], ['uk', 'ru-RU']];
  expect(preferred.map(chooseLanguage)).toEqual(['es', 'es', 'en', 'en', 'en', 'ru']);
});

test('Russian has its plurals and cases', () => {
  const { language } = localeOf('ru');
  expect([1, 2, 5, 11, 21, 22].map((count) => written(say('cards', count), language))).toEqual([
    '1 карту',
    '2 карты',
    '5 карт',
    '11 карт',
    '21 карту',
    '22 карты',
  ]);
  const { game } = sit().session;
  expect(spoken(describeMove(game, { move: { from: 8, to: 3, count: 1 }, card: 12 }), language)).toBe(
    'дама червей на стопку 3.',
  );
});

test('in code page 866 the Spanish suits and the marks of a hint still show', () => {
  const text = openGame({ game: 'freecell', deck: 'spanish', language: 'ru' }).press('h').text();
  expect([...'☼Y↑¶→←'].filter((sign) => !text.includes(sign))).toEqual([]);
  expect(text).not.toContain('?');
});

test('Spanish agrees in number, and takes a deal number as its own message writes it', () => {
  const player = sit({ language: () => 'es' });
  takeText(player.shell, FREECELL_SOLUTIONS[0].board.replace('JD ', '').replace('4S ', ''));
  expect(player.text()).toContain('le faltan JD 4S');
  player.keys('Enter', 'g', ...'1.000', 'Enter');
  expect(player.session.game.setup.deal).toBe(1000);
});

describe.each(LANGUAGE_TAGS)('in %s', (tag) => {
  const { language, codePage } = localeOf(tag);
  const allWords = language.words;
  const noteKeys = Object.keys(NOTES);

  test('every word exists in the code page, and takes the values that the English does', () => {
    const values = (text) => [...new Set(String(text).match(/\{\d(?=[.}])/g))].sort();
    for (const [key, text] of [...Object.entries(allWords), ...Object.entries(language.touchWords)]) {
      expect(
        [...String(text)].filter(
          (letter) => !'?\n\t'.includes(letter) && codeOf(codePage, letter.charCodeAt(0)) === 63,
        ),
        key,
      ).toEqual([]);
      expect(values(text), key).toEqual(values(WORDS[key]));
    }
  });

  test('a touch screen is told of no key', () => {
    const words = { ...allWords, ...language.touchWords };
    expect(
      noteKeys.filter((key) => /Ctrl|Home|Inicio|\b[UR]\b|\bkey\b|tecla|лавиш/.test(words[key])),
    ).toEqual([]);
  });

  test('every note and refusal fits the status line, on 80 columns and on two rows of 40', () => {
    const longest = say('movedRun', '10♥', say('column', 8), 12);
    const valueFor = (key) => (key.endsWith('Hint') ? longest : '1000000');
    const notes = [
      ...noteKeys.map((key) => say(key, valueFor(key), '100000')),
      ...Object.keys(REFUSALS).map((key) => say('refused', say(key, '10', '10♦', '10'), '10♥')),
    ];
    for (const words of [language.words, { ...language.words, ...language.touchWords }]) {
      const texts = notes.map((note) => written(note, { ...language, words }));
      expect(texts.filter((text) => text.length > 78 || wrapLine(text, 39).length > 2)).toEqual([]);
    }
    const offer = `${written(say('supermovesAllow', say('needsCells', 5, 4, 1)), language)} <P=${allWords.acceptSupermoves}>`;
    expect(offer.length).toBeLessThan(80);
  });

  describe.each([false, true])('on the tall table: %s', (tall) => {
    const player = () => sit({ language: () => tag, askDeal: () => 1_000_000, options: { tall } });

    test('the bars hold their items and the counters, and each menu has its letter', () => {
      const { shell } = player();
      const spots = barSpots(shell);
      spots.forEach(({ column, text }, at) => {
        expect(column + text.trimEnd().length).toBeLessThanOrEqual(
          spots[at + 1]?.column ?? layoutOf(shell).mode.columns + 1,
        );
      });
      expect(barKeys(shell)).not.toContain('');
      if (!tall) expect(statusLayout(shell).counters).toContain('1000000');
    });

    function expectFit(shell) {
      const { rows, columns } = layoutOf(shell).mode;
      const panel = buildPanel(shell, shell.game.panel.name);
      const { box, lines, spots, title } = layoutPanel(shell, shell.game.panel);
      expect(
        [box.row >= 2, box.row + box.height <= rows, box.column >= 1, box.column + box.width <= columns + 1],
        title,
      ).toEqual(Array(4).fill(true));
      expect(lines.filter((line) => line?.length > box.width - 4)).toEqual([]);
      expect(
        spots.filter(
          ({ column, text }) => column <= box.column || column + text.length >= box.column + box.width,
        ),
      ).toEqual([]);
      if (panel.kind === 'menu') expect(itemKeys(panel.groups.flat()), panel.title).not.toContain('');
    }

    test.each(['game=klondike', 'game=freecell&deck=spanish'])(
      'every menu and dialog fits the screen: %s',
      (link) => {
        let dialogs = 0;
        for (let slot = 0; slot < 5; slot++) {
          for (let order = 0; ; order++) {
            const { shell } = player();
            for (let deal = 1; deal <= (slot === 0 && order === 3 ? 30 : 1); deal++) {
              openLink(shell, `${link}&deal=${deal}&moves=${link.includes('free') ? '1a' : '13-8'}`);
            }
            showPanel(shell, { kind: 'menu', slot });
            expectFit(shell);
            const item = buildPanel(shell, shell.game.panel.name).groups.flat()[order];
            if (!item) break;
            shell.host.solve = () => undefined;
            runItem(shell, item);
            if (shell.game.panel) expectFit(shell);
            if (shell.game.panel) dialogs += 1;
          }
        }
        expect(dialogs).toBeGreaterThanOrEqual(9);
      },
    );

    test('every message fits the screen', () => {
      const { shell } = player();
      const missing = '10O '.repeat(40);
      const texts = [
        ['unsaved', 'damaged', 'newer'].map((key) => say(key)),
        ...Object.keys(PROBLEMS).map((key) => [say(key, missing, missing, missing, 80)]),
      ];
      const names = [
        { kind: 'won' },
        { kind: 'askReset' },
        { kind: 'lost', reason: say('hopeless') },
        ...texts.map((text) => ({ kind: 'message', title: 'notOpened', text })),
      ];
      for (const name of names) {
        showPanel(shell, name);
        expectFit(shell);
      }
    });
  });
});

test("a link's language holds for the visit, and alone it changes no game", () => {
  const player = sit();
  player.click(13);
  openLink(player.shell, 'language=ru');
  expect([player.text().includes('Игра'), player.moves, player.shell.app.options.language]).toEqual([
    true,
    '13-8',
    null,
  ]);
  openLink(player.shell, 'deal=5&language=es');
  expect([player.text().includes('Juego'), player.session.game.setup.deal]).toEqual([true, 5]);
  openLink(player.shell, 'deal=6&language=xx');
  expect([player.text().includes('"xx"'), player.session.game.setup.deal]).toEqual([true, 5]);
});

test('a pasted link brings its language, and the Options menu marks it', () => {
  const player = sit();
  takeText(player.shell, 'Look: https://example.org/#deal=5&language=es');
  player.clickText('Opciones');
  expect([player.session.game.setup.deal, player.text().match(/\(•\) \S+/g)]).toEqual([5, ['(•) Español']]);
});
