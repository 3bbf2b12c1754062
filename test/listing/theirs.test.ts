// Other authors' listings. Two are written for these tests, in styles unlike ours.
import { describe, expect, test } from 'vitest';
import { readTwins } from '../../legacy/build/blocks.ts';
import { readListing } from '../../legacy/build/listing-file.ts';
import { checkpoint } from '../../src/basic/checkpoint.ts';
import { loadFaults } from '../../src/basic/load-faults.ts';
import { Program } from '../../src/basic/program.ts';
import { readSource } from '../../src/basic/source.ts';
import { compareListing } from '../../src/listing/theirs/compare.ts';
import { comparisonReport } from '../../src/listing/theirs/report.ts';
import { parseSuits } from '../../src/listing/theirs/suits.ts';
import { runBasic } from '../../src/node/index.ts';
import { fixture } from '../support/tables.ts';

const KOSYNKA = String(fixture('listings/KOSYNKA.BAS'));
const NUMBERS = String(fixture('listings/NUMBERS.BAS'));
const ANSWERED = { input: '5{Enter}', suits: parseSuits('DSCH') };

function edited(text, before, after) {
  expect(text).toContain(before);
  return text.replace(before, after);
}

const compared = (text, options) => compareListing(readSource(text), { clicks: 3000, ...options });
const answersOf = ({ answers }) => Object.fromEntries(answers.map(({ name, theirs }) => [name, theirs]));

test('a listing of SUBs, with arrays from 0, a title and counts of its own, agrees and is described', async () => {
  const comparison = await compared(KOSYNKA);
  expect([comparison.findings, comparison.unconfirmed]).toEqual([[], 0]);
  expect(answersOf(comparison)).toMatchObject({
    'Lines of the screen': '50',
    'Size of a card': '5 by 4',
    'Order of suits': '♣ ♦ ♠ ♥ (CDSH)',
    'A wrong receiver': 'becomes the source',
    'To deal a card': 'click 13, then 8',
    'To turn the waste over': 'click 8, then 13',
    'An ace between foundations': 'moves',
  });
});

test('a listing with line numbers and a question agrees, on many deals', async () => {
  const comparison = await compared(NUMBERS, { ...ANSWERED, clicks: 24_000 });
  expect([comparison.findings, comparison.progress.deals.size > 1]).toEqual([[], true]);
  expect(answersOf(comparison)['To turn a card up']).toBe('click the card, then the card');
});

test('suits are read from letters, and a title over a dealt table gets its click', async () => {
  const titled = edited(NUMBERS, '200 REM', '190 GOSUB 2000\n200 REM');
  const comparison = await compared(titled, { input: '5{Enter}' });
  expect([comparison.findings, answersOf(comparison)['Order of suits']]).toEqual([[], '♦ ♠ ♣ ♥ (DSCH)']);
});

test('what the report calls ours is what our listing does', async () => {
  const text = readListing()
    .replaceAll('WaitClick', 'GetClick')
    .replace('SCREENROWS = 25', 'SCREENROWS = 43');
  const { answers, findings } = await compared(text, { input: '617{Enter}' });
  expect([findings, answers.map(({ theirs }) => theirs)]).toEqual([[], answers.map(({ ours }) => ours)]);
});

describe('a changed rule is found, on its line', () => {
  test.each([
    [4, NUMBERS, '350 GOTO 420', '350 IF N > 5 THEN 580 ELSE 420', 40_000],
    [6, NUMBERS, 'K MOD 13 = 0 THEN', '(K MOD 13 = 0 OR K = 12) THEN', 9000],
    [
      3,
      KOSYNKA,
      'Mozhno% = (k% MOD 13 + 1 = v% MOD 13)',
      'Mozhno% = (k% MOD 13 + 1 = v% MOD 13 AND a% < 8)',
      9000,
    ],
    ['mouse', KOSYNKA, 'FOR k% = 0 TO 1', 'FOR k% = 0 TO 0', 500],
  ])('rule %s', async (rule, text, before, after, clicks) => {
    const changed = edited(text, before, after);
    const [finding] = (await compared(changed, { ...(text === NUMBERS && ANSWERED), clicks })).findings;
    expect(finding.rule).toBe(rule);
    if (rule !== 'mouse') expect(changed.split('\n')[finding.line - 1]).toContain(after);
  });
});

test("a difference's command shows it, and the report has its three parts", async () => {
  const text = edited(NUMBERS, '380 IF F > 8 OR N > 1', '380 IF F > 7 OR N > 1');
  const comparison = await compared(text, ANSWERED);
  const report = comparisonReport(comparison, readTwins(), 'solit run A.BAS');
  expect(report).toMatch(
    /^1\. .* differ[\s\S]*from stack 8[\s\S]*F > 7[\s\S]*rules\.ts:\d+[\s\S]*\n2\. [\s\S]*\n3\. /,
  );
  const [, input] = /--input "(.*)"/.exec(report);
  const homes = (source) =>
    [9, 10, 11, 12].reduce((sum, stack) => sum + runBasic(source, { input }).variable(`ptrs%(${stack})`), 0);
  expect(homes(NUMBERS)).toBe(homes(text) + 1);
});

test.each([
  ['graphics', edited(KOSYNKA, 'WIDTH 80, 50', 'SCREEN 12'), {}, /Line 15: .*not supported.*text mode/],
  ['no mouse', edited(KOSYNKA, '    Zhdat y%, x%', '    INPUT y%, x%'), {}, /waits for keys.*--input/],
  ['no array', KOSYNKA.replaceAll('ptrs', 'counts'), {}, /no ptrs\(\)/],
  ['no whole pack', edited(KOSYNKA, '-(i% + 1)', '-i%'), {}, /no whole pack.*52/],
  ['a question', NUMBERS, {}, /line 4 .*--input/],
  ['no suits', NUMBERS.replace('"DSCH"', '"!@*%"'), { input: '5{Enter}' }, /--suits/],
  ['other coordinates', edited(NUMBERS, 'U = Y% \\ 8 + 1', 'U = Y% + 99'), ANSWERED, /coordinates/],
])('with %s it cannot be compared, and the next step is given', async (_, text, options, words) => {
  await expect(compared(text, options)).rejects.toThrow(words);
});

test('slips of typing are given together, without what only follows from them', () => {
  const slips = [
    ['  ptrs(12) = 52:', '  ptrs(12 = 52:'],
    ['GOSUB Hod', 'GOSUB Hob'],
    ['  IF ptrs(b%) = 0 THEN\n', '  IF ptrs(b%) = 0 THNE\n'],
  ];
  const text = slips.reduce((typed, [before, after]) => edited(typed, before, after), KOSYNKA);
  const lines = loadFaults(readSource(text)).map(({ line }) => text.split('\n')[line - 1]);
  expect(lines).toEqual(slips.map(([, after]) => expect.stringContaining(after.trim())));
});

test('a program goes on alike each time that it is taken back to a checkpoint', () => {
  const program = new Program(
    readSource(
      'DIM a$(2)\nDO: Work n%: LOOP\nSUB Work (n%)\nSHARED a$()\nDIM b(9)\nn% = (n% + INT(RND * 9)) MOD 99: a$(1) = STR$(n%): PRINT a$(1);\nEND SUB',
    ),
  );
  program.runTick();
  const restore = checkpoint(program);
  const screens = [0, 1].map(() => {
    restore();
    for (let tick = 0; tick < 3; tick++) program.runTick();
    return program.screen().bytes.slice();
  });
  restore();
  expect([screens[0], program.screen().bytes.join() === screens[0].join()]).toEqual([screens[1], false]);
});
