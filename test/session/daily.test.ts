import { describe, expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { openGame } from '../../src/node/index.ts';
import { dailyDeal, dayNumber } from '../../src/session/play/daily.ts';
import list from '../../src/session/play/daily-deals.json' with { type: 'json' };
import { VARIANTS } from '../../src/session/play/games.ts';
import { newDeal } from '../../src/shell/actions/deals.ts';
import { openLink } from '../../src/shell/index.ts';
import { LAST_DEAL } from '../../src/table/game.ts';
import { sit } from '../support/player.ts';
import { dateOf, extended, isProved } from './extend-daily.ts';

describe.each(VARIANTS)('the list of $name', (variant) => {
  const deals = list.deals[variant.name];

  test('has a deal for each day of five years or more', () => {
    expect(deals.length).toBeGreaterThan(dayNumber('2031-11-30'));
    expect(deals.length).toBe(list.deals.klondike.length);
    expect(deals.filter((deal) => !Number.isInteger(deal) || deal < 1 || deal > LAST_DEAL)).toEqual([]);
  });

  test('holds deals that can be won under the strictest rules', () => {
    const pick = dice(1);
    const sample = Array.from({ length: 20 }, () => deals[pick(deals.length)]);
    expect(sample.filter((deal) => !isProved(variant, deal))).toEqual([]);
  });

  test('repeats after its last day, and before its first', () => {
    const dealOn = (day) => dailyDeal(dateOf(day), variant);
    expect(dealOn(deals.length - 1)).toBe(deals.at(-1));
    expect(dealOn(deals.length)).toBe(deals[0]);
    expect(dealOn(2 * deals.length + 7)).toBe(deals[7]);
    expect(dealOn(-1)).toBe(deals.at(-1));
    expect(dealOn(-deals.length)).toBe(deals[0]);
    expect(dealOn(-3 * deals.length + 7)).toBe(deals[7]);
  });

  test('grows by proved deals, and keeps the days that it has', () => {
    // Deal 11982 of French FreeCell is lost, so it stays only because it is listed.
    const longer = extended(variant, [11_982, 2], '2026-12-04');
    expect(longer).toEqual([11_982, 2, expect.any(Number), expect.any(Number)]);
    expect(longer.slice(2).every((deal) => isProved(variant, deal))).toBe(true);
    expect(extended(variant, longer, '2026-12-01')).toEqual(longer);
  });
});

test('a deal that is won with draw one but lost with draw three is not proved', () => {
  expect(openGame({ deal: 60, scoring: 'vegas' }).solve().verdict).toBe('won');
  expect(isProved(VARIANTS[0], 60)).toBe(false);
});

test.each([
  ['2026-12-01', [816_552, 816_552, 816_552]],
  ['2026-12-25', [942_078, 236_774, 236_774]],
  ['2027-03-28', [185_469, 416_328, 416_328]],
  ['2028-02-29', [272_378, 932_713, 932_713]],
  ['2031-11-30', [559_515, 685_033, 685_033]],
])('%s has the deals that version 0.3.0 gave it', (date, deals) => {
  expect(VARIANTS.map((variant) => dailyDeal(date, variant))).toEqual(deals);
});

test('the deal of the day comes at once, without the solver', () => {
  const player = sit({ today: () => '2026-12-25', solve: () => expect.unreachable() });
  player.menu('Game', 'Deal of the day');
  expect(player.session.game.setup.deal).toBe(942_078);
});

test('the deal of the day ends the search for another deal, even if it is on the table already', () => {
  let isSolving = false;
  const player = sit({
    today: () => '2026-12-25',
    solve: () => {
      isSolving = true;
    },
    stopSolving: () => {
      isSolving = false;
    },
    options: { winnableOnly: true },
  });
  player.menu('Game', 'Deal of the day');
  player.keys('0');
  newDeal(player.shell);
  expect(isSolving).toBe(true);
  player.menu('Game', 'Deal of the day');
  expect([isSolving, player.moves]).toEqual([false, '13-8']);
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
