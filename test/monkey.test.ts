import { expect, test } from 'vitest';
import { dice } from '../legacy/verify/cases.ts';
import { headlessHost } from '../src/node/headless.ts';
import { openGame } from '../src/node/index.ts';
import { VARIANTS, variantOf } from '../src/session/games.ts';
import { writeRecord } from '../src/session/record.ts';
import { loadAttempts, statisticsOf } from '../src/session/statistics.ts';
import { hover, press, release } from '../src/shell/pointer.ts';
import { allCards } from '../src/table/stacks.ts';
import { memoryStore, sit } from './support/player.ts';

const KEYS = [
  ...'0123456789abcdwxyzf uurrhsgm?',
  ...['Enter', 'Enter', 'Escape', 'Escape', 'Escape', 'Tab', 'End', 'Backspace'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
];

test.each([1, 2, 3, 4, 5, 6])('a monkey finds no error and loses no card (seed %i)', (seed) => {
  const roll = dice(seed);
  // Answers come late, as a worker's do.
  let answer = null;
  const host = {
    store: memoryStore(),
    animates: () => seed % 2 === 0,
    askDeal: () => 1 + roll(1e6),
    solve: (question, done) => {
      answer = () => headlessHost(1).solve({ ...question, budget: 1500, shorten: false }, done);
    },
    stopSolving: () => {
      answer = null;
    },
  };
  let player = sit(host);
  if (seed > 3) player.clickText('Comforts');
  const cell = () => ({ row: 1 + roll(25), column: 1 + roll(80) });
  const legalMove = () => {
    const moves = [...player.session.game.legalMoves(player.session.table)];
    player.keys('Escape', 'Escape');
    if (moves.length > 0 && !player.shell.panel) player.play([moves[roll(moves.length)]]);
  };
  const actions = [
    ...Array(4).fill(() => player.clickCell(cell(), roll(3) === 0 ? 'pile' : 'card')),
    ...Array(5).fill(() => player.keys(KEYS[roll(KEYS.length)])),
    ...Array(4).fill(legalMove),
    () => roll(12) === 0 && player.keys('Escape', 'm', ...Array(4 + roll(3)).fill('ArrowDown'), 'Enter'),
    () => press(player.shell, cell()),
    () => hover(player.shell, cell()),
    () => release(player.shell),
    () => player.wait(roll(700)),
    () => {
      const late = answer;
      answer = null;
      late?.();
    },
    () => {
      if (roll(5) > 0) return;
      const before = [writeRecord(player.session), player.session.history.length];
      player = sit({ ...host, saveId: player.shell.sitting.id });
      expect([writeRecord(player.session), player.session.history.length]).toEqual(before);
    },
  ];
  const variants = new Set();
  for (let step = 0; step < 4000; step++) {
    actions[roll(actions.length)]();
    const { game, table, source } = player.session;
    const cards = allCards(table).flat().map(Math.abs);
    const size = 4 * game.deck.ranks.length;
    expect([cards.length, new Set(cards).size]).toEqual([size, size]);
    expect(
      source === null ||
        (source.index <= table.ptrs[source.stack] && table.stacks[source.stack][source.index] > 0),
    ).toBe(true);
    expect(player.text()).not.toMatch(/undefined|NaN|damaged/);
    // Replaying the record puts every move before the rules again.
    if (step % 25 === 0)
      expect(openGame({ record: writeRecord(player.session) }).json().stacks).toEqual(allCards(table));
    variants.add(variantOf(game.setup));
  }
  const played = VARIANTS.map((variant) => statisticsOf(loadAttempts(player.shell.vault), variant).played);
  expect([variants.size > 1, played.some((count) => count > 0)]).toEqual([true, true]);
});
