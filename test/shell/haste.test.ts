import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/input/decode.ts';
import { openGame } from '../../src/node/index.ts';
import { unfinishedGames } from '../../src/session/storage/shelf.ts';
import { loadStatistics, resetStatistics } from '../../src/session/storage/statistics.ts';
import { catchUp, followOptions, openLink, setVisible, takeText } from '../../src/shell/index.ts';
import { memoryStore, sit } from '../support/player.ts';
import { position, winningMoves } from '../support/tables.ts';

const on617 = (options, host) => sit({ askDeal: () => 617, options, ...host });
const reload = ({ store, shell }) => sit({ store, saveId: shell.game.sitting.id });
const kept = ({ shell }) => unfinishedGames(shell.vault, shell.game.sitting.id);
const at = (row, column) => ({ row, column });
const PHONE = { isTouch: () => true, isUpright: () => true };

function exported(player) {
  player.keys('Escape');
  player.menu('File', 'Export');
  return player.copied.at(-1);
}

describe('no move that the player did not mean', () => {
  test('a card that is put back is let go, also where it touches a fitting neighbour', () => {
    const player = sit({ session: position({ 1: '9H', 2: 'TC', 13: '-KD' }), options: { drag: true } });
    player.drag(at(4, 16), at(4, 19));
    expect([player.moves, player.session.source]).toEqual(['', null]);
  });

  test('a card held by its edge goes where the card lies', () => {
    const player = sit({ session: position({ 1: '9H', 2: 'TC' }), options: { drag: true } });
    player.drag(at(4, 13), at(4, 19));
    expect(player.moves).toBe('1-2');
  });

  test('with one tap on, a refusing receiver is not played', () => {
    const player = sit({
      session: position({ 1: '8S', 2: 'JC', 3: 'QD', 4: '2S', 9: 'AH' }),
      options: { oneTap: true },
    });
    for (const stack of [1, 9, 2]) player.click(stack);
    expect([player.moves, player.session.source.stack]).toEqual(['', 2]);
  });

  test('the cursor is dark beside an open menu', () => {
    expect(openGame().press('ArrowLeft').press('Alt+h')).toEqualScreen(openGame().press('Alt+h'));
  });

  test("the tall table's bars play nothing, and each card of its fan stands for the waste", () => {
    const player = on617({ tall: true, draw: 3 }, PHONE);
    player.keys('n', '0');
    for (const cell of [at(1, 5), at(4, 8)]) player.clickCell(cell, 'pile');
    expect([player.moves, player.session.source]).toEqual(['13-8', { stack: 8, index: 3 }]);
    player.keys('Escape', '6');
    player.clickCell(at(31, 20), 'pile');
    expect(player.moves).toBe('13-8');
  });

  test('a marked run that is too long for an empty column is refused, and not cut short', () => {
    const cells = { 9: 'KH', 10: 'KD', 11: 'KC', 12: 'KS' };
    const player = sit({ session: position({ 1: '9H 8S 7D', ...cells }, { game: 'freecell' }) });
    player.tap(1, 1);
    player.tap(2);
    expect([player.moves, player.status()]).toEqual([
      '',
      expect.stringContaining('3 cards need 2 free cells'),
    ]);
  });
});

describe('nothing lost without a word', () => {
  function withGames(first, count) {
    const player = sit();
    for (let deal = first; deal < first + count; deal++) openLink(player.shell, `deal=${deal}&moves=13-8`);
    player.keys('n');
    return player;
  }

  test('a window that only watches writes nothing', () => {
    const one = on617();
    one.keys('0');
    const two = reload(one);
    one.keys('0');
    const before = { ...one.store.data };
    catchUp(two.shell);
    two.wait(5000);
    setVisible(two.shell, false);
    expect(one.store.data).toEqual(before);
  });

  test('70 games imported onto 70 all stay', () => {
    const player = withGames(100, 70);
    takeText(player.shell, exported(withGames(200, 70)));
    expect(kept(reload(player))).toHaveLength(140);
  });

  test('an import into full storage says that it will not last', () => {
    const set = () => {
      throw new Error('QuotaExceededError');
    };
    const player = sit({ store: { ...memoryStore(), set } });
    takeText(player.shell, exported(withGames(100, 3)));
    expect(player.text()).toMatch(/import could not/);
  });

  test('a large backup may start with a byte-order mark', () => {
    expect(decodeText(Buffer.from(`\ufeff{${' '.repeat(2 ** 21)}}`))).toHaveLength(2 ** 21 + 2);
  });

  test('no move follows a win, however it is read', () => {
    const game = openGame({ game: 'freecell' });
    const { moves } = game.solve();
    expect(() => openGame({ game: 'freecell', moves: `${moves} w1 1h` })).toThrow('won already');
    expect(() => game.play(moves).play('w1')).toThrow('won already');
  });

  test('a won game that is restarted is where the status line says', () => {
    const player = on617();
    const line = winningMoves({ deal: 617 });
    player.play(line);
    player.keys('Escape', 'Home', '0');
    expect([player.status(), kept(player)[0].position]).toEqual([
      expect.stringContaining('Unfinished'),
      line.length - 1,
    ]);
  });

  test.each(['Home', 'n'])('after %s and a reload, Undo brings the game back', (key) => {
    const player = sit();
    player.keys('0', '0', key);
    const again = reload(reload(player));
    again.keys('u');
    expect(again.moves).toBe('13-8 13-8');
  });

  test('the deal of the day goes on after another draw was tried', () => {
    const player = sit({ today: () => '2026-12-25' });
    player.menu('Game', 'Deal of the day');
    player.keys('0');
    player.menu('Game', 'draw and score', 'Draw three', 'Close', 'Game', 'Deal of the day');
    player.menu('Game', 'draw and score', 'Draw one', 'Close');
    expect(player.moves).toBe('13-8');
  });

  test('a Vegas loss with help outlasts export, reset and import', () => {
    const player = sit({ options: { scoring: 'vegas' } });
    const winnings = () =>
      loadStatistics(player.shell.vault).find(({ scoring }) => scoring === 'vegas').winnings;
    player.keys('n', '0');
    takeText(player.shell, '13-8');
    const backup = exported(player);
    resetStatistics(player.shell.vault);
    takeText(player.shell, backup);
    expect(winnings()).toBe(-52);
  });

  test('an older export does not list a game that has been won since', () => {
    const player = on617();
    const line = winningMoves({ deal: 617 });
    player.play(line.slice(0, 5));
    const backup = exported(player);
    player.play(line.slice(5));
    takeText(player.shell, backup);
    expect(kept(player)).toEqual([]);
  });

  test('options reach another tab', () => {
    const one = sit();
    const two = reload(one);
    one.keys('s');
    followOptions(two.shell);
    expect(two.shell.app.options.muted).toBe(true);
  });
});
