import { describe, expect, test } from 'vitest';
import { InputError, openGame, readScreen, runBasic } from '../../src/node/index.ts';
import { unfinishedGames } from '../../src/session/storage/shelf.ts';
import { loadStatistics, resetStatistics } from '../../src/session/storage/statistics.ts';
import { catchUp, openLink, takeText } from '../../src/shell/index.ts';
import { sit } from '../support/player.ts';
import { position, winningMoves } from '../support/tables.ts';

const WIN = winningMoves({ deal: 617 });
const kept = ({ shell }) => unfinishedGames(shell.vault, shell.game.sitting.id);

function after(count, overrides) {
  const player = sit({ askDeal: () => 617, ...overrides });
  player.play(WIN.slice(0, count));
  return player;
}

describe('no game is lost', () => {
  test('moves that Home took back wait under Unfinished games', () => {
    const player = after(20);
    const { moves } = player;
    player.keys('Home', '0');
    expect(player.status()).toContain('Unfinished games');
    player.menu('Game', 'Unfinished');
    expect(player.text()).toMatch(/Deal 617, Moves 20, Jan 1/);
    player.keys('Enter');
    expect(player.moves).toBe(moves);
  });

  test('a small change of mind leaves no game behind', () => {
    const player = after(20);
    player.keys('u', 'u', '0');
    expect(kept(player)).toEqual([]);
  });

  test('a second tab that restarts and plays does not take them either', () => {
    const one = after(12);
    const two = sit({ store: one.store });
    two.keys('Home', '0');
    one.keys('n');
    expect(
      kept(one)
        .map(({ position }) => position)
        .sort(),
    ).toEqual([1, 12]);
  });

  test('the first tab catches up with the second', () => {
    const one = after(3);
    sit({ store: one.store }).play(WIN.slice(3, 9));
    expect([catchUp(one.shell), one.session.position, catchUp(one.shell)]).toEqual([true, 9, false]);
  });

  test('no game is dropped, the list pages, and a link opened again is kept once', () => {
    const player = after(30);
    for (let count = 0; count < 16; count++) openLink(player.shell, 'deal=5&moves=13-8');
    expect(kept(player)).toHaveLength(1);
    for (let deal = 1; deal <= 105; deal++) {
      openLink(player.shell, `deal=${1000 + deal}`);
      player.keys('0');
    }
    player.keys('n');
    expect(kept(player)).toHaveLength(107);
    player.menu('Game', 'Unfinished', 'Next', 'Previous');
    player.keys('PageUp');
    expect(player.text()).toContain('Page 11 of 11');
    player.clickText('Moves 30');
    expect(player.session.position).toBe(30);
  });

  test('games are deleted one by one or all at once, with their copies, and only after a question', () => {
    const player = after(3);
    for (const link of [
      'deal=617&moves=13-8',
      'deal=5&moves=13-8',
      'deal=5&moves=13-8+13-8',
      'deal=6&moves=13-8',
    ]) {
      openLink(player.shell, link);
    }
    player.keys('n');
    const deals = () => kept(player).map(({ setup }) => setup.deal);
    player.menu('Game', 'Unfinished', 'Delete...', 'Deal 5,', '< Delete', 'Cancel');
    expect(deals()).toContain(5);
    player.menu('< Delete', '< Delete');
    expect([deals().includes(5), deals().includes(6)]).toEqual([false, true]);
    player.menu('Delete...', '< All', '< Delete', '< Delete');
    expect([deals(), player.text().includes('no other unfinished')]).toEqual([[], true]);
  });

  test.each([['n'], ['n', 'n'], ['Home'], ['Home', 'Home']])(
    'U brings the game back after %s %s',
    (...keys) => {
      const player = after(12);
      const { moves } = player;
      player.keys(...keys, 'u');
      expect(player.moves).toBe(moves);
    },
  );

  test('the player is told when a game leaves the statistics', () => {
    const shown = after(1);
    const pasted = after(1);
    shown.menu('Move', 'Show me');
    shown.wait(300);
    takeText(pasted.shell, '13-8');
    expect([shown.status(), pasted.status()]).toEqual(
      Array(2).fill(expect.stringContaining('leaves the statistics')),
    );
  });

  test('time asleep is no time played', () => {
    const player = after(1);
    player.wait(5000);
    player.wait(8 * 3600_000);
    expect(player.status()).toMatch(/ 00:05 $/);
  });
});

describe('the right card moves', () => {
  const COMFORTS = { drag: true, repick: true, doubleClick: true };

  test('a refused drop lets go', () => {
    const player = sit({
      session: position({ 1: '5D', 2: 'TD', 3: '6S', 4: '7D', 13: '-KD' }),
      options: COMFORTS,
    });
    player.drag(player.cellOf(1), player.cellOf(2));
    player.drag(player.cellOf(3), player.cellOf(4));
    expect(player.moves).toBe('3-4');
  });

  test.each([
    [[900, 100], '1-9'],
    [[450], '1-9'],
    [[550], ''],
  ])('clicks %j ms apart make "%s"', (waits, moves) => {
    const player = sit({ session: position({ 1: 'AS', 13: '-KD' }), options: COMFORTS });
    player.click(1);
    for (const wait of waits) {
      player.wait(wait);
      player.click(1);
    }
    expect(player.moves).toBe(moves);
  });

  test('comforts move when switched on and on a new deal, and that starts neither clock nor attempt', () => {
    const player = sit({ askDeal: () => 1 });
    player.clickText('Comforts');
    const { moves } = player;
    player.keys('n', 'u');
    player.wait(5000);
    expect([moves.startsWith('3-9 3-3'), player.moves, player.status()]).toEqual([
      true,
      moves,
      expect.stringMatching(/nothing to undo.*00:00/),
    ]);
    expect(Object.keys(player.store.data).filter((key) => key.includes('attempt'))).toEqual([]);
  });

  test('auto-finish leaves a card that was just taken back', () => {
    const suit = (letter) => [...'A23456789TJQ'].map((rank) => rank + letter).join(' ');
    const player = sit({
      session: position({
        1: 'KS',
        2: 'KH',
        3: 'KD',
        4: 'KC',
        9: suit('H'),
        10: suit('D'),
        11: suit('C'),
        12: suit('S'),
      }),
    });
    player.shell.app.options = { ...player.shell.app.options, autoFinish: true };
    player.keys('w', '1');
    expect(player.moves).toBe('9-1');
  });

  test('the fan shows as soon as it is switched on', () => {
    const player = sit();
    const before = player.text();
    player.menu('Options', 'Choose comforts', 'Fan out', 'Close');
    expect([player.text() === before, player.text()]).toEqual([
      false,
      sit({ options: { fan: true } }).text(),
    ]);
  });

  test('a hint does not outlive the supermoves switch', () => {
    let questions = 0;
    const player = sit({
      solve: (_, answer) => answer({ verdict: 'won', moves: [{ from: ++questions, to: 9, count: 1 }] }),
    });
    openLink(player.shell, 'game=freecell');
    player.keys('h');
    player.menu('Options', 'Supermoves');
    expect(player.text()).not.toContain('»');
    player.keys('h');
    expect(player.shell.position.hint.from).toBe(2);
  });

  test('the warning of a lost game takes no key, and a dialog that comes unasked takes none at once', () => {
    const lost = { solve: (_, answer) => answer({ verdict: 'lost', moves: [] }), reactionMilliseconds: 600 };
    const player = sit({ ...lost, options: { warnWhenLost: true } });
    player.keys(' ', ' ');
    expect([player.moves, player.status()]).toEqual([
      '13-8 13-8',
      expect.stringContaining('can no longer be won'),
    ]);
    player.keys('h', ' ');
    expect([player.moves, player.text()]).toEqual(['13-8 13-8', expect.stringContaining('The game is lost')]);
  });

  test('the warning of a lost game goes when the losing move is taken back', () => {
    const solve = (_, answer) => answer({ verdict: 'lost', moves: [] });
    const player = sit({ solve, options: { warnWhenLost: true } });
    player.keys(' ', ' ', 'u');
    expect(player.status()).toContain('can no longer be won');
    player.keys('u');
    expect(player.shell.game.lostFrom).toBeUndefined();
  });

  test('a double click on Show me starts it, and one on a menu opens it', () => {
    const player = after(0);
    for (const cell of [
      { row: 1, column: 17 },
      { row: 10, column: 20 },
    ]) {
      player.clickCell(cell);
      player.clickCell(cell, 'card', true);
    }
    expect(player.status()).toContain('Showing');
  });

  test('a tap on a buried card stands for its pile', () => {
    const player = sit();
    openLink(player.shell, 'game=freecell&deal=617');
    player.tap(1, 2);
    player.tap(2);
    expect(player.status()).toContain('J♦ is not one rank below K♠');
  });
});

describe('input is read as it was meant', () => {
  const moves = WIN.slice(0, 13).map(({ from, to }) => `${from}-${to}`);
  const link = `https://example.org/#game=klondike&deal=617&moves=${moves.join('+')}`;

  test.each(['\n', '\r\n> '])('a link broken anywhere by %j is joined, or refused', (lineEnd) => {
    let joined = 0;
    for (let at = link.indexOf('#') + 6; at < link.length; at++) {
      const player = sit();
      takeText(player.shell, `Look:\n${link.slice(0, at)}${lineEnd}${link.slice(at)}\nSee you at 8`);
      if (player.text().includes('Not opened')) continue;
      expect([player.session.game.setup.deal, player.moves], link.slice(0, at)).toEqual([
        617,
        moves.join(' '),
      ]);
      joined += 1;
    }
    expect(joined).toBeGreaterThan(70);
  });

  test.each([
    [link.replaceAll('+', ' '), 'Moves 13'],
    ['x/#deal=6\n17', 'Deal 617'],
    ['x/#deal=6 17 is good', 'may be broken'],
  ])('%j', (text, shown) => {
    const player = sit();
    takeText(player.shell, text);
    expect(player.text()).toContain(shown);
  });

  test('a deal number can be pasted, and -2 is never deal 2', () => {
    const player = sit();
    player.keys('g');
    takeText(player.shell, ' 617\n');
    player.keys('Enter', 'g', '-', '2', 'Enter');
    expect(player.text()).toMatch(/not in the range[\s\S]*Deal 617/);
    openLink(player.shell, 'game=freecell');
    player.keys('g', '-', '2', 'Enter');
    expect(player.status()).toContain('Deal -2');
  });

  test('there is nothing to copy at move 0, and no key is a property of an object', () => {
    const player = sit();
    player.menu('File', 'Copy the moves');
    expect([player.copied, player.status()]).toEqual([[], expect.stringContaining('no moves to copy')]);
    for (const opener of ['Escape', 'g', 'm', '?']) {
      player.keys('Escape', opener);
      expect(['constructor', '__proto__', 'toString', ''].filter((key) => player.keys(key))).toEqual([]);
    }
  });
});

// Each took over 20 s once, and so would run this file out of time. The benchmark measures them.
test.each(['\r', '- ', '\u0301\u0316'])('a megabyte of %j is read or refused by every reader', (piece) => {
  const text = `x${piece.repeat(Math.floor(500_000 / piece.length))}x`;
  const readers = [
    (moves) => openGame({ moves }),
    (record) => openGame({ record }),
    (clicks) => openGame({ clicks }),
    (board) => openGame({ game: 'freecell', board }),
    readScreen,
    runBasic,
  ];
  for (const read of readers) expect(() => read(text)).toThrow(InputError);
});

describe('what comes without a key or a press', () => {
  test.each([
    ['a paste', (shell) => takeText(shell, '13-8')],
    ['a link', (shell) => openLink(shell, 'deal=5&moves=13-8')],
  ])('the wait before %s is no play time', (_, arrive) => {
    let now = 1e6;
    const player = sit({ now: () => now });
    now += 50_000;
    arrive(player.shell);
    now += 2000;
    player.wait(0);
    expect(player.shell.game.sitting.milliseconds).toBe(2000);
  });

  test('the error of a bad paste stops Show me', () => {
    const player = after(0);
    player.menu('Move', 'Show me');
    player.wait(1000);
    takeText(player.shell, 'no game at all');
    const { moves } = player;
    for (let second = 0; second < 5; second++) player.wait(1000);
    expect([moves !== '', player.moves, player.shell.game.panel.name.kind]).toEqual([true, moves, 'message']);
  });

  test('a link’s rules are those that the dialog shows and changes', () => {
    const player = sit();
    openLink(player.shell, 'deal=5&draw=3');
    player.menu('Game', 'draw and score');
    expect(player.text()).toContain('(•) Draw three');
    player.clickText('( ) Vegas');
    expect(player.session.game.setup).toMatchObject({ deal: 5, draw: 3, scoring: 'vegas' });
  });

  test('a link to 43 lines leaves the tall table of an earlier link', () => {
    const player = sit();
    openLink(player.shell, 'deal=5&layout=tall');
    openLink(player.shell, 'deal=6&lines=43');
    expect(player.bytes()).toHaveLength(80 * 43 * 2);
  });
});

test('Undo takes back a Restart after supermoves are switched too', () => {
  const player = after(3);
  player.keys('Home');
  player.menu('Options', 'upermoves');
  player.keys('u');
  expect([player.shell.app.options.supermoves, player.session.position]).toEqual([true, 3]);
});

test('a game that had help stays uncounted after the statistics are reset', () => {
  const player = after(1);
  takeText(
    player.shell,
    after(WIN.length - 1)
      .moves.split(' ')
      .slice(1)
      .join(' '),
  );
  player.keys('Escape');
  resetStatistics(player.shell.vault);
  player.play(WIN.slice(-1));
  expect(player.status()).toContain('won');
  expect(loadStatistics(player.shell.vault)[0]).toMatchObject({ played: 0, won: 0 });
});
