import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { openScreen, qbasicRnd } from '../../src/kit/index.ts';
import { dice } from '../../src/listing/verify/cases.ts';
import { assertSameScreen, assertScreens, runBasic } from '../../src/node/index.ts';
import { scratchFolder } from '../support/commands.ts';

test.each([
  [80, 25],
  [40, 43],
])('on %i by %i it prints, wraps and scrolls as the BASIC machine does', (columns, rows) => {
  const roll = dice(columns);
  const text = () => 'ab ╔Ж♥\t'.repeat(20).substr(roll(7), roll(3) ? roll(20) : roll(100));
  const quoted = (words) =>
    `"${words.replaceAll('\t', '" + CHR$(9) + "').replaceAll('♥', '" + CHR$(3) + "')}"`;
  const actions = [
    () => ['color', [roll(32), roll(16)], (ink, paper) => `COLOR ${ink}, ${paper}`],
    () => ['color', [undefined, roll(8)], (_, paper) => `COLOR , ${paper}`],
    () => ['locate', [rows - roll(4), 1 + roll(columns)], (row, column) => `LOCATE ${row}, ${column}`],
    () => ['print', [text()], (words) => `PRINT ${quoted(words)};`],
    () => ['printLine', [text()], (words) => `PRINT ${quoted(words)}`],
    () => [
      'print',
      [(roll(2000) - 999) / 7 ** roll(12)],
      (number) => `PRINT CSNG(${String(number).toUpperCase().replace('E', 'D')});`,
    ],
    () => [
      'printUsing',
      ['Ж & $$#,###.## ', text(), roll(99_999) / 8],
      (format, words, number) => `PRINT USING "${format}"; ${quoted(words)}; ${number};`,
    ],
    () => (roll(9) ? ['printLine', [], () => 'PRINT'] : ['cls', [], () => 'CLS']),
  ];
  for (let round = 0; round < 60; round++) {
    const screen = openScreen({ columns, rows, codepage: 866 });
    const lines = Array.from({ length: 25 }, () => {
      const [name, values, inBasic] = actions[roll(actions.length)]();
      screen[name](...values);
      return inBasic(...values);
    });
    expect(screen).toEqualScreen(
      runBasic([`WIDTH ${columns}, ${rows}`, ...lines].join('\n'), { codepage: 866 }),
    );
  }
});

test("its RND is QBasic's", () => {
  const rnd = qbasicRnd();
  const program = runBasic('a = RND: b = RND(0): c = RND(-7): d = RND');
  expect([rnd(), rnd(0), rnd(-7), rnd()]).toEqual([...'abcd'].map((name) => program.variable(name)));
});

test.each([7, -32768, 0, 3.7, 86399.95, 20_000_001])("its RANDOMIZE %d is the machine's", (seed) => {
  const rnd = qbasicRnd();
  rnd();
  rnd.randomize(seed);
  expect(rnd()).toBe(runBasic(`a = RND: RANDOMIZE ${seed}: a = RND`).variable('a'));
});

test('frames carry labels of their own, and a data URL is a picture', () => {
  const path = join(scratchFolder(), 'a.screens');
  const screen = openScreen();
  const frames = [screen.frame('blank')];
  screen.print(5);
  frames.push({
    label: 'five',
    screen: `data:image/png;base64,${Buffer.from(runBasic('PRINT 5').png()).toString('base64')}`,
  });
  assertSameScreen(frames[1].screen, screen);
  vi.stubEnv('SOLIT_UPDATE', '1');
  assertScreens(frames, path);
  vi.unstubAllEnvs();
  expect(readFileSync(path, 'utf8').match(/^== .*/gm)).toEqual(['== blank', '== five']);
  expect(() => assertScreens([frames[0], { label: 'five', screen: frames[0] }], path)).toThrow(
    'frame 2, "five"',
  );
});

test.each([
  [() => openScreen({ colums: 40 }), 'no option "colums"'],
  [() => openScreen().locate(26, 1), 'row is a whole number from 1 to 25'],
  [() => openScreen().color(32), 'ink'],
  [() => openScreen().print(null), 'a string or a number'],
  [() => openScreen().print(1e39), 'Overflow'],
  [() => openScreen().printUsing('##', 'a'), 'Type mismatch'],
  [() => qbasicRnd().randomize(), 'takes a number'],
])('misuse is refused (%#)', (misuse, words) => {
  expect(misuse).toThrow(words);
});

test('a bundle of it holds no game', async () => {
  const lib = { entry: 'src/kit/index.ts', formats: ['iife'], name: 'kit' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  expect(output[0].code).not.toMatch(/klondike|node:/i);
});

test('arguments that the kit cannot honour are refused', () => {
  expect(() => openScreen(40, 25)).toThrow('takes options');
  expect(() => qbasicRnd(42)).toThrow('takes no seed');
});

test('text that the palette hides is not the same screen', () => {
  const hidden = runBasic('PALETTE 7, 0: PRINT "A"');
  const plain = runBasic('PRINT "A"');
  expect(() => assertSameScreen(hidden, plain)).toThrow('#000000 on #000000');
  expect(() => assertSameScreen(hidden, plain.png())).toThrow('differ');
  assertSameScreen(runBasic('PALETTE 4, 1: PRINT "A"'), plain);
});

test('a list that holds one live screen twice is refused', () => {
  const screen = openScreen();
  expect(() => assertScreens([screen, screen], 'never-written.screens')).toThrow('one live screen twice');
});
