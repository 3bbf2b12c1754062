import { describe, expect, test } from 'vitest';
import { headlessHost } from '../../src/node/headless.ts';
import { openGame } from '../../src/node/index.ts';
import { DEFAULT_SETUP } from '../../src/session/play/games.ts';
import { openSession } from '../../src/session/play/session.ts';
import { loadStatistics } from '../../src/session/storage/statistics.ts';
import { openLink, takeText } from '../../src/shell/index.ts';
import { allCards } from '../../src/table/stacks.ts';
import { sit } from '../support/player.ts';
import { NEARLY_STUCK, position } from '../support/tables.ts';

/** Four cards into the cells lose FreeCell's deal 1 for good, although moves remain. */
function doomed() {
  for (const moves of [
    '1a 2b 3c 4d',
    '1a 1b 1c 1d',
    '4a 4b 4c 4d',
    '2a 2b 2c 2d',
    '3a 3b 3c 3d',
    '8a 8b 8c 8d',
  ]) {
    const game = openGame({ game: 'freecell', moves });
    if (game.status === 'playing' && game.solve().verdict === 'lost') return moves;
  }
  throw new Error('None of these openings loses.');
}

test.each([
  'deal=1',
  'deal=617',
  'game=freecell&deal=1941',
  'game=freecell&deck=spanish&deal=5',
  'deal=2&draw=3',
])('following hints alone wins %s, and no position comes twice', (link) => {
  const player = sit();
  const seen = new Set();
  openLink(player.shell, link);
  while (!player.status().includes('won')) {
    const cards = allCards(player.session.table).join('/');
    expect(seen.has(cards)).toBe(false);
    seen.add(cards);
    player.keys('h');
    expect(player.text()).toMatch(/»[\s\S]*Hint: /);
    player.play([player.shell.position.hint]);
  }
});

test('a hint marks the source and the receiver by signs, not by colour alone', () => {
  const player = sit();
  openLink(player.shell, 'game=freecell');
  player.keys('h');
  expect(['»', '«'].map((sign) => player.text().includes(sign))).toEqual([true, true]);
});

test('when the budget runs out, a hint is legal and says that it is not sure', () => {
  const player = sit({
    solve: (question, answer) => headlessHost(1).solve({ ...question, budget: 5 }, answer),
  });
  openLink(player.shell, 'game=freecell&deal=1941');
  player.menu('Move', 'Can this be won');
  expect(player.status()).toContain('Not known');
  player.keys('h');
  expect(player.status()).toContain('Not sure');
  player.play([player.shell.position.hint]);
  expect(player.session.position).toBe(1);
});

test('from a lost position, one command goes back to the last that could be won', () => {
  const player = sit();
  const moves = doomed();
  openLink(player.shell, `game=freecell&moves=${moves}`);
  player.menu('Move', 'Can this be won');
  expect(player.text()).toContain('No, this cannot be won');
  player.clickText('Back to the last winnable');
  const verdictAfter = (count) =>
    openGame({ game: 'freecell', moves: moves.split(' ').slice(0, count).join(' ') }).solve().verdict;
  expect([verdictAfter(player.session.position), verdictAfter(player.session.position + 1)]).toEqual([
    'won',
    'lost',
  ]);
  player.menu('Move', 'Can this be won');
  expect(player.status()).toContain('Yes');
});

test('a deal that was never winnable says so', () => {
  const player = sit();
  takeText(player.shell, NEARLY_STUCK);
  player.menu('Move', 'Back to the last');
  expect(player.status()).toContain('never be won');
});

test.each([true, false])('the warning of a lost game is an option: %s', (warnWhenLost) => {
  const player = sit({ options: { warnWhenLost } });
  openLink(player.shell, 'game=freecell&deal=1');
  let warned = false;
  for (const move of doomed().split(' ')) {
    player.keys(...move);
    warned ||= player.text().includes('can no longer be won');
  }
  expect(warned).toBe(warnWhenLost);
});

test('winnable deals only passes over a lost deal', () => {
  const lost = Array.from({ length: 60 }, (_, at) => at + 1).find(
    (deal) => openGame({ deal }).solve({ budget: 5000 }).verdict === 'lost',
  );
  const deals = [1, lost, 617];
  const player = sit({ askDeal: () => deals.shift(), options: { winnableOnly: true } });
  player.keys('n');
  expect(player.session.game.setup.deal).toBe(617);
});

test('Show me plays, stops at any key, and its win does not count', () => {
  const player = sit();
  openLink(player.shell, 'deal=617');
  player.keys('0');
  player.menu('Move', 'Show me');
  for (let step = 0; step < 5; step++) player.wait(300);
  player.keys('q');
  player.wait(3000);
  expect(player.session.position).toBe(6);
  player.menu('Move', 'Show me');
  for (let step = 0; step < 500; step++) player.wait(300);
  expect(player.status()).toContain('You have won!');
  expect(loadStatistics(player.shell.vault)[0]).toMatchObject({ played: 0, won: 0 });
});

test('the next move cancels a search', () => {
  let pending = null;
  const player = sit({
    session: position({ 13: '-AH -2H' }),
    solve: (_, answer) => {
      pending = answer;
    },
    stopSolving: () => {
      pending = null;
    },
  });
  player.keys('h');
  expect([player.status().includes('Thinking'), pending]).toEqual([true, expect.any(Function)]);
  player.keys('0');
  expect([player.status().includes('Thinking'), pending]).toEqual([false, null]);
});

test('hints that are not sure do not go in circles either', () => {
  const player = sit({
    solve: (question, answer) => headlessHost(1).solve({ ...question, budget: 50 }, answer),
  });
  const seen = [];
  openLink(player.shell, 'game=freecell&deal=1941');
  while (seen.length < 80 && player.keys('h', 'h') && player.shell.position.hint) {
    player.play([player.shell.position.hint]);
    seen.push(allCards(player.session.table).join('/'));
  }
  expect([seen.length > 10, new Set(seen).size]).toEqual([true, seen.length]);
});

test('a key stops Show me while it is still thinking', () => {
  let stops = 0;
  const player = sit({ solve: () => undefined, stopSolving: () => ++stops });
  player.menu('Move', 'Show me');
  stops = 0;
  player.keys('g');
  expect([stops, player.status()]).toEqual([1, expect.stringContaining('Stopped')]);
});

test('a late "lost" leaves an open dialog alone', () => {
  const late = {};
  const player = sit({ solve: (_, answer) => Object.assign(late, { answer }) });
  player.keys('h', 'g');
  late.answer({ verdict: 'lost', moves: [], positions: 1 });
  expect(player.text()).toMatch(/Deal by number[\s\S]*can no longer be won/);
});

test('without the solver, a new deal still comes and the player is told', () => {
  const player = sit({ solve: (_, answer) => answer(null), options: { winnableOnly: true } });
  player.keys('n');
  expect(player.status()).toMatch(/did not load.*Deal 2/);
});

describe('where there is no win', () => {
  const lostVegas = () => sit({ session: openSession({ ...DEFAULT_SETUP, scoring: 'vegas', deal: 4 }) });

  test('hints lead to the cards home that they promise, and then say that it is over', () => {
    const player = lostVegas();
    player.keys('h');
    const promised = Number(/lost, but (\d+) cards can go home/.exec(player.status())[1]);
    for (let move = player.shell.position.hint; move; move = player.shell.position.hint) {
      player.play([move]);
      if (!player.shell.game.panel) player.keys('h');
    }
    expect(player.session.table.ptrs.slice(9, 13).reduce((sum, count) => sum + count)).toBe(promised);
    expect(player.text()).toMatch(/The game is lost[\s\S]*end of the best line/);
    expect(player.text()).not.toContain('last winnable');
  });

  test('Show me plays that line, and "Can this be won?" stays a proof', () => {
    const player = lostVegas();
    player.menu('Move', 'Can this be won?');
    expect(player.text()).toContain('cannot be won');
    player.keys('Escape');
    player.menu('Move', 'Show me');
    expect(player.status()).toContain('No win was found');
    for (let step = 0; step < 200; step++) player.wait(300);
    expect(player.status()).toContain('best line found');
  });
});

test('a hint that does not peek is not taken from one that did', () => {
  const questions = [];
  const { solve } = sit().shell.host;
  const spy = (question, answer) => questions.push(question.unseen) && solve(question, answer);
  const player = sit({ solve: spy });
  player.keys('h');
  player.menu('Move', 'Hints do not peek');
  player.keys('h');
  expect([questions, player.status()]).toEqual([
    [undefined, 'columnsAndStock'],
    expect.stringContaining('Without peeking'),
  ]);
});

test('an undecided "Can this be won?" does not keep Hint from its best line', () => {
  const { solve } = sit().shell.host;
  const player = sit({
    session: openSession({ ...DEFAULT_SETUP, scoring: 'vegas', deal: 32 }),
    solve: (question, answer) => solve({ ...question, budget: 4000 }, answer),
  });
  player.menu('Move', 'Can this be won?');
  expect(player.status()).toContain('Not known');
  player.keys('h');
  expect(player.status()).toContain('No win was found, but');
});
