import { expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { headlessHost } from '../../src/node/headless.ts';
import { openGame } from '../../src/node/index.ts';
import { variantOf } from '../../src/session/play/games.ts';
import { listSaves } from '../../src/session/storage/saves.ts';
import { loadStatistics } from '../../src/session/storage/statistics.ts';
import { writeRecord } from '../../src/session/text/record.ts';
import { catchUp, openLink } from '../../src/shell/index.ts';
import { allCards } from '../../src/table/stacks.ts';
import { memoryStore, sit } from '../support/player.ts';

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
    if (moves.length > 0 && !player.shell.game.panel) player.play([moves[roll(moves.length)]]);
  };
  const actions = [
    ...Array(4).fill(() => player.clickCell(cell(), roll(3) === 0 ? 'pile' : 'card')),
    ...Array(5).fill(() => player.keys(KEYS[roll(KEYS.length)])),
    ...Array(4).fill(legalMove),
    () => roll(12) === 0 && player.keys('Escape', 'm', ...Array(4 + roll(3)).fill('ArrowDown'), 'Enter'),
    ...['down', 'move', 'up'].map((type) => () => player.point(type, cell())),
    () => player.wait(roll(700)),
    () => {
      const late = answer;
      answer = null;
      late?.();
    },
    () => {
      if (roll(5) > 0) return;
      const before = [writeRecord(player.session), player.session.history.length];
      player = sit({ ...host, saveId: player.shell.game.sitting.id });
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
    if (step % 25 === 0) {
      expect(openGame({ record: writeRecord(player.session) }).json().stacks).toEqual(allCards(table));
    }
    variants.add(variantOf(game.setup));
  }
  const played = loadStatistics(player.shell.vault).map((row) => row.played);
  expect([variants.size > 1, played.some((count) => count > 0)]).toEqual([true, true]);
});

test('with two windows and a long shelf, no game goes, and an idle window writes nothing', () => {
  const roll = dice(1);
  const host = { store: memoryStore(), askDeal: () => 1 + roll(1e6) };
  const tabs = [sit(host), sit(host)];
  for (let count = 0; count < 99; count++) tabs[0].keys('0', 'n');
  const dealsKept = () =>
    new Set(
      listSaves(tabs[0].shell.vault)
        .filter(({ history }) => history)
        .map(({ setup }) => setup.deal),
    );
  for (let step = 0; step < 120; step++) {
    const active = roll(2);
    const before = dealsKept();
    if (roll(8) === 0) tabs[active] = sit(host);
    else tabs[active].keys(['0', '0', 'n', 'Home'][roll(4)]);
    expect([...dealsKept()]).toEqual(expect.arrayContaining([...before]));
    const stored = JSON.stringify(host.store.data);
    catchUp(tabs[1 - active].shell);
    tabs[1 - active].wait(1500);
    expect(JSON.stringify(host.store.data)).toBe(stored);
  }
  expect(dealsKept().size).toBeGreaterThan(105);
});

/** The lines of play that are saved, each as its deal and its moves. */
function savedLines({ shell }) {
  return listSaves(shell.vault).map(
    ({ setup, history }) => `${setup.game} ${setup.deal}: ${history.replaceAll('+', '')} `,
  );
}

test.each([1, 2, 3, 4])(
  'no single key, tap, link or tab destroys moves that a player made (seed %i)',
  (seed) => {
    const roll = dice(seed);
    const host = {
      store: memoryStore(),
      askDeal: () => 1 + roll(4),
      options: { drag: true, doubleClick: true, repick: true, autoTurn: seed > 2 },
    };
    const tabs = [sit(host), sit({ store: host.store, askDeal: host.askDeal })];
    const anyCard = (tab) => tab.cellOf(1 + roll(13));
    const actions = [
      ...Array(8).fill((tab) => {
        const moves = [...tab.session.game.legalMoves(tab.session.table)];
        tab.keys('Escape');
        if (moves.length > 0 && !tab.shell.game.panel) tab.play([moves[roll(moves.length)]]);
      }),
      (tab) => tab.drag(anyCard(tab), anyCard(tab)),
      (tab, cell = anyCard(tab)) => [false, true].map((isSecond) => tab.clickCell(cell, 'card', isSecond)),
      (tab) => tab.keys(['Home', 'n', 'u', 'r', 'End', 'Escape'][roll(6)]),
      (tab) => roll(3) === 0 && openLink(tab.shell, `deal=${1 + roll(4)}`),
      (tab) => tab.wait(roll(1500)),
      (tab) => catchUp(tab.shell),
      (tab) =>
        tabs.splice(
          tabs.indexOf(tab),
          1,
          sit({
            store: host.store,
            askDeal: host.askDeal,
            saveId: roll(2) ? tab.shell.game.sitting.id : undefined,
          }),
        ),
    ];
    let active = 0;
    let checked = 0;
    for (let step = 0; step < 700; step++) {
      if (roll(12) === 0) active = 1 - active;
      const tab = tabs[active];
      // Up to three steps that the player has undone may give way to another move. All else must stay.
      const before = listSaves(tab.shell.vault).map(({ setup, history, position }) => {
        const moves = history.split(' ');
        const undone = moves.slice(position).filter((move) => !move.startsWith('+')).length;
        const line = undone > 3 || position === 0 ? moves : moves.slice(0, position);
        return line.some((move) => /^\d/.test(move))
          ? `${setup.game} ${setup.deal}: ${line.join(' ').replaceAll('+', '')} `
          : '';
      });
      actions[roll(actions.length)](tab);
      const lines = savedLines(tabs[active]);
      expect(
        before.filter((line) => !lines.some((saved) => saved.startsWith(line))),
        `step ${step}`,
      ).toEqual([]);
      checked += before.filter(Boolean).length;
    }
    expect(checked).toBeGreaterThan(2000);
  },
);
