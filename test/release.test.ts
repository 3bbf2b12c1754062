// What release 0.1 gave, recorded from its own build. No later release may change these files.
import { expect, test } from 'vitest';
import { openGame } from '../src/node/index.ts';
import { solit } from './support/commands.ts';
import { memoryStore, sit } from './support/player.ts';
import { digest, screensDigest } from './support/release.ts';
import { fixture } from './support/tables.ts';

const recorded = (name) => JSON.parse(fixture(`release-0.1/${name}.json`));

test.each(recorded('commands'))('solit $args', ({ args, status, output }) => {
  const result = solit(args, { cwd: 'test/fixtures/release-0.1' });
  expect([result.status, digest(result.bytes)]).toEqual([status, output]);
});

test.each(recorded('plays'))('the library shows the same screens for $options', (play) => {
  expect(screensDigest(openGame(play.options), play.steps)).toBe(play.screens);
});

test('its storage opens whole', () => {
  const player = sit({ store: memoryStore(recorded('storage')) });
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
