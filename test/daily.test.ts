import { describe, expect, test } from 'vitest';
import { dice } from '../src/listing/verify/cases.ts';
import { openGame } from '../src/node/index.ts';
import { comfortMoves } from '../src/session/play/comforts.ts';
import { play, scoreOf } from '../src/session/play/session.ts';
import { ATTEMPTS } from '../src/session/storage/attempts.ts';
import { loadStatistics } from '../src/session/storage/statistics.ts';
import { openLink, takeText } from '../src/shell/index.ts';
import { allCards } from '../src/table/stacks.ts';
import { memoryStore, sit } from './support/player.ts';
import { FREECELL_SOLUTIONS, position, winningMoves } from './support/tables.ts';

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

test.each([
  ['game=klondike', [{}, { draw: 3 }, { scoring: 'vegas' }], 942_078],
  ['game=freecell', [{ game: 'freecell' }], 236_774],
])('the deal of the day of %s is the same for everyone, and can be won', (link, rules, pinned) => {
  const dealOn = (date, options) => {
    const player = sit({ today: () => date, options });
    openLink(player.shell, link);
    player.menu('Game', 'Deal of the day');
    return player.session.game.setup.deal;
  };
  const deal = dealOn('2026-12-25');
  expect([dealOn('2026-12-25', { draw: 3, supermoves: true }), dealOn('2026-12-26') === deal]).toEqual([
    deal,
    false,
  ]);
  // A change to the solver must not change a day's deal.
  expect(deal).toBe(pinned);
  expect(rules.map((each) => openGame({ ...each, deal }).solve().verdict)).toEqual(rules.map(() => 'won'));
});

test('the deal of the day goes on where it was left', () => {
  const player = sit({ today: () => '2026-12-25' });
  player.menu('Game', 'Deal of the day');
  player.keys('0', '0');
  player.menu('Game', 'Deal of the day');
  expect(player.moves).toBe('13-8 13-8');
  openLink(player.shell, 'deal=5');
  player.menu('Game', 'Deal of the day');
  expect([player.session.game.setup.deal, player.moves]).toEqual([942_078, '13-8 13-8']);
});

describe('statistics', () => {
  const attempt = (started, result, seconds, moves) =>
    JSON.stringify({ version: 1, variant: 'klondike', started, result, seconds, moves });
  const storeWith = (count, from = 1) =>
    memoryStore(
      Object.fromEntries(
        Array.from({ length: count }, (_, at) => [
          `${ATTEMPTS.prefix}a${from + at}`,
          attempt(from + at, at % 4 ? 'won' : 'open', 500 - (at % 7), 200 + (at % 5)),
        ]),
      ),
    );
  const totals = (player) => loadStatistics(player.shell.vault)[0];

  test('old attempts are summed up, and the best time and fewest moves are the least', () => {
    const player = sit({ store: storeWith(2000) });
    expect(totals(player)).toMatchObject({
      played: 2000,
      won: 1500,
      streak: 3,
      bestStreak: 3,
      bestSeconds: 494,
      fewestMoves: 200,
    });
    expect(Object.keys(player.store.data).length).toBeLessThan(210);
    player.menu('Game', 'Statistics');
    expect(player.text()).toMatch(/Klondike.* 2000 +1500 .* 75% /);
  });

  test('a reset asks first', () => {
    const player = sit({ store: storeWith(4) });
    player.menu('Game', 'Statistics', 'Reset');
    player.keys('Enter');
    expect(totals(player).played).toBe(4);
    player.menu('Game', 'Statistics', 'Reset', 'Erase them');
    expect(totals(player).played).toBe(0);
  });

  test('exports go to and fro between two browsers, and no game counts twice', () => {
    const one = sit({ store: storeWith(1000) });
    const two = sit({ store: storeWith(8, 5000) });
    one.keys('0', 's');
    const carry = (from, to) => {
      from.keys('Escape');
      from.menu('File', 'Export');
      takeText(to.shell, from.copied.at(-1));
    };
    for (const [from, to] of [
      [one, two],
      [one, two],
      [two, one],
      [one, two],
      [one, one],
    ]) {
      carry(from, to);
    }
    expect([one, two].map((player) => totals(player).played)).toEqual([1009, 1009]);
    two.keys('Escape');
    two.menu('Game', 'Unfinished', 'Deal 1,');
    expect([two.moves, two.shell.app.options.muted]).toEqual(['13-8', true]);
    takeText(two.shell, one.copied[0].slice(0, -40));
    expect(two.text()).toContain('damaged or cut short');
  });
});

describe('menus', () => {
  test('Alt and a letter opens one, and what cannot run is greyed', () => {
    const game = openGame().press('Alt+M');
    const inks = () =>
      [3, 4].map((row) => game.cell(row, game.text().split('\n')[row - 1].indexOf('do') + 1).ink);
    expect(inks()).toEqual([8, 8]);
    game.press('Escape').press('0').press('Alt+m');
    expect(inks()).toEqual([7, 8]);
  });

  test('the win dialog leaves the cup in sight', () => {
    const game = openGame({ deal: 617 });
    const cup = () => game.text().split('\n').slice(9, 18);
    game.play(game.solve().moves);
    const before = cup();
    expect([game.click(20, 40).text().includes('You won in'), cup()]).toEqual([true, before]);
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

test('a move during the search for a deal ends it, and says so', () => {
  let isSolving = false;
  const player = sit({
    solve: () => {
      isSolving = true;
    },
    stopSolving: () => {
      isSolving = false;
    },
    options: { winnableOnly: true },
  });
  player.keys('n');
  expect([isSolving, player.status()]).toEqual([true, expect.stringContaining('Looking for')]);
  player.keys(' ');
  expect([isSolving, player.status()]).toEqual([false, expect.stringContaining('no new deal comes')]);
});
