import { describe, expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { underQbjc } from '../../legacy/verify/qbjc-machine.ts';
import { readSource } from '../../src/basic/source.ts';
import { randomCase, standardCases } from '../../src/listing/verify/cases.ts';
import { reportOn, verify } from '../../src/listing/verify/lockstep.ts';
import { ourMachine } from '../../src/listing/verify/our-machine.ts';
import { swapHardware } from '../../src/node/dos/hardware.ts';
import { readScreen, runBasic } from '../../src/node/index.ts';
import { reference } from '../support/tables.ts';

const SOURCE = readListing();

function edited(before, after) {
  expect(SOURCE).toContain(before);
  return SOURCE.replace(before, after);
}

test('the listing is plain ASCII with CRLF, says what it is, and has its seams', () => {
  expect(SOURCE.replaceAll('\r\n', '')).toMatch(/^[ -~]+$/);
  expect(SOURCE.slice(0, 200)).toContain('RECONSTRUCTION');
  for (const seam of ['CONST SCREENROWS = 25', 'FUNCTION AskDeal&', 'SUB WaitClick (row%, column%)']) {
    expect(SOURCE.split('\r\n')).toContain(seam);
  }
  expect(swapHardware(SOURCE, () => '')).not.toMatch(
    /^[^'\n]*\b(PALETTE|SOUND|ABSOLUTE|PCOPY|TIMER|INKEY)\b/m,
  );
});

test.each(['dealt', 'marked', 'won'].flatMap((name) => [`${name}-25`, `${name}-43`]))(
  'our machine shows what Microsoft QBasic showed, in every row: %s',
  (name) => {
    const { deal, lines, clicks } = JSON.parse(reference(`qbasic/${name}.json`));
    const input = `${deal}{Enter}${clicks.replace(/(\S+) ?/g, '{Click $1}')}`;
    const running = runBasic(SOURCE.replace('SCREENROWS = 25\r', `SCREENROWS = ${lines}\r`), { input });
    expect([running.state, running.bytes()]).toEqual([
      'waiting',
      readScreen(reference(`qbasic/${name}.bsv`)).bytes(),
    ]);
  },
);

describe('the check can fail', () => {
  const ours = (text) => ourMachine(readSource(text));

  test.each([
    ['a coordinate', '8 * ist% + 5', '8 * ist% + 4'],
    ['a coordinate that only 43 lines show', 'row% = 14: column% = 3', 'row% = 13: column% = 3'],
    ['a colour', 'COLOR LIGHTBLUE, BLUE', 'COLOR CYAN, BLUE'],
    ['the palette', 'PALETTE 2, 16', 'PALETTE 2, 2'],
    ['the shuffle', 'FOR ic% = 52 TO 2', 'FOR ic% = 52 TO 5'],
    ['the width of a card for a click', 'across% < 7', 'across% < 8'],
    ['the mouse', 'x% \\ 8 + 1', 'x% \\ 8'],
    ['rule 1', 'IF source% > 8 THEN', 'IF source% > 12 THEN'],
    ['rule 2', 'IF rank% <> 1 THEN', 'IF rank% > 2 THEN'],
    ['rule 3', '(card% - 1) \\ 26 = (top% - 1) \\ 26', '(card% - 1) \\ 13 = (top% - 1) \\ 13'],
    ['rule 8', 'count% = ptrs(8)', 'count% = 1'],
    ['an endless loop', 'GOSUB checkwin', 'DO: LOOP'],
  ])('%s', async (_, before, after) => {
    expect(reportOn(await verify(ours(edited(before, after)), standardCases(16), 0))).toContain(
      'differ on deal',
    );
  });

  test.each([ours, underQbjc])('a card that no screen shows (%#)', async (machine) => {
    const listing = await machine(
      edited('  ptrs(13) = 24', '  ptrs(13) = 24: SWAP stacks(7, 1), stacks(7, 2)'),
    );
    expect(reportOn(await verify(listing, [randomCase(1, 25, 0)]))).toMatch(
      /after 0 clicks:\n.*\nstack 7: [^\n]*$/,
    );
  });

  test('the report has the deal, the shortest clicks and the cells', async () => {
    const result = await verify(await underQbjc(edited('marker$ = " ": GOSUB drawmarker', '')), [
      randomCase(617, 25, 100),
    ]);
    expect(reportOn(result)).toMatch(
      /--deal 617 --lines 25 --clicks "\d+,\d+ \d+,\d+"\n1 cell differs\n {2}row \d+, column \d+: listing "►"/,
    );
  });

  test('a statement that never runs', async () => {
    expect(reportOn(await verify(ours(SOURCE), [randomCase(1, 25, 5)]))).toContain('never ran, on lines');
  });
});
