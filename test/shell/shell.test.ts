import { describe, expect, test } from 'vitest';
import { DEFAULT_SETUP } from '../../src/session/play/games.ts';
import { openSession } from '../../src/session/play/session.ts';
import { setVisible, timeToNextTick } from '../../src/shell/index.ts';
import { allCards } from '../../src/table/stacks.ts';
import { sit } from '../support/player.ts';
import { position, SETUPS, winningMoves } from '../support/tables.ts';

const dealt = (setup = {}) => openSession({ ...DEFAULT_SETUP, ...setup });

test('undo and redo cross a recycled stock and keep the order of the cards', () => {
  const player = sit();
  const positions = Array.from({ length: 60 }, () => {
    const before = allCards(player.session.table);
    player.keys(' ');
    return before;
  });
  const end = allCards(player.session.table);
  for (const before of positions.reverse()) {
    player.keys('Ctrl+z');
    expect(allCards(player.session.table)).toEqual(before);
  }
  player.keys('End');
  expect(allCards(player.session.table)).toEqual(end);
});

test('the clock starts with the first move, and stops while the tab is hidden', () => {
  const player = sit();
  player.wait(5000);
  expect(timeToNextTick(player.shell)).toBeNull();
  player.keys('0');
  player.wait(3000);
  setVisible(player.shell, false);
  player.wait(30_000);
  setVisible(player.shell, true);
  player.wait(2000);
  expect(player.status()).toContain('00:05');
});

describe('animation', () => {
  test('the stacks appear one after another, and a click only skips that', () => {
    const player = sit({ animates: () => true });
    const cardsInView = () => player.text().split('\n')[1].split('┌').length - 1;
    expect(cardsInView()).toBe(1);
    player.wait(60);
    expect(cardsInView()).toBe(2);
    player.click(13);
    expect([cardsInView(), player.moves]).toEqual([7, '']);
  });

  test('a click during automatic moves finishes them at once', () => {
    const session = position({ 1: '2S AS 8D', 2: '9C', 13: '-KD' });
    const player = sit({ session, animates: () => true, options: { autoHome: true } });
    player.keys('1', '2');
    expect(player.text().split('\n')[1]).toContain('2♠');
    player.click(13);
    expect([player.moves, player.shell.position.animations]).toEqual(['1-2 1-9 1-9 13-8', []]);
  });

  test('a win is celebrated, the celebration ends by itself, and a new deal is offered', () => {
    const player = sit({ session: dealt({ deal: 617 }), animates: () => true });
    player.keys('Escape');
    player.play(winningMoves({ deal: 617 }));
    const frames = new Set();
    for (; timeToNextTick(player.shell) !== null && frames.size < 500; player.wait(40)) {
      frames.add(player.text());
    }
    expect([frames.size > 50, timeToNextTick(player.shell), player.sounds.at(-1)]).toEqual([
      true,
      null,
      'win',
    ]);
    player.clickText('<N=New deal>');
    expect(player.status()).toContain('Moves 0');
  });
});

describe('keys', () => {
  test.each(SETUPS)('the arrows reach every stack: %j', (setup) => {
    const player = sit({ session: dealt(setup) });
    player.keys('ArrowRight');
    const reached = new Map([[player.shell.game.cursor.stack, player.shell.game.cursor]]);
    for (const from of reached.values()) {
      for (const arrow of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
        player.shell.game.cursor = from;
        for (let press = 0; press < 9; press++) {
          player.keys(arrow);
          const { cursor } = player.shell.game;
          if (!reached.has(cursor.stack)) reached.set(cursor.stack, cursor);
        }
      }
    }
    expect(reached.size).toBe(player.session.table.ptrs.length - 1);
  });

  test('arrows and Enter choose part of a run, and Esc lets go', () => {
    const player = sit({ session: position({ 1: '9H 8S 7D' }, { game: 'freecell' }) });
    player.keys('Enter', 'Enter', 'Escape');
    expect(player.session.source).toBeNull();
    player.keys('ArrowUp', 'Enter', 'ArrowRight', 'Enter');
    expect(player.moves).toBe('12v2');
  });

  test('a key that means nothing is left to the browser', () => {
    const player = sit();
    expect(
      ['F5', 'F12', 'Ctrl+r', 'Ctrl+l', 'Tab', 'q', 'constructor'].filter((key) => player.keys(key)),
    ).toEqual([]);
  });

  test('menus work by arrows and by letters', () => {
    const player = sit();
    player.keys('F10', 'ArrowLeft', 'ArrowDown', 'Enter');
    expect(player.text()).toContain('An empty column takes only a king');
    player.keys('Escape', 'm', 'f');
    expect(player.session.game.setup.game).toBe('freecell');
  });

  test('sound can be muted', () => {
    const player = sit();
    player.keys('s', '0', 's', '1');
    expect(player.sounds).toEqual(['pick']);
  });
});

describe('touch', () => {
  test.each([{}, { game: 'freecell' }])(
    'a tap on a pile and then a receiver moves the part that fits: %j',
    (setup) => {
      const player = sit({ session: position({ 1: 'TS 9H 8S 7D', 2: '9D' }, setup) });
      player.tap(1, 1);
      player.tap(2);
      expect(player.session.table.ptrs.slice(1, 3)).toEqual([2, 3]);
    },
  );

  test('where several parts fit, the player is asked', () => {
    const player = sit({ session: position({ 1: '2C 9H 8S 7D' }, { game: 'freecell' }) });
    player.tap(1);
    player.clickCell({ row: 15, column: 18 }, 'pile');
    expect(player.text()).toMatch(/3 cards[\s\S]*2 cards[\s\S]*1 card/);
    player.keys('2');
    expect(player.moves).toBe('12v2');
  });

  test('a near miss counts, and a second tap on the pile lets go', () => {
    const player = sit({ session: position({ 1: 'TS 9H', 13: '-KD' }) });
    player.clickCell({ row: 9, column: 15 }, 'pile');
    expect(player.session.source).toEqual({ stack: 1, index: 2 });
    player.tap(1, 1);
    expect(player.session.source).toBeNull();
  });
});

test('a deal number is entered without a keyboard, and a bad one is refused', () => {
  const player = sit();
  player.menu('Game', 'Deal by number', '< 0 >', 'OK');
  expect(player.text()).toContain('not in the range');
  player.menu('Erase', '< 6 >', '< 1 >', '< 7 >', 'OK');
  expect(player.status()).toContain('Deal 617');
  player.keys('g', ...'10000000', 'Enter');
  expect(player.text()).toContain('not in the range');
});

test('moves and refusals are announced in words', () => {
  const player = sit({ session: position({ 1: '-2C QH', 2: 'KS', 3: '5D' }) });
  player.keys('1', '3', '2', '1');
  expect(player.speech.slice(2)).toEqual([
    'queen of hearts is not one rank below 5 of diamonds. Click queen of hearts to let go.',
    'queen of hearts to column 2.',
    'Turned up 2 of clubs.',
  ]);
});

test('supermoves apply to the game on the table, which keeps them once it has used them', () => {
  const player = sit({ session: dealt({ game: 'freecell' }) });
  player.menu('Options', 'Supermoves');
  player.play(winningMoves({ game: 'freecell', supermoves: true }));
  player.menu('Options', 'Supermoves');
  expect([player.session.game.setup.supermoves, player.shell.app.options.supermoves]).toEqual([true, false]);
});
