// What each release gave, recorded from its own build. No later release may change these files.
import { describe, expect, test } from 'vitest';
import * as library from '../../src/node/index.ts';
import { PROGRAMS, parseProgram } from '../../src/session/storage/programs.ts';
import { takeText } from '../../src/shell/index.ts';
import { solit } from '../support/commands.ts';
import { memoryStore, sit } from '../support/player.ts';
import { digest, screensDigest } from '../support/release.ts';
import { fixture } from '../support/tables.ts';

const CHANGED =
  "The output is no longer that of the release, so users' snapshots would fail. These are its digests";
const recorded = (release, name) => JSON.parse(fixture(`release-${release}/${name}.json`));

describe.each(['0.1', '0.2'])('release %s', (release) => {
  // A release refused to write Klondike's board, and an error promises nothing.
  const isPromise = ({ args, status }) => status === 0 || !args.includes('board');

  test.each(recorded(release, 'commands').filter(isPromise))('solit $args', ({ args, status, output }) => {
    const result = solit(args, { cwd: `test/fixtures/release-${release}` });
    expect([result.status, digest(result.bytes)], `${CHANGED}\n${result.error}`).toEqual([status, output]);
  });

  test.each(recorded(release, 'plays'))('the library shows the same screens for $options', (play) => {
    expect(screensDigest(library.openGame(play.options), play.steps), CHANGED).toBe(play.screens);
  });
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
  const programs = vault.ids(PROGRAMS).map((id) => vault.read(PROGRAMS, id, parseProgram));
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
