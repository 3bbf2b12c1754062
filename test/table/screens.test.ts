import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { openGame, readScreen } from '../../src/node/index.ts';
import { sit } from '../support/player.ts';
import { FREECELL_SOLUTIONS, fixture, LONG_COLUMN, position, reference } from '../support/tables.ts';

const SCREENS = {
  dealt: () => openGame({ deal: 617 }),
  'dealt-43': () => openGame({ deal: 617, lines: 43 }),
  refused: () => openGame({ record: fixture('record-1.txt'), clicks: '4,74 4,15' }),
  menu: () => openGame({ deal: 617 }).press('m'),
  'deal-by-number': () => openGame({ deal: 617 }).press('g').press('4').press('2'),
  freecell: () => openGame({ game: 'freecell', deal: 617, moves: '7a 7b 7c b7 1b 71 7h' }),
  spanish: () => openGame({ game: 'freecell', deck: 'spanish', deal: 617, moves: '1a' }),
  'draw-three': () => openGame({ deal: 617, draw: 3, scoring: 'vegas', moves: '13-8 13-8' }),
  tall: () => openGame({ deal: 617, layout: 'tall', draw: 3, moves: '6-4 6-6 13-8' }),
  'tall-long-column': () => openGame({ game: 'freecell', layout: 'tall', board: LONG_COLUMN, moves: '8a' }),
  russian: () => openGame({ game: 'freecell', deck: 'spanish', deal: 617, language: 'ru' }).press('m'),
  'long-column': () => openGame({ game: 'freecell', board: LONG_COLUMN, moves: '8a' }),
  won: () => openGame({ game: 'freecell', supermoves: true, moves: FREECELL_SOLUTIONS[0].moves }),
};

test.each(Object.keys(SCREENS))('the screen %s', (name) => {
  expect(SCREENS[name]()).toMatchScreen(name);
});

test('the longest fanned pile fits rows 2 to 24', () => {
  const session = position({ 7: '-AH -2H -3H -4H -5H -6H KS QH JS TH 9S 8H 7S 6D 5S 4D 3S 2D AS' });
  const player = sit({ session, options: { fan: true } });
  expect(player.text().split('\n')[23]).toContain('└───A♠┘');
  expect(player.bytes()).toMatchScreen('fanned');
});

test.each(['refused', 'spanish', 'dealt-43'])('the picture %s', (name) => {
  const path = new URL(`pictures/${name}.png`, import.meta.url);
  const png = Buffer.from(SCREENS[name]().png());
  if (expect.getState().snapshotState.snapshotUpdateState === 'all') writeFileSync(path, png);
  const [found, wanted] = [png, readFileSync(path)].map((file) => PNG.sync.read(file));
  expect([found.width, found.height]).toEqual([wanted.width, wanted.height]);
  expect(found.data.equals(wanted.data)).toBe(true);
});

const DUMPS = readdirSync(new URL('../reference/qbasic', import.meta.url)).filter((name) =>
  name.endsWith('.bsv'),
);

test.each(DUMPS)('the table is what Microsoft QBasic showed: %s', (name) => {
  const { stacks, ...options } = JSON.parse(reference(`qbasic/${name.replace('.bsv', '.json')}`));
  const game = openGame(options);
  const table = (bytes) => [...bytes.subarray(160, -160)];
  expect(table(game.bytes())).toEqual(table(readScreen(reference(`qbasic/${name}`)).bytes()));
  expect([game.json().stacks.join('/'), game.status === 'won']).toEqual([stacks, name.startsWith('won')]);
});
