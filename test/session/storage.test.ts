import { describe, expect, test } from 'vitest';
import { openLink, setVisible, takeText } from '../../src/shell/index.ts';
import { allCards } from '../../src/table/stacks.ts';
import { memoryStore, sit } from '../support/player.ts';
import { fixture, winningMoves } from '../support/tables.ts';

const WIN = winningMoves({ deal: 617 });
const reload = (player) => sit({ store: player.store, saveId: player.shell.game.sitting.id });

function statistics(player, variant = 'Klondike') {
  player.menu('Game', 'Statistics');
  const row = player
    .text()
    .split('\n')
    .find((line) => line.includes(variant));
  player.keys('Escape');
  return row
    .split(/[)k] /)
    .at(-1)
    .match(/[\d:-]+/g)
    .slice(0, 6)
    .join(' ');
}

function win(player) {
  openLink(player.shell, 'deal=617');
  player.play(WIN);
}

describe('saves', () => {
  test('a reload finds the same game, undo history and clock, and restart gives the same deal', () => {
    const player = sit({ askDeal: () => 777 });
    const dealt = allCards(player.session.table);
    player.keys('0', '0', '0', 'u');
    player.wait(7000);
    setVisible(player.shell, false);
    const again = reload(player);
    expect(again.text()).toBe(player.text());
    expect(again.status()).toMatch(/Deal 777 {2}Moves 2 {2}00:07/);
    again.keys('r');
    expect(again.moves).toBe('13-8 13-8 13-8');
    again.keys('Home');
    expect(allCards(again.session.table)).toEqual(dealt);
  });

  test('each game keeps its own', () => {
    const player = sit();
    player.keys('0');
    player.menu('Game', 'French deck');
    player.keys('1', 'a');
    const again = reload(player);
    expect(again.moves).toBe('1a');
    again.menu('Game', 'Klondike');
    expect(again.moves).toBe('13-8');
  });

  test('neither new deals nor links destroy the game in progress', () => {
    const player = sit();
    player.keys('0', 'n', 'n');
    openLink(player.shell, 'deal=5&moves=13-8+13-8');
    openLink(player.shell, 'deal=6');
    const again = reload(player);
    again.menu('Game', 'Unfinished', 'Deal 1,');
    expect([again.session.game.setup.deal, again.moves]).toEqual([1, '13-8']);
  });

  test('the stored form of version 1 opens whole', () => {
    const player = sit({ store: memoryStore(JSON.parse(fixture('storage-1.json'))) });
    expect(player.status()).toMatch(/Reparto 617 {2}Jugadas 1 {2}00:42/);
    player.keys('r');
    expect([player.moves, player.shell.app.options.autoHome]).toEqual(['1a 2b 3c', true]);
    player.menu('Opciones', 'English');
    expect(statistics(player)).toBe('2 1 1 1 03:05 120');
    player.menu('Game', 'Klondike');
    expect(player.moves).toBe('13-8 13-8');
  });

  test.each([
    ['solit/options', '{"version":1,"fan":"yes"}', 'damaged'],
    ['solit/options', '{"version":2,"fan":"sometimes"}', 'newer'],
    ['solit/game/a', '{"version":1,"setup":{"ga', 'damaged'],
    ['solit/game/a', 'null', 'damaged'],
    ['solit/game/a', '{"version":7}', 'newer'],
    [
      'solit/game/a',
      '{"version":1,"setup":{},"history":"1-1","position":1,"won":false,"milliseconds":0,"attempt":null,"touched":1}',
      'damaged',
    ],
  ])('%s holding %s is set aside and reported', (key, value, word) => {
    const player = sit({ store: memoryStore({ [key]: value }) });
    expect(player.text()).toContain(word);
    player.keys('Enter', '0', 's', 'n');
    expect(Object.entries(player.store.data)).toContainEqual([
      expect.stringMatching(`^solit-aside/.*${key}$`),
      value,
    ]);
    expect(reload(player).text()).not.toContain(word);
  });

  test('data that cannot be set aside is not overwritten', () => {
    const store = memoryStore({ 'solit/options': '{"version":2}' });
    const { set } = store;
    store.set = (key, value) => (key.startsWith('solit-aside') ? fail() : set(key, value));
    sit({ store }).keys('s');
    expect(store.data['solit/options']).toBe('{"version":2}');
  });

  const fail = () => {
    throw new Error('QuotaExceededError');
  };
  test.each([
    ['full', { set: fail }],
    ['blocked', { keys: fail, get: fail, set: fail, remove: fail }],
  ])('with storage %s, play goes on and the player is told once', (_, faults) => {
    const player = sit({ store: { ...memoryStore(), ...faults } });
    expect(player.text()).toContain('blocked or full');
    player.keys('Enter', '0', '0');
    player.menu('Game', 'French deck', 'Game', 'Klondike');
    expect([player.moves, player.text().includes('blocked')]).toEqual(['13-8 13-8', false]);
  });

  test('a new visit opens the game that was on the table last', () => {
    const player = sit();
    player.keys('0', 'n');
    expect(sit({ store: player.store }).session.game.setup.deal).toBe(2);
  });

  test("a tab's untouched game and its clock outlast what another tab does", () => {
    const one = sit({ askDeal: () => 617 });
    openLink(sit({ store: one.store }).shell, 'deal=9');
    expect(reload(one).status()).toContain('Deal 617');
    one.keys('0');
    const stale = reload(one);
    setVisible(stale.shell, false);
    one.wait(50_000);
    setVisible(one.shell, false);
    stale.keys('n');
    expect(reload(one).status()).toContain('00:50');
  });

  test('a tab that has fallen behind catches up, and its key does not fork the game', () => {
    const one = sit();
    one.keys('0');
    const two = sit({ store: one.store });
    two.keys('0', '0');
    one.wait(2000);
    expect(reload(two).session.position).toBe(3);
    one.keys('0');
    expect([one.session.position, one.status()]).toEqual([3, expect.stringContaining('another tab')]);
    one.keys('0');
    expect(reload(two).session.position).toBe(4);
  });
});

describe('statistics', () => {
  test('an attempt counts once and has one result, through undo, restart and reload', () => {
    const player = sit();
    win(player);
    player.keys('u', 'r', 'Home');
    const again = reload(player);
    again.play(WIN);
    expect(statistics(again)).toBe(`1 1 1 1 00:00 ${WIN.length}`);
    expect(statistics(again, 'French')).toBe('0 0 0 0 - -');
  });

  test('a game left for another breaks the streak, and an untouched deal does not count', () => {
    const player = sit();
    win(player);
    win(player);
    player.keys('n', 'n', '0');
    expect(statistics(player)).toMatch(/^3 2 2 2 /);
    win(player);
    expect(statistics(player)).toMatch(/^4 3 1 2 /);
  });

  test('a board and pasted moves do not count', () => {
    const player = sit();
    player.keys('0');
    takeText(player.shell, '13-8');
    expect(statistics(player)).toBe('0 0 0 0 - -');
    takeText(player.shell, 'Foundations: H-Q C-K D-K S-K\n: KH');
    player.keys('1', 'f');
    expect([player.status().includes('won'), statistics(player, 'French')]).toEqual([true, '0 0 0 0 - -']);
  });

  test("two tabs do not lose each other's results or options", () => {
    const one = sit();
    const two = sit({ store: one.store });
    win(one);
    win(two);
    one.keys('s');
    two.clickText('Comforts');
    expect(statistics(one)).toMatch(/^2 2 2 2 /);
    expect(reload(one).shell.app.options).toMatchObject({ muted: true, fan: true });
  });
});

test.each([
  ['as another move', (save) => ({ ...save, cards: save.cards.replace('47', '46') })],
  ['not at all', (save) => ({ ...save, history: '1-2' })],
])('a stored move that replays %s is reported, and kept as it is', (_, change) => {
  const player = sit({ askDeal: () => 617 });
  player.keys('0');
  const key = `solit/game/${player.shell.game.sitting.id}`;
  const text = JSON.stringify(change(JSON.parse(player.store.data[key])));
  player.store.set(key, text);
  expect(sit({ store: player.store }).text()).toContain('does not replay as it was played');
  expect(Object.values(player.store.data)).toContain(text);
});
