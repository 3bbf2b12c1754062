import { describe, expect, test } from 'vitest';
import { ATTEMPTS } from '../../src/session/storage/attempts.ts';
import { loadStatistics } from '../../src/session/storage/statistics.ts';
import { takeText } from '../../src/shell/index.ts';
import { memoryStore, sit } from '../support/player.ts';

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

  test('a tab does not fold what another has folded while it read', () => {
    const store = storeWith(500);
    let others = 1;
    const racing = {
      ...store,
      get(key) {
        if (key === `${ATTEMPTS.prefix}a150` && others-- > 0) sit({ store });
        return store.get(key);
      },
    };
    expect(totals(sit({ store: racing }))).toMatchObject({ played: 500, won: 375 });
  });

  test('an older export of a browser does not replace a newer one', () => {
    const one = sit({ store: storeWith(1000) });
    one.menu('File', 'Export');
    Object.assign(one.store.data, storeWith(1000, 1001).data);
    const later = sit({ store: one.store });
    later.menu('File', 'Export');
    const two = sit();
    for (const backup of [later.copied[0], one.copied[0]]) takeText(two.shell, backup);
    expect(totals(two).played).toBe(2000);
  });

  const exportOf = (store) => {
    const player = sit({ store });
    player.menu('File', 'Export');
    return player.copied[0];
  };

  test('the streak is that of the browser that played last, in whichever order they come', () => {
    const backups = [exportOf(storeWith(1001)), exportOf(storeWith(1002, 5001))];
    const streakAfter = (order) => {
      const player = sit();
      for (const backup of order) takeText(player.shell, backup);
      for (const key of Object.keys(player.store.data)) {
        if (key.startsWith(ATTEMPTS.prefix)) delete player.store.data[key];
      }
      return totals(player).streak;
    };
    expect(streakAfter([backups[0]])).not.toBe(streakAfter([backups[1]]));
    expect(streakAfter(backups)).toBe(streakAfter([backups[1]]));
    expect(streakAfter(backups.toReversed())).toBe(streakAfter([backups[1]]));
  });

  test('of two copies of an open game, the one with more moves counts', () => {
    const key = `${ATTEMPTS.prefix}a1`;
    const backups = [5, 9].map((moves) => exportOf(memoryStore({ [key]: attempt(1, 'open', 60, moves) })));
    for (const order of [backups, backups.toReversed()]) {
      const player = sit();
      for (const backup of order) takeText(player.shell, backup);
      expect(JSON.parse(player.store.data[key]).moves).toBe(9);
    }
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
