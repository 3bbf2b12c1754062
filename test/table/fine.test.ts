import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { SOLIT_PALETTE } from '../../src/pc/palette.ts';
import { openScreen } from '../../src/pc/screen.ts';
import { screenText } from '../../src/pc/screen-text.ts';
import { DEFAULT_SETUP, gameFor, layoutFor } from '../../src/session/play/games.ts';
import { cardCode } from '../../src/table/cards.ts';
import { BACK_NAMES, PLAIN_LOOK } from '../../src/table/layout.ts';

const SPANISH = { game: 'freecell', deck: 'spanish' };
const TABLES = [
  ['french-25', {}, {}],
  ['french-43', {}, { lines: 43 }],
  ['french-tall', {}, { layout: 'tall' }],
  ['spanish-25', SPANISH, {}],
  ['spanish-tall', SPANISH, { layout: 'tall' }],
];

test.each(TABLES)(
  '%s: every ace and court has its own picture, and pips count the rank',
  (_, setup, look) => {
    const game = gameFor({ ...DEFAULT_SETUP, ...setup });
    const layout = layoutFor(game, { ...PLAIN_LOOK, ...look, cards: 'fine' });
    const top = game.deck.ranks.length;
    const body = (suit, rank) => {
      const screen = openScreen({ ...layout.mode, ...layout.card }, SOLIT_PALETTE);
      layout.drawCard(screen, cardCode(suit, rank), { row: 1, column: 1 });
      return screenText(screen).replace(/^.*\n/, '');
    };
    const pictures = [
      ...[0, 1, 2, 3].map((suit) => body(suit, 1)),
      ...[0, 1, 2].map((less) => body(0, top - less)),
    ];
    expect(new Set(pictures).size).toBe(7);
    for (let rank = 2; rank <= top - 3; rank++) {
      expect(body(0, rank).split(game.deck.suits[0].sign)).toHaveLength(rank + 1);
    }
  },
);

test.each(TABLES)('%s looks as it did', (name, setup, look) => {
  expect(openGame({ deal: 617, ...setup, ...look, cards: 'fine' })).toMatchScreen(name);
});

test.each(['plain', 'fine'])('each back of the %s cards is different', (cards) => {
  const stocks = BACK_NAMES.map((back) => JSON.stringify(openGame({ cards, back }).cell(15, 5)));
  expect(new Set(stocks).size).toBe(BACK_NAMES.length);
  expect(() => openGame({ cards, back: 'tartan' })).toThrow('The option back takes');
});

test.each([
  ['plain', 12, 4],
  ['fine', 17, 3],
])('marked oros are black on the tint, in %s cards', (cards, row, left) => {
  const game = openGame({ ...SPANISH, deal: 1, layout: 'tall', cards });
  const column = game.stacks.slice(1, 9).findIndex((pile) => pile.at(-1) <= 13);
  expect(game.press(String(column + 1)).cell(row, left + 5 * column)).toMatchObject({ ink: 0, paper: 3 });
});

test('the picture for links is the title screen', () => {
  const game = openGame().press('Alt+h').press('t');
  expect(game).toMatchScreen('title');
  expect(game).toEqualScreen(readFileSync('src/web/public/preview.png'));
});
