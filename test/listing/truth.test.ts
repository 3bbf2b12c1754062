import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSource } from '../../src/basic/source.ts';
import { changesTo, withChanges } from '../../src/input/changes.ts';
import { Desk } from '../../src/listing/debug/desk.ts';
import { expressionText, variablesOf } from '../../src/listing/debug/watched.ts';
import { clickIn } from '../../src/listing/solit-program.ts';
import { written } from '../../src/words/phrase.ts';

const LISTING = readSource(readFileSync('legacy/SOLIT.BAS')).text;
const GOAL = { deal: 617, lines: 25, moves: [], source: null, click: null };
const pump = ({ bench }, ticks = 50) => bench.pump(ticks, () => true);
const caption = (desk) => desk.progress.caption.map((phrase) => written(phrase)).join(' ');

function run(text, breakpoints = []) {
  const desk = new Desk(readSource(text));
  for (const line of breakpoints) desk.toggleBreakpoint(line);
  desk.bench.timeOfDay = () => 3600;
  desk.load(GOAL);
  pump(desk);
  return desk;
}

test('the watch says what it leaves out, and sees shared variables from a SUB', () => {
  const { debugger: running } = run(
    'DIM SHARED total, a(1 TO 20), b(3, 3, 3, 3, 3, 3)\nn = 5: own = 1: total = 7\nInner\nDIM late(n)\nSUB Inner\nx = 2\nSTOP\nEND SUB',
  ).bench;
  expect(Object.fromEntries(variablesOf(running, 7))).toEqual({
    x: '2',
    total: '7',
    'a(1 TO 20)': `(${'0 '.repeat(13)}...)`,
    [`b(${Array(6).fill('0 TO 3').join(', ')})`]: '((((((0 ...) ...) ...) ...) ...) ...)',
  });
  expect(variablesOf(run('n = 5\nSTOP\nDIM late(n)').bench.debugger, 2)).toEqual([['n', '5']]);
});

test.each([
  ['n% * 2 + 1', '7'],
  ['a(n% - 1)', '42'],
  ['UCASE$(MID$(s$, 2)) + "!"', '"IñO!"'],
  ['STR$(a(3) * 3) + HEX$(-n%)', '" .3FFFD"'],
  ['POS(0)', expect.stringContaining('cannot be watched')],
  ['a(99)', expect.stringContaining('Subscript out of range')],
  ['1 / 0', expect.stringContaining('Division by zero')],
  ['nothing', expect.stringContaining('Variable required')],
  ['RND', expect.stringContaining('Illegal function call')],
  ['1 +', expect.stringMatching(/^<.*>$/)],
  ['1: END', expect.stringContaining('Syntax error')],
])('the expression %s', (text, value) => {
  expect(expressionText(run('n% = 3: a(2) = 42: a(3) = .1: s$ = "niño"\nSTOP').bench.debugger, text)).toEqual(
    value,
  );
});

test.each([3, 5, 6])('a breakpoint on line %d goes to a line that stops', (line) => {
  const desk = run('IF 0 THEN\nPRINT 1\nELSE\nPRINT 2\nEND IF\nDATA 1\nPRINT 3', [line]);
  expect(desk.progress.current).toBe(line === 3 ? 4 : 7);
});

test('STOP pauses, and Run goes on', () => {
  const desk = run('PRINT 1\nIF 1 THEN STOP\nx = 5');
  expect([desk.canResume, desk.progress.current]).toEqual([true, 2]);
  desk.bench.debugger.resume();
  pump(desk);
  expect([caption(desk), expressionText(desk.bench.debugger, 'x')]).toEqual(['The program has ended.', '5']);
});

test('a long way back is gone a little at a time, on the same clock', () => {
  const desk = run('t = TIMER\nSLEEP 1300\nx = 1\nSTOP');
  pump(desk, 30_000);
  desk.bench.timeOfDay = () => 0;
  desk.step('back');
  expect(caption(desk)).toContain('Going back');
  pump(desk, 1);
  expect(desk.progress.current).toBe(3);
  expect(Math.round(Number(expressionText(desk.bench.debugger, 't')))).toBe(3600);
});

test('a listing of 50 lines is not compared as one of 25', () => {
  const { bench } = run(LISTING.replace('CONST SCREENROWS = 25', 'CONST SCREENROWS = 50'));
  expect([bench.follower, bench.debugger.program.screen().rows]).toEqual([null, 50]);
});

test('a wrong move on the listing’s own screen names its line', () => {
  const desk = run(LISTING);
  for (const column of [13, 21]) {
    desk.bench.send((_, program) => clickIn(program, { row: 2, column }), true);
    pump(desk);
  }
  expect(caption(desk)).toMatch(/^Line \d+ refused the move/);
  expect(desk.takeNews()).toBe(desk.progress.telling);
});

test('a JPEG is not called tokenised', () => {
  expect(() => readSource(Uint8Array.of(0xff, 0xd8, 0xff, 0xe0))).toThrow('not a text file');
});

test('links are changes to a text that never changes', () => {
  const base = readFileSync('legacy/link-base.txt', 'utf8');
  expect(createHash('sha256').update(base).digest('hex').slice(0, 16)).toBe('b13b48ab5bd6edda');
  for (const text of [LISTING, `+1\n=2\n${LISTING.replace('13 THEN', '12 THEN').slice(0, -40)}`]) {
    expect(withChanges(base, changesTo(base, text))).toBe(text);
  }
  expect(changesTo(base, 'PRINT 1')).toBeNull();
});
