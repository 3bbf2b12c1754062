// Files that each release wrote must open, and the calls that its docs showed must work.
import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/node/index.ts';
import { listPrograms } from '../../src/session/storage/programs.ts';
import { takeText } from '../../src/shell/index.ts';
import { scratchFolder, solit } from '../support/commands.ts';
import { memoryStore, sit } from '../support/player.ts';
import { fixture } from '../support/tables.ts';

const { assertScreen, assertScreens, openGame, runBasic } = library;
const recorded = (release, name) => JSON.parse(fixture(`release-${release}/${name}.json`));

/** A copy, because a check may write beside its file. */
function copyOf(name) {
  const path = join(scratchFolder(), basename(name));
  copyFileSync(`test/fixtures/release-${name}`, path);
  return path;
}

describe.each(['0.1', '0.2'])('a command of release %s', (release) => {
  test.each(recorded(release, 'commands'))('solit $args', ({ args, status }) => {
    const result = solit(args, { cwd: `test/fixtures/release-${release}` });
    expect([result.status, result.bytes.length > 0], result.error).toEqual([status, status !== 2]);
  });
});

describe("users' snapshots still match", () => {
  test('a record of 0.1 gives the screen that it gave then', () => {
    const game = openGame({ record: fixture('release-0.1/klondike-43.record') });
    assertScreen(game, copyOf('0.1/klondike-43.screen'));
  });

  test.each(Object.entries(recorded('0.3', 'games')))('each frame of the game %s', (name, options) => {
    assertScreens(openGame(options).frames(), copyOf(`0.3/${name}.screens`));
  });

  test("a program's screen, frames and picture", () => {
    const asking = runBasic('PRINT "Name";: INPUT n$: PALETTE 7, 20: PRINT n$', { input: 'Ann{Enter}' });
    assertScreens(asking.frames(), copyOf('0.3/program.screens'));
    assertScreen(
      runBasic('PALETTE 7, 20: COLOR 23, 1: PRINT "Own colours"'),
      copyOf('0.3/own-palette.screen'),
    );
    expect(() =>
      assertScreen(
        runBasic('PALETTE 7, 1: COLOR 23, 1: PRINT "Own colours"'),
        copyOf('0.3/own-palette.screen'),
      ),
    ).toThrow('10 cells differ');
    assertScreen(runBasic('COLOR 14, 1: PRINT "A picture"'), copyOf('0.3/picture.png'));
  });
});

test.each([
  ['release-0.1/freecell.record', 'freecell'],
  ['release-0.2/variants.record', 'klondike'],
])('the record %s is written back as it was', (name, game) => {
  const opened = openGame({ record: fixture(name) });
  expect([opened.json().game, opened.record()]).toEqual([game, fixture(name)]);
});

test('a Klondike board of release 0.3 opens', () => {
  const board = fixture('release-0.3/klondike.board');
  expect(openGame({ board }).stacks).toEqual(openGame({ deal: 617, moves: '13-8 6-4 6-6' }).stacks);
});

test('the storage of release 0.1 opens whole', () => {
  const player = sit({ store: memoryStore(recorded('0.1', 'storage')) });
  expect(player.text()).toMatch(/\[X\] Comforts[\s\S]*Deal 6 {2}Moves \d+ {2}00:04/);
  player.menu('Game', 'Statistics');
  expect(player.text()).toMatch(/Klondike[^\n]* 3 +1 [\s\S]*French[^\n]* 1 +0 /);
  player.keys('Escape');
  player.menu('Game', 'Unfinished');
  expect(player.text()).toMatch(/Deal 5, Moves 1[\s\S]*Board, Moves 1[\s\S]*Deal 2, Moves 1/);
  player.clickText('Deal 2,');
  player.keys('r');
  expect([player.moves, player.status()]).toEqual(['13-8 13-8', expect.stringContaining('00:09')]);
});

test('the library has all that release 0.2 had', () => {
  const { greeting, ...members } = recorded('0.2', 'library');
  const program = library.runBasic(fixture('release-0.2/GREET.BAS'), { input: 'Ann{Enter}' });
  const holders = { exports: library, game: library.openGame(), program, screen: library.readScreen('a') };
  for (const [name, holder] of Object.entries(holders)) {
    expect(Object.keys(holder), name).toEqual(expect.arrayContaining(members[name]));
  }
  expect({
    json: program.json(),
    cell: program.cell(5, 10),
    name: program.variable('n$'),
    array: program.variable('t%'),
  }).toEqual(greeting);
});

function withStorage() {
  return sit({ store: memoryStore(recorded('0.2', 'storage')) });
}

function withBackup() {
  const player = sit();
  takeText(player.shell, fixture('release-0.2/backup.json'));
  player.keys('Escape');
  return player;
}

test.each([
  ['storage', withStorage],
  ['backup file', withBackup],
])('the %s of release 0.2 opens whole', (_, open) => {
  const player = open();
  const { vault, app } = player.shell;
  const programs = listPrograms(vault);
  expect(app.options.muted).toBe(true);
  expect(programs.sort((one, other) => one.touched - other.touched)).toMatchObject([
    { name: 'SOLIT.BAS', codePage: 437, text: expect.stringContaining('FELT = 1') },
    { name: 'PILE.BAS', codePage: 866, text: expect.stringContaining('Стопка карт') },
  ]);
  player.menu('Game', 'Statistics');
  expect(player.text()).toMatch(/Klondike[^\n]* 215 +161 [\s\S]*Draw three, Vegas +1 +0 [^\n]*-52/);
  player.keys('Escape');
  player.menu('Game', 'Unfinished');
  expect(player.text()).toMatch(/Deal 7, Moves 1[\s\S]*Vegas: Deal 5, Moves 2/);
  player.clickText('Deal 7,');
  player.keys('r');
  expect([player.moves, player.status()]).toEqual(['1a 2b', expect.stringContaining('00:09')]);
});
