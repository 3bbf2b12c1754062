import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compileListing, readListing } from '../legacy/build/compile.ts';
import { pairRoutines } from '../legacy/build/twins.ts';
import { randomCase, standardCases } from '../legacy/verify/cases.ts';
import { verify } from '../legacy/verify/lockstep.ts';
import { follower } from '../src/listing/follower.ts';
import { routinesOf } from '../src/listing/routines.ts';
import { compareSides } from '../src/listing/verdict.ts';
import { openGame } from '../src/node/index.ts';
import { cp437Code } from '../src/pc/cp437.ts';
import { DEFAULT_SETUP } from '../src/session/games.ts';
import { openSession, play, writeMoves } from '../src/session/session.ts';
import { winningMoves } from './support/tables.ts';

const SOURCE = readListing();

test('the listing is plain ASCII with CRLF, says what it is, and has its seams', () => {
  expect(SOURCE.replaceAll('\r\n', '')).toMatch(/^[ -~]+$/);
  expect(SOURCE.slice(0, 200)).toContain('RECONSTRUCTION');
  for (const seam of ['CONST SCREENROWS = 25', 'FUNCTION AskDeal&', 'SUB WaitClick (row%, column%)']) {
    expect(SOURCE.split('\r\n')).toContain(seam);
  }
  const game = routinesOf(SOURCE).filter(({ isHardware }) => !isHardware);
  expect(game.flatMap(({ lines }) => lines).join('\n')).not.toMatch(
    /^[^']*\b(PALETTE|SOUND|ABSOLUTE|PCOPY|TIMER|INKEY)\b/m,
  );
});

test('every routine has a twin, and within a file they keep the order of the listing', () => {
  const twins = pairRoutines(SOURCE);
  const game = twins.filter(({ typescript }) => /src\/(solit|table)\//.test(typescript.file));
  expect(game.length).toBeGreaterThan(15);
  for (const { typescript } of game) {
    const lines = game
      .filter((twin) => twin.typescript.file === typescript.file)
      .map((twin) => twin.typescript.first);
    expect(lines).toEqual(lines.toSorted((one, other) => one - other));
  }
  const { file, first, lines } = twins.find(({ name }) => name === 'drawcard').typescript;
  const shown = lines.map((tokens) => tokens.map(([, text]) => text).join(''));
  expect(
    readFileSync(file, 'utf8')
      .split('\n')
      .slice(first - 1, first - 1 + shown.length),
  ).toEqual(shown);
  expect(() => pairRoutines(SOURCE.replace('fitrow:', 'orphan:\r\nRETURN\r\nfitrow:'))).toThrow('orphan');
});

test('npm run verify finds that the listing and the port agree', () => {
  const { status, stdout } = spawnSync('npm run -s verify', { shell: true, encoding: 'utf8' });
  expect(stdout).toMatch(/agree: \d+ games \(4 won\).*\nAll \d+ statements/);
  expect(status).toBe(0);
});

describe('the check can fail', () => {
  async function verifyWith(before, after, cases, shrinkingClicks) {
    expect(SOURCE).toContain(before);
    return verify(await compileListing(SOURCE.replace(before, after)), cases, shrinkingClicks);
  }

  test.each([
    ['a coordinate', '8 * ist% + 5', '8 * ist% + 4'],
    ['a coordinate that only 43 lines show', 'row% = 14: column% = 3', 'row% = 13: column% = 3'],
    ['a colour', 'COLOR LIGHTBLUE, BLUE', 'COLOR CYAN, BLUE'],
    ['the shuffle', 'FOR ic% = 52 TO 2', 'FOR ic% = 52 TO 5'],
    ['the width of a card for a click', 'across% < 7', 'across% < 8'],
    ['rule 1', 'IF source% > 8 THEN', 'IF source% > 12 THEN'],
    ['rule 2', 'IF rank% <> 1 THEN', 'IF rank% > 2 THEN'],
    ['rule 3', '(card% - 1) \\ 26 = (top% - 1) \\ 26', '(card% - 1) \\ 13 = (top% - 1) \\ 13'],
    ['rule 6', 'IF rank% <> 13 THEN', 'IF rank% < 12 THEN'],
    ['rule 8', 'count% = ptrs(8)', 'count% = 1'],
  ])('%s', async (_, before, after) => {
    const { passed, report } = await verifyWith(before, after, standardCases(16), 0);
    expect([passed, report]).toEqual([false, expect.stringContaining('differ on deal')]);
  });

  test('the report has the deal, the shortest clicks and the cells', async () => {
    const { report } = await verifyWith('marker$ = " ": GOSUB drawmarker', '', [randomCase(617, 25, 100)]);
    expect(report).toMatch(
      /--deal 617 --lines 25 --clicks "\d+,\d+ \d+,\d+"\n1 cell differs\n {2}row \d+, column \d+: listing "►"/,
    );
  });

  test('a statement that never runs', async () => {
    const { passed, report } = await verify(await compileListing(SOURCE), [randomCase(1, 25, 5)]);
    expect([passed, report]).toEqual([false, expect.stringContaining('never ran, on lines')]);
  });
});

test.each([25, 43])(
  'on %i lines the listing follows a game forwards, backwards and after giving up',
  async (lines) => {
    const follow = follower(await compileListing(SOURCE));
    const setup = { ...DEFAULT_SETUP, deal: 617, lines };
    const line = winningMoves({ deal: 617 });
    const goal = (count) => ({ setup, moves: line.slice(0, count), source: null, click: null });
    expect(await follow(goal(40), async () => false)).toBeNull();
    for (const count of [1, 30, 31, 12, line.length, 0]) {
      const steps = await follow(goal(count), async () => true);
      const session = openSession(setup);
      for (const move of line.slice(0, count)) play(session, move);
      const port = openGame({ deal: 617, lines, moves: writeMoves(session) });
      const side = { screen: { rows: lines, bytes: port.bytes() }, cards: port.json().stacks };
      // Stepping starts from the position before, fully drawn.
      expect(steps[0].screen.bytes).toContain(cp437Code('┌'.charCodeAt(0)));
      expect(compareSides(steps.at(-1), side)).toMatchObject({ cells: [], stacks: [] });
    }
  },
);

test('a click on a fanned back does not make the listing turn a card', async () => {
  const follow = follower(await compileListing(SOURCE));
  const click = { cell: null, place: { stack: 4, index: 1 }, position: 1, source: null };
  const steps = await follow(
    { setup: DEFAULT_SETUP, moves: [{ from: 4, to: 9, count: 1 }], source: null, click },
    async () => true,
  );
  expect(steps.at(-1).cards).toEqual(openGame({ moves: '4-9' }).json().stacks);
});
