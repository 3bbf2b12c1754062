// The machine against what Microsoft QBasic did. `npm run qbasic` records it.
import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { FUNCTIONS, STATEMENTS } from '../../src/basic/library/index.ts';
import { runBasic } from '../../src/node/index.ts';
import { reference } from '../support/tables.ts';
import { generatedProgram, generatedStatements } from './real/generator.ts';
import { caseRows, loadingCases, tryBasic, verdictOf, withoutLastRow } from './real/outcomes.ts';

const INPUTS = JSON.parse(reference('basic/inputs.json'));
const NAMES = readdirSync('test/reference/basic').flatMap((file) => /^(.*)\.BIN$/.exec(file)?.[1] ?? []);
const NOT_SUPPORTED = ['POINT', 'PMAP', 'LPOS', 'PEN', 'IOCTL$', 'SETMEM', 'RUN file'];

const runReference = (name) => runBasic(reference(`basic/${name}.BAS`), { input: INPUTS[name] });

test.each(NAMES)('%s.BAS leaves the real screen', (name) => {
  const running = runReference(name);
  expect(running.error).toBeNull();
  expect(withoutLastRow(running.bytes(), running.columns)).toEqual(
    withoutLastRow(reference(`basic/${name}.BIN`), running.columns),
  );
});

test('those programs call every built-in', () => {
  const spies = [...FUNCTIONS, ...STATEMENTS].map(([name, builtin]) => [name, vi.spyOn(builtin, 'run')]);
  for (const name of NAMES) runReference(name);
  const unused = spies.filter(([, spy]) => spy.mock.calls.length === 0).map(([name]) => name);
  vi.restoreAllMocks();
  // Real QBasic shows its editor at STOP, so no screen can be recorded.
  expect(unused.filter((name) => name !== 'STOP')).toEqual(NOT_SUPPORTED);
});

test('without a debugger, STOP ends the program', () => {
  expect(runBasic('PRINT 1: STOP: PRINT 2').text().trim()).toBe('1');
});

test('generated statements do what they really do, in the same order', () => {
  const screens = String(reference('basic/generated.txt')).split('\n\n');
  expect(screens.length).toBeGreaterThan(1);
  for (const [at, screen] of screens.entries()) {
    const labelled = (text) => caseRows(text).map((row, index) => [generatedStatements(at + 1)[index], row]);
    expect(labelled(runBasic(generatedProgram(at + 1)).text())).toEqual(labelled(screen));
  }
});

test('what QBasic refuses, stops on or runs, we do too', () => {
  const cases = loadingCases(reference('basic/loading.txt'));
  const wrong = cases.flatMap(({ verdict, written, source }) => {
    const { state, error } = tryBasic(source, { seconds: 2 });
    return verdictOf(state) === verdict ? [] : `QBasic ${verdict}: ${written} => ${error}`;
  });
  expect(new Set(cases.map(({ verdict }) => verdict))).toEqual(new Set(['refused', 'stops', 'runs']));
  expect(wrong).toEqual([]);
});
