import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { swapHardware } from '../../src/node/dos/hardware.ts';
import { readScreen, runBasic } from '../../src/node/index.ts';
import { reference } from '../support/tables.ts';

const SOURCE = readListing();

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
