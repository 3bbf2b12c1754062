import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { assertScreen, assertScreens, runBasic } from '../../src/node/index.ts';
import { failuresBelow, readFailure } from '../../src/node/matching/failures.ts';
import { cellsIn, groupsOf } from '../../src/screens/review.ts';
import { scratchFolder, solit } from '../support/commands.ts';

beforeEach(() => vi.stubEnv('CI', ''));
afterEach(() => vi.unstubAllEnvs());

const HI = runBasic('PRINT "HI"');
const HO = runBasic('PRINT "HO"');

function spoiled(bytes) {
  const picture = PNG.sync.read(Buffer.from(bytes));
  picture.data.set([1, 2, 3, 255, 9, 9, 9, 255], 4 * 90);
  return PNG.sync.write(picture);
}

function grey(level) {
  const picture = new PNG({ width: 100, height: 100 });
  picture.data.fill(255)[0] = level;
  return PNG.sync.write(picture);
}

/** A name, what is stored, what comes then, and the caption and count of its last frame. */
const FAILURES = [
  ['palette.screen', HI, runBasic('PALETTE 7, 0: PRINT "HI"'), '2 cells differ', 2],
  ['ink.screen', HI, runBasic('PRINT "HI";: COLOR 4: PRINT " ";: COLOR 7'), '1 cell differs', 1],
  [
    'size.screen',
    HI,
    runBasic('WIDTH 40: PRINT "HI"'),
    'The sizes differ: expected 80×25, found 40×25',
    1000,
  ],
  ['frames.screens', [HI.bytes()], [HI.bytes(), HO.bytes()], 'This frame is new', 2000],
  ['pointer.screen', HI, spoiled(HI.png()), '1 cell differs', 1],
  ['photo.png', grey(0), grey(9), '1 cell differs', 1],
  ['a', HI, HO, '1 cell differs', 1],
  ['a.screen', HI, runBasic('PRINT "HA"'), '1 cell differs', 1],
  ['ignoring.bin', HI, runBasic('PRINT "HU": PRINT "12:00"'), '1 cell differs', 1],
  ['elsewhere.screen', runBasic('PRINT " HI"'), runBasic('PRINT " HO"'), '1 cell differs', 1],
];

test('review lists what each check found, groups no strangers, and accepting makes each pass', () => {
  const cwd = scratchFolder();
  const check = (name, screen) =>
    (Array.isArray(screen) ? assertScreens : assertScreen)(screen, join(cwd, name), { ignore: '2' });
  for (const [name, before, after, caption] of FAILURES) {
    check(name, before);
    expect(() => check(name, after)).toThrow(name.endsWith('screens') ? 'found 2' : caption);
  }
  const failed = failuresBelow(cwd).map(readFailure);
  const found = failed.map(({ name, frames }) => [
    name,
    frames.at(-1).caption,
    cellsIn(frames.at(-1).runs).length,
  ]);
  expect(found.sort()).toEqual(FAILURES.map(([name, , , ...rest]) => [name, ...rest]).sort());
  expect(groupsOf(failed)).toHaveLength(FAILURES.length);
  expect(solit(['review', '--accept'], { cwd }).status).toBe(0);
  expect(readdirSync(cwd)).toHaveLength(FAILURES.length);
  for (const [name, , after] of FAILURES) check(name, after);
});

test('a screen that its file cannot hold is not accepted, and nothing changes', () => {
  const cwd = scratchFolder();
  assertScreen(HI, join(cwd, 'a.png'));
  expect(() => assertScreen(runBasic('COLOR 23: PRINT "HI"'), join(cwd, 'a.png'))).toThrow('blinks');
  expect(solit(['review', '--accept'], { cwd })).toMatchObject({
    status: 2,
    error: expect.stringContaining('a .screen file can'),
  });
  assertScreen(HI, join(cwd, 'a.png'));
});

test('a path in a message is safe to print', () => {
  const file = join(scratchFolder(), '\x1b[2J.screen');
  writeFileSync(file, HI.snapshot());
  expect(() => assertScreen(HO, file)).toThrow(/^[^\p{Cc}]*(\n[^\p{Cc}]*)+$/u);
});
