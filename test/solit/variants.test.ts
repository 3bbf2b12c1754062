import { describe, expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { openGame } from '../../src/node/index.ts';
import { comfortMoves } from '../../src/session/play/comforts.ts';
import { play, scoreOf } from '../../src/session/play/session.ts';
import { takeText } from '../../src/shell/index.ts';
import { allCards } from '../../src/table/stacks.ts';
import { sit } from '../support/player.ts';
import { position, winningMoves } from '../support/tables.ts';

const pass = (draws) => `${'13-8 '.repeat(draws)}8-13 `;

describe('draw three', () => {
  test('three cards pass one by one, and only the top one plays', () => {
    const stock = openGame({ deal: 617 }).stacks[13];
    const game = openGame({ deal: 617, draw: 3, moves: '13-8' });
    expect(game.stacks[8].slice(1)).toEqual(stock.slice(-3).reverse().map(Math.abs));
    expect([game.click(6, 5).source, game.click(8, 5).source]).toEqual([null, { stack: 8, index: 3 }]);
  });

  test('undo restores the order across a recycle', () => {
    const game = openGame({ deal: 2, draw: 3 });
    const moves = game.solve().moves.split(' ');
    const before = moves.map((move) => [game.json().stacks, game.play(move)][0]);
    expect(moves).toContain('8-13');
    for (const stacks of before.reverse()) expect(game.press('u').json().stacks).toEqual(stacks);
  });

  test('no safe card is played home from the waste, which would change the later draws', () => {
    const movesWith = (draw) =>
      comfortMoves(position({ 8: '5C AH', 1: '-KS 9D' }, { draw }), { autoHome: true });
    expect([movesWith(1).length, movesWith(3).length]).toEqual([1, 0]);
  });

  test('auto-finish gives up where the stock never shows the card', () => {
    const session = position({ 1: 'KS', 9: 'AH', 13: '-4H -3H -2H' }, { draw: 3 });
    expect(sit({ session, options: { autoFinish: true } }).moves).toBe('');
  });
});

describe('scores', () => {
  function scoreAfter(stacks, moves, setup = {}, seconds = 0) {
    const session = position(stacks, { scoring: 'standard', ...setup });
    for (const text of moves.trim().split(' ')) {
      play(session, session.game.readMove(session.table, text).move);
    }
    return scoreOf(session, seconds);
  }
  const TABLE = { 1: '-2C AH', 2: '2S', 8: 'AD AC', 3: '2D', 13: '-KH' };

  test.each([
    ['1-9', 10],
    ['1-9 1-1', 15],
    ['1-9 8-3', 15],
    ['1-9 1-1 8-10 9-2', 10],
    ['1-9 9-2', 0],
    ['1-9 13-8 8-13', 0],
  ])('standard: %s scores %i', (moves, score) => {
    expect(scoreAfter(TABLE, moves)).toBe(score);
  });

  test('draw three pays for the waste from the third time on', () => {
    const scores = [2, 3].map((count) =>
      scoreAfter(TABLE, `1-9 1-1 8-10 8-11 ${pass(1).repeat(count)}`, { draw: 3 }),
    );
    expect(scores).toEqual([35, 15]);
  });

  test('a timed game loses 2 points in 10 seconds, and a win over 30 seconds gets its bonus', () => {
    expect(scoreAfter(TABLE, '1-9 1-1', { timed: true }, 29)).toBe(11);
    const game = sit({ options: { scoring: 'standard', timed: true }, askDeal: () => 617 });
    game.keys('n');
    game.play(winningMoves({ deal: 617 }));
    expect(scoreOf(game.session, 100) - scoreOf(game.session, 0)).toBe(7000 - 20);
    expect(scoreOf(game.session, 30) - scoreOf(game.session, 0)).toBe(-6);
  });

  test('no cycle of moves earns points', () => {
    const roll = dice(1);
    let cycles = 0;
    for (let round = 0; round < 100; round++) {
      const session = position({ ...TABLE, 9: 'AS' }, { scoring: 'standard' });
      const first = new Map();
      for (let step = 0; step < 60; step++) {
        const key = allCards(session.table).join('/');
        const score = scoreOf(session, 0);
        expect(score).toBeLessThanOrEqual(first.get(key) ?? score);
        cycles += Number(first.has(key));
        first.set(key, first.get(key) ?? score);
        const moves = [...session.game.legalMoves(session.table)];
        if (moves.length > 0) play(session, moves[roll(moves.length)]);
      }
    }
    expect(cycles).toBeGreaterThan(500);
  });

  test.each([
    [1, 24, 0],
    [3, 8, 2],
  ])('Vegas with draw %i limits the passes, and says so', (draw, draws, recycles) => {
    const game = openGame({ deal: 617, draw, scoring: 'vegas', moves: pass(draws).repeat(recycles) });
    for (let count = 0; count < draws; count++) game.press('0');
    expect([game.json().score, game.text()]).toEqual([-52, expect.stringContaining('last pass')]);
    expect(game.press('0').text()).toContain(`Vegas allows ${recycles + 1} pass`);
    expect(() => game.play('8-13')).toThrow('Vegas allows');
  });

  test('Vegas can carry its total, through a reload too', () => {
    const player = sit({ options: { scoring: 'vegas', carryTotal: true }, askDeal: () => 1 });
    player.keys('n', '4', 'w', 'n', 'Escape');
    expect(player.status()).toContain('Score -99');
    player.keys('0');
    expect(sit({ store: player.store }).status()).toContain('Score -99');
  });
});

test('links, records, saves and statistics carry the variant', () => {
  const player = sit();
  player.menu('Game', 'Klondike draw', 'Draw three', 'Timed', 'Close');
  player.keys('0');
  player.menu('File', 'this position', 'File', 'Save the record');
  const { setup } = player.session.game;
  expect(setup).toMatchObject({ deal: 1, draw: 3, scoring: 'standard', timed: true });
  for (const text of [`x/#${player.copied[0]}`, player.copied[1]]) {
    const other = sit();
    takeText(other.shell, text);
    expect([other.session.game.setup, other.session.table.ptrs[8]]).toEqual([setup, 3]);
  }
  const again = sit({ store: player.store });
  again.menu('Game', 'Statistics');
  expect([again.session.game.setup, again.text()]).toEqual([
    setup,
    expect.stringMatching(/Draw three, timed +1 +0 .* 0% +0 /),
  ]);
});
