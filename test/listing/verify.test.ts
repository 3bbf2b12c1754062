import { expect, test } from 'vitest';
import { readTwins } from '../../legacy/build/blocks.ts';
import { readListing } from '../../legacy/build/listing-file.ts';
import { fateOf } from '../../legacy/mutate/judge.ts';
import { mutantsOf } from '../../legacy/mutate/mutants.ts';
import { OUTSIDE_THE_TABLE, UNNOTICEABLE } from '../../legacy/mutate/survivors.ts';
import { underQbjc } from '../../legacy/verify/qbjc-machine.ts';
import { readSource } from '../../src/basic/source.ts';
import { blame } from '../../src/listing/verify/blame.ts';
import { dice } from '../../src/listing/verify/cases.ts';
import { randomCase } from '../../src/listing/verify/games.ts';
import { verify } from '../../src/listing/verify/lockstep.ts';
import { ourMachine } from '../../src/listing/verify/our-machine.ts';
import { planOf } from '../../src/listing/verify/plan.ts';
import { agreementReport, differenceReport } from '../../src/listing/verify/report.ts';
import { STEERED_CLICKS, steerOurs } from '../../src/listing/verify/steered.ts';
import { TRIALS } from '../../src/listing/verify/trials.ts';
import { openGame } from '../../src/node/index.ts';
import { writeKlondikeBoard } from '../../src/solit/around/board.ts';

const SOURCE = readListing();
const TWINS = readTwins();
const PLAN = planOf({ deals: 1 });

function edited(before, after) {
  expect(SOURCE).toContain(before);
  return readSource(SOURCE.replace(before, after));
}

async function reportOn(source, batches = PLAN.batches, listing = ourMachine(source)) {
  const { differences } = await verify({ ...listing, statements: [] }, batches, { stopsAtFirst: true });
  expect(differences).not.toEqual([]);
  return differenceReport(
    differences[0],
    await blame(ourMachine(source), source, TWINS, differences[0]),
    source.text,
  );
}

test.each([
  ['Cells differ', '8 * ist% + 5', '8 * ist% + 4', 'layout'],
  ['Cells differ', 'row% = 14: column% = 3', 'row% = 13: column% = 3', 'layout'],
  ['Cells differ', 'COLOR LIGHTBLUE, BLUE', 'COLOR CYAN, BLUE', 'drawcard'],
  ['The arrays differ', 'FOR ic% = 52 TO 2', 'FOR ic% = 52 TO 5', 'deal'],
  ['The arrays differ', '  ptrs(13) = 24', '  ptrs(13) = 24: SWAP stacks(7, 1), stacks(7, 2)', 'deal'],
  ['A rule differs', 'IF source% > 8 THEN', 'IF source% > 12 THEN', 'rules'],
  ['A rule differs', 'IF rank% <> 13 THEN', 'IF rank% <> 13 OR source% > 8 THEN', 'rules'],
  ['A rule differs', 'IF rank% <> 13 THEN', 'IF rank% <> 13 OR count% = 11 THEN', 'rules'],
  ['A rule differs', 'rank% <> (top% - 1) MOD 13', 'rank% MOD 13 <> (top% - 1) MOD 13', 'rules'],
  ['The listing runs on without end', 'GOSUB checkwin', 'DO: LOOP', 'main'],
])('%s, on the edited line: %s becomes %s', async (heading, before, after, twin) => {
  const report = await reportOn(edited(before, after));
  expect(report).toMatch(new RegExp(`^${heading} .*after [012] click`));
  expect(/Line \d+: .*/.exec(report)[0]).toContain(after.trim());
  expect(report).toContain(`/${twin}.ts:`);
});

test.each([
  ['the palette', 'PALETTE 2, 16', 'PALETTE 2, 2', 'The palettes differ'],
  ['the mouse', 'y% \\ 8 + 1', 'y% \\ 8', 'differ'],
  ['a win that lasts into the next deal', ': won% = 0', '', 'after 6 clicks'],
  [
    'a deal that is wrong only high in the range',
    'RND(-number&)',
    'RND(-(number& AND 524287))',
    'RND(-(number&',
  ],
  [
    'a button that does nothing',
    '    FOR button% = 0 TO 2',
    '    FOR button% = 0 TO 0',
    'FOR button% = 0 TO 0',
  ],
  [
    'a win that a long game lacks',
    '= 52 THEN won% = 1',
    '= 52 AND moves& < 1000 THEN won% = 1',
    'moves& < 1000',
  ],
  [
    'a long run onto a tall column',
    '  reason$ = ""',
    '  reason$ = "": IF count% >= 3 AND ptrs(dest%) >= 16 THEN reason$ = "No."',
    'count% >= 3',
  ],
  ['a constant, on its own line', 'FELT = 2,', 'FELT = 6,', 'CONST BLACK'],
  ['a palette, on its own line', 'PALETTE 7, 63', 'PALETTE 7, 7', ': PALETTE 7, 7'],
  ['a rule that is gone', 'IF rank% <> 13 THEN reason$ = "Only a king goes there."', '', 'IF top% = 0 THEN'],
])('it catches %s', async (_, before, after, words) => {
  expect(await reportOn(edited(before, after))).toContain(words);
});

test('steered play finds a rule of source, card and receiver, and the lockstep shows it', async () => {
  const source = edited(
    '  reason$ = ""',
    '  reason$ = "": IF source% = 11 AND rank% = 12 AND dest% = 5 THEN reason$ = "No."',
  );
  const { batches } = await steerOurs(source, STEERED_CLICKS);
  expect(await reportOn(source, batches)).toMatch(/^A rule differs on deal[\s\S]*source% = 11/);
});

test('a random game is cut down to the clicks that matter, under qbjc too', async () => {
  const source = edited('marker$ = " ": GOSUB drawmarker', '');
  const report = await reportOn(source, [[randomCase(617, 25, 100)]], await underQbjc(source.text));
  expect(report).toMatch(
    /1 cell differs\n.*listing "►"[\s\S]*--deal 617 --lines 25 --clicks "\d+,\d+ \d+,\d+"/,
  );
});

test('a statement that never runs is named', async () => {
  const listing = ourMachine(readSource(SOURCE));
  const result = await verify(listing, [[randomCase(1, 25, 5)]]);
  expect(agreementReport(listing, { covered: [] }, result)).toContain('never ran, on lines');
});

test('every position can be opened as a board', () => {
  const positions = new Set(
    Object.values(TRIALS).flatMap((trials) => [...trials()].map(({ position }) => position)),
  );
  for (const board of [...positions].map(writeKlondikeBoard)) expect(openGame({ board }).board()).toBe(board);
});

test('a seeded handful of one-token changes is caught', async () => {
  const roll = dice(1);
  const mutants = mutantsOf(SOURCE);
  const excused = [UNNOTICEABLE, OUTSIDE_THE_TABLE].flatMap(Object.values).flat();
  const noticeable = mutants.filter(({ name }) => !excused.includes(name));
  expect(excused.filter((name) => !mutants.some((mutant) => mutant.name === name))).toEqual([]);
  for (let caught = 0; caught < 8; ) {
    const mutant = noticeable[roll(noticeable.length)];
    const fate = await fateOf(mutant, PLAN);
    expect(fate, mutant.name).not.toBe('survived');
    caught += Number(fate === 'caught');
  }
});
