// No tick may do much work, or a program could freeze its page. Work is counted here, and not timed.
import { expect, test, vi } from 'vitest';
import { FUNCTIONS, STATEMENTS } from '../../src/basic/library/index.ts';
import { Program } from '../../src/basic/program.ts';
import { readSource } from '../../src/basic/source.ts';
import { parse } from '../../src/basic/syntax/parser.ts';
import { runBasic } from '../../src/node/index.ts';

const TICKS = 10;
const MOST_BYTES_A_TICK = 2_000_000;
const LONG = 32_000;

/** Line 4 is replaced by the call of a built-in, which takes its arguments. */
const FRAME = `DIM many%(${LONG}): big$ = STRING$(${LONG}, "1"): ON ERROR GOTO trap
OPEN "F" FOR BINARY AS 1: PUT 1, 1, big$
again: SEEK 1, 1: copy$ = big$
PRINT ARGUMENTS
GOTO again
trap: RESUME NEXT`;

function largeArgument(kind, number) {
  if (kind === 'array') return 'many%';
  return /^(int|long|word|real|sharp|number)$/.test(kind) ? String(number) : 'copy$';
}

/** The program that calls a built-in over and over. Its statement is made as the parser would make it. */
function loopOver(name, { parameters, result }, number) {
  const source = readSource(
    FRAME.replace('ARGUMENTS', parameters.map(({ kind }) => largeArgument(kind, number)).join(';')),
  );
  const statements = parse(source).map((statement) => {
    if (statement.line !== 4) return statement;
    const args = statement.action.steps
      .filter((step) => step.name === 'PRINT item')
      .map((step) => step.args[0]);
    const named = (text, list) => ({ kind: 'name', name: text, written: text, args: list, fields: '' });
    const target = named(result === 'string' || result === 'awaited' ? 'R$' : 'R#', null);
    const call = { kind: 'let', target, value: named(name.split(' ')[0], args.length > 0 ? args : null) };
    return { ...statement, action: result ? call : { kind: 'builtin', steps: [{ name, args }] } };
  });
  return new Program(source, statements);
}

/** The bytes that go into a built-in and come out of it. Those of a part that it only picks from are left out. */
function bytesOf({ parameters }, spy) {
  const sizeOf = (value) => {
    if (value?.type === 'string' && value.address) return LONG;
    return (value?.value ?? value)?.length ?? 0;
  };
  const taken = spy.mock.calls.flatMap(([, ...values]) =>
    values.filter((_, at) => parameters[at]?.kind !== 'textPart'),
  );
  const given = spy.mock.results.filter(({ type }) => type === 'return').map(({ value }) => value);
  return [...taken, ...given].reduce((sum, value) => sum + sizeOf(value), 0);
}

function workOf(name, builtin, number) {
  const spy = vi.spyOn(builtin, 'run');
  const program = loopOver(name, builtin, number);
  for (let tick = 0; tick < TICKS; tick++) program.runTick();
  const work = { calls: spy.mock.calls.length, bytes: bytesOf(builtin, spy) };
  spy.mockRestore();
  return work;
}

test.each([...FUNCTIONS, ...STATEMENTS])('%s pays for the size of its work', (name, builtin) => {
  const works = [1, LONG].map((number) => workOf(name, builtin, number));
  expect(Math.max(...works.map(({ calls }) => calls))).toBeGreaterThan(0);
  expect(Math.max(...works.map(({ bytes }) => bytes)) / TICKS).toBeLessThan(MOST_BYTES_A_TICK);
});

const FILE = `OPEN "F" FOR OUTPUT AS 1: PRINT #1, SPACE$(${LONG}): CLOSE: OPEN "F" FOR INPUT AS 1`;

// The third column is how many bytes, or elements, one round has to go through.
test.each([
  [
    `a$ = STRING$(${LONG}, "a"): b$ = LEFT$(a$, 8000) + "b" + LEFT$(a$, 8000)`,
    'x = INSTR(a$, b$)',
    16_000 ** 2 / 16,
  ],
  [`a$ = STRING$(${LONG}, ">")`, 'PLAY a$', 16 * LONG],
  ['', 'REDIM a$(1000, 1000)', 1_000_000],
  ['DIM a#(7999)', 'ERASE a#', 64_000],
  [FILE, 'SEEK 1, 1: LINE INPUT #1, a$', LONG],
  [FILE, 'SEEK 1, 1: INPUT #1, a$', LONG],
  [FILE, `SEEK 1, 1: a$ = INPUT$(${LONG}, 1)`, LONG],
  ['', 'CLS', 4000],
  ['', 'PCOPY 0, 1', 4000],
  ['DEF SEG = &HB800', `BSAVE "F", 0, ${LONG}`, LONG],
  [`DIM a AS STRING * ${LONG}: b$ = "x"`, 'a = b$', LONG],
  [`a$ = SPACE$(${LONG}): b$ = SPACE$(${LONG})`, 'x = a$ < b$', LONG],
])('%s: a loop of %s is slowed by what it goes through', (before, body, size) => {
  const running = runBasic(`${before}\nDO: rounds& = rounds& + 1: ${body}: LOOP`, { start: false }).wait(200);
  expect(running.state).toBe('running');
  expect((running.variable('rounds&') * size) / 200).toBeLessThan(MOST_BYTES_A_TICK);
});

test('a short string that is cut from a long one does not keep the long one', () => {
  const before = process.memoryUsage().heapUsed;
  const running = runBasic(
    `DIM a$(30000): FOR i = 0 TO 30000: a$(i) = LEFT$(STR$(i) + SPACE$(${LONG}), 20): NEXT`,
    { seconds: 1000 },
  );
  expect(running.state).toBe('ended');
  expect(process.memoryUsage().heapUsed - before).toBeLessThan((30_000 * LONG) / 4);
});
