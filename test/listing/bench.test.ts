import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { strikeKey } from '../../src/basic/machine/keys.ts';
import { readSource } from '../../src/basic/source.ts';
import { readVariable } from '../../src/basic/variables.ts';
import { Bench } from '../../src/listing/debug/bench.ts';
import { compareSides } from '../../src/listing/sides.ts';
import { stacksIn } from '../../src/listing/solit-program.ts';
import { openGame } from '../../src/node/index.ts';
import { characterKey } from '../../src/pc/keyboard.ts';
import { shotOfMembers } from '../../src/screens/shot.ts';
import { winningMoves } from '../support/tables.ts';

const SOURCE = readSource(readListing());
const DEALT = { deal: 617, lines: 25, moves: [], source: null, click: null };
const JACK = { stack: 6, index: 6 };
const JACK_ON_QUEEN = {
  ...DEALT,
  moves: [{ from: 6, to: 4, count: 1 }],
  click: { position: 0, source: JACK, place: { stack: 4, index: 4 } },
};

function open(source, goal = null, breakpoints = []) {
  const bench = new Bench();
  const settle = () => bench.pump(50, () => true);
  for (const line of breakpoints) bench.breakpoints.add(line);
  bench.load(source, goal);
  settle();
  return {
    bench,
    settle,
    step(kind) {
      bench.step(kind, lineOf('FOR ist% = 1 TO 13'));
      settle();
      return source.text.split('\n')[bench.debugger.program.site.line - 1].trim();
    },
  };
}

const lineOf = (text) => SOURCE.text.split('\n').findIndex((line) => line.includes(text)) + 1;

test.each([25, 43])('on %i lines the listing follows a game forwards and backwards', (lines) => {
  const line = winningMoves({ deal: 617 });
  const { bench, settle } = open(SOURCE, { ...DEALT, lines });
  for (const count of [1, 30, 31, 12, line.length, 0]) {
    const moves = line.slice(0, count);
    bench.follow({ ...DEALT, lines, moves });
    settle();
    const port = openGame({
      deal: 617,
      lines,
      moves: moves.map(({ from, to }) => `${from}-${to}`).join(' '),
    });
    const { program } = bench.debugger;
    const agreement = compareSides(
      { screen: program.screen(), cards: stacksIn(program) },
      { screen: shotOfMembers(port).screen, cards: port.json().stacks },
    );
    expect([agreement, bench.follower.subject]).toMatchObject([
      { cells: [], stacks: [], compared: 80 * (lines - 2) },
      count === 0 ? 'deal' : 'move',
    ]);
  }
});

test("the deal is stepped from the book's loop", () => {
  const { step } = open(SOURCE, DEALT);
  expect([step('next'), step('next'), step('back'), step('back')]).toEqual([
    'FOR ist% = 1 TO 13',
    'SELECT CASE ist%',
    'FOR ist% = 1 TO 13',
    'CLS',
  ]);
});

test('a move is followed from one change of the arrays to the next, and ends where it ended before', () => {
  const { bench, step } = open(SOURCE, JACK_ON_QUEEN);
  const end = bench.debugger.program.screen().bytes.slice();
  const changes = [1, 2, 3].map(
    () => step('change') && [bench.debugger.changedLine, stacksIn(bench.debugger.program)[3].at(-1)],
  );
  const first = lineOf('stacks(dest%, ptrs(dest%)) = stacks(source%, jst%)');
  expect(changes).toEqual([
    [first - 1, 0],
    [first, 37],
    [first + 2, 37],
  ]);
  step('change');
  expect([bench.isAtEnd, bench.debugger.program.screen().bytes, bench.debugger.trace.count]).toEqual([
    true,
    end,
    bench.outcome.count,
  ]);
});

test("with a comfort's move after it, the player's move is the one followed", () => {
  const { bench, step } = open(SOURCE, {
    ...JACK_ON_QUEEN,
    moves: [...JACK_ON_QUEEN.moves, { from: 6, to: 6, count: 1 }],
  });
  const lines = [1, 2, 3, 4].map(() => step('change') && bench.debugger.changedLine);
  expect([lines[0], lines[3]]).toEqual([
    lineOf('= stacks(source%, jst%)') - 1,
    lineOf('= -stacks(ist%, ptrs(ist%))'),
  ]);
});

test('a breakpoint stops a click, and Over passes a GOSUB', () => {
  const { bench, step } = open(SOURCE, JACK_ON_QUEEN, [lineOf('GOSUB checkmove')]);
  expect([bench.debugger.isPaused, readVariable(bench.debugger.program, 'dest%')]).toEqual([true, 4]);
  expect(step('over')).toBe('IF reason$ = "" THEN');
});

test('a refused move names its line, also when it is refused a second time', () => {
  const goal = {
    ...DEALT,
    source: JACK,
    click: { position: 0, source: JACK, place: { stack: 1, index: 1 } },
  };
  const { bench, settle } = open(SOURCE, goal);
  bench.follow(goal);
  settle();
  expect(bench.debugger.trace.refusal).toEqual({
    line: lineOf('Not one rank lower'),
    reason: 'Not one rank lower.',
  });
});

test('a click on a fanned back does not make the listing turn a card', () => {
  const click = { place: { stack: 4, index: 1 }, position: 1, source: null };
  const { bench } = open(SOURCE, { ...DEALT, deal: 1, moves: [{ from: 4, to: 9, count: 1 }], click });
  expect(stacksIn(bench.debugger.program)).toEqual(openGame({ moves: '4-9' }).json().stacks);
});

test('another program runs alone, stops in an endless loop, and steps back over its input', () => {
  const { bench, settle, step } = open(readSource('k$ = INPUT$(1)\nDO\nn = n + 1\nLOOP'), DEALT);
  bench.send((machine) => strikeKey(machine, characterKey(65)), true);
  settle();
  bench.stop();
  const read = (name) => readVariable(bench.debugger.program, name);
  const count = read('n');
  expect([bench.isBusy, bench.follower, count > 1000]).toEqual([false, null, true]);
  step('back');
  step('back');
  expect([read('k$'), read('n')]).toEqual(['A', count - 1]);
});
