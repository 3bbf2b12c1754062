import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  assertSameScreen,
  assertScreen,
  assertScreens,
  openGame,
  readScreen,
  runBasic,
} from '../../src/node/index.ts';
import { readFrames } from '../../src/screens/formats/frames-file.ts';
import { scratchFolder } from '../support/commands.ts';

function wonGame() {
  const game = openGame({ deal: 617 });
  return game.play(game.solve().moves);
}

function stored(frames) {
  vi.stubEnv('CI', '');
  onTestFinished(() => vi.unstubAllEnvs());
  const file = join(scratchFolder(), 'a.screens');
  assertScreens(frames, file);
  return file;
}

test("a game's frames are its screens at the deal and after each move", () => {
  const frames = openGame({ deal: 617, moves: '13-8 6-4', clicks: '2,13' }).frames();
  expect(frames.map(({ label }) => label)).toEqual(['deal', '13-8', '6-4']);
  for (const [at, moves] of ['', '13-8', '13-8 6-4'].entries())
    expect(frames[at]).toEqualScreen(openGame({ deal: 617, moves }));
});

test("a program's frames are its screens at each input, through a change of size", () => {
  const frames = runBasic('PRINT "|a": INPUT n$: WIDTH 40: PRINT n$', { input: 'x{Enter}' }).frames();
  expect(frames.map((frame) => [frame.label, frame.columns])).toEqual([
    ['start', 80],
    ['x', 80],
    ['{Enter}', 40],
  ]);
  const read = readFrames(readFileSync(stored(frames), 'utf8'));
  expect(read.map(({ shot }) => shot.screen.bytes)).toEqual(frames.map((frame) => frame.bytes()));
});

test('a whole game is a fifth of its single snapshots, and reads back with any line ends', () => {
  const frames = wonGame().frames();
  const file = stored(frames);
  expect(5 * statSync(file).size).toBeLessThan(
    Buffer.byteLength(frames.map((frame) => frame.snapshot()).join('')),
  );
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  assertScreens(frames, file);
  const changed = frames.map((frame, at) => (at === 3 || at === 9 ? frame.bytes().with(400, 65) : frame));
  expect(() => assertScreens(changed, file)).toThrow(
    /2 of \d+ frames differ. The first is frame 4: 1 cell differs/,
  );
  expect(() => assertScreens(frames.slice(1), file)).toThrow(`Expected ${frames.length} frames`);
  expect(() => assertScreens(frames.slice(0, -1), file)).toThrow(`Expected ${frames.length} frames`);
  assertScreens(changed, file, { ignore: '3,41' });
});

test.each([
  [(text) => text.replace('screens 1', 'screens 3'), 'newer SOLIT'],
  [(text) => text.replace(/^\d\d,\d\d\|/m, '99,01|'), 'is no change of this screen'],
  [() => '', 'starts with "SOLIT screens 1"'],
])('a damaged file fails by name (%#)', (damage, words) => {
  const game = openGame({ moves: '13-8' });
  const file = stored(game);
  writeFileSync(file, damage(readFileSync(file, 'utf8')));
  expect(() => assertScreens(game, file)).toThrow(words);
});

const A = runBasic('PRINT "A"');
const B = runBasic('PRINT "B"');

test.each([
  [() => expect(A).toMatchScreen(B), 'toEqualScreen'],
  [() => expect(A).toMatchScreen(B.bytes()), 'toEqualScreen'],
  [() => expect(A).toMatchScreen(B.text()), 'toEqualScreen'],
  [() => expect([A]).toMatchScreens('name', [B]), 'toEqualScreen'],
  [() => assertScreen(A, B.text()), 'assertSameScreen'],
  [() => expect([]).toMatchScreens(), 'at least one screen'],
  [() => expect(A).toEqualScreen(B), 'expected "B"'],
  [() => expect(A).toEqualScreen(), 'A screen is'],
  [() => assertSameScreen(A, B.png()), 'found "A"'],
  [() => expect(new Array(10_001).fill(A.bytes())).toMatchScreens('long'), 'at most 10000 frames'],
  [() => assertScreen(A, 'con.screen'), 'device on Windows'],
  [() => assertScreen(A, 'a.actual.screen'), 'that a failure leaves'],
  [() => assertScreen(A, 'readme.md'), 'only in case'],
  [() => expect(A).toMatchScreen('x'.repeat(300)), 'too long'],
  ...[
    () => expect(A).toMatchScreen({ ignor: '1' }),
    () => expect(A).toEqualScreen(A, { ignor: '1' }),
    () => assertScreen(A, 'a.screen', { ignor: '1' }),
    () => readScreen('a', { ignor: '1' }),
    () => runBasic('END', { ignor: '1' }),
    () => openGame({ ignor: '1' }),
    () => openGame().play('', { ignor: '1' }),
    () => openGame().solve({ ignor: '1' }),
  ].map((misuse) => [misuse, 'no option "ignor"']),
])('no wrong screen passes (%#)', (misuse, words) => {
  expect(misuse).toThrow(words);
});

test('a GIF of a won game is under 1 MB, and shows each move, the cascade and the cup', () => {
  const game = wonGame();
  const frames = game.frames();
  const file = game.gif();
  const gif = new GifReader(file);
  const shown = Buffer.alloc(720 * 400 * 4);
  expect([file.length < 1e6, gif.numFrames() > frames.length + 100]).toEqual([true, true]);
  for (let at = 0; at < gif.numFrames(); at++) {
    gif.decodeAndBlitFrameRGBA(at, shown);
    const frame = at === gif.numFrames() - 1 ? game : at % 40 === 0 && frames[at];
    if (frame) expect(PNG.sync.read(Buffer.from(frame.png())).data.equals(shown), String(at)).toBe(true);
  }
});
