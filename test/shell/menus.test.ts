import { describe, expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { sit } from '../support/player.ts';
import { FREECELL_SOLUTIONS, position } from '../support/tables.ts';

const upToKing = (suit) => [...'A23456789TJQK'].map((rank) => rank + suit).join(' ');

describe('menus', () => {
  test('Alt and a letter opens one, and what cannot run is greyed', () => {
    const game = openGame().press('Alt+M');
    const inks = () =>
      [3, 4].map((row) => game.cell(row, game.text().split('\n')[row - 1].indexOf('do') + 1).ink);
    expect(inks()).toEqual([8, 8]);
    game.press('Escape').press('0').press('Alt+m');
    expect(inks()).toEqual([7, 8]);
  });

  test.each(['klondike', 'freecell'])(
    'the win dialog of %s leaves the cup and the foundations in sight',
    (name) => {
      const game = openGame({ game: name, deal: 617 });
      const cup = () =>
        game
          .text()
          .split('\n')
          .slice(1, 24)
          .map((row) => row.slice(29));
      game.play(game.solve().moves);
      const before = cup();
      expect([game.click(20, 40).text().includes('You won in'), cup()]).toEqual([true, before]);
    },
  );

  test('the win dialog stays open after Copy a link', () => {
    const player = sit({
      session: position({
        1: 'KS',
        9: upToKing('H'),
        10: upToKing('D'),
        11: upToKing('C'),
        12: upToKing('S').slice(0, -3),
      }),
    });
    player.keys('1', 'z', '1');
    player.clickText('Copy a link');
    expect([player.copied.length, player.text().includes('You won in')]).toEqual([1, true]);
  });

  test.each([{}, { drag: true }, { cards: 'fine' }, { oneTap: true }])(
    'Enter on the title screen keeps the options %j',
    (options) => {
      const player = sit({ options });
      const before = { ...player.shell.app.options };
      player.menu('Help', 'Title screen');
      player.keys('Enter');
      expect([player.shell.app.options, player.shell.game.panel]).toEqual([before, undefined]);
    },
  );

  test('the buttons of the help keep their places on every page', () => {
    const game = openGame().press('F1');
    const buttons = () =>
      game
        .text()
        .split('\n')
        .map((row) => (row.includes('< Close >') ? row : ''));
    const first = buttons();
    for (const key of 'rka')
      expect([game.press(key).text().includes('How to play >'), buttons()]).toEqual([true, first]);
  });

  test('a run that only supermoves allow is refused with the offer, and one key makes it', () => {
    const session = position({ 1: '9H 8S 7D', 2: 'TS', 9: 'KH', 10: 'KD', 11: 'KC' }, { game: 'freecell' });
    const player = sit({ session });
    player.keys('1', '2');
    expect(player.status()).toMatch(/3 cards need 2 free cells; you have 1. Supermoves allow it. <P=/);
    const moves = FREECELL_SOLUTIONS[0].moves.split(' ');
    const strict = openGame({ game: 'freecell', deal: 1 });
    const refused = moves.find((move) => {
      try {
        return !strict.play(move);
      } catch {
        return true;
      }
    });
    expect(strict.press(refused[0]).press(refused[1]).press('p').moves.split(' ').at(-1)).toBe(refused);
  });
});

test('one tap plays home, else to the best column, and a double tap plays one card', () => {
  const player = sit({
    session: position({ 1: '2S AS', 2: '8H', 3: '-AD 9C', 4: '9S', 13: '-KD' }),
    options: { oneTap: true },
  });
  const ace = player.cellOf(1);
  player.clickCell(ace, 'pile');
  player.clickCell(ace, 'pile', true);
  player.click(2);
  expect(player.moves).toBe('1-9 2-4');
});

test('the Keys page names the key of every command that has one', () => {
  const page = openGame().press('F1').press('k').text();
  for (const key of ['P', 'H', 'N', 'U', 'L', 'S']) expect(page).toMatch(new RegExp(`\\b${key}\\b`));
});

test.each([
  ['en', "The browser's language,English,Español,Russian"],
  ['es', 'English,Español,Ruso'],
  ['ru', 'English,Испанский,Русский'],
])('in %s the languages stand together, each under a name that the font has', (language, names) => {
  const text = openGame({ language }).press('m').press('ArrowLeft').press('ArrowLeft').text();
  const lines = text.split('\n').map((line) => /\([ •]\) ([^│]+)/.exec(line)?.[1].trim());
  expect(lines.join()).toContain(names);
});
