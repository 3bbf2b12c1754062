import { expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { openLink } from '../../src/shell/index.ts';
import { sit } from '../support/player.ts';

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
