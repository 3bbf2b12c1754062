import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSource } from '../../src/basic/source.ts';
import { type Case, clicksText } from '../../src/listing/verify/cases.ts';
import { wonCases } from '../../src/listing/verify/games.ts';
import { startPort } from '../../src/listing/verify/port.ts';
import { holdToPort } from '../../src/node/cli/holding.ts';
import { readQBasic } from '../../src/node/cli/program.ts';
import { realSides } from '../../src/node/dos/real-listing.ts';
import { readListing } from '../build/listing-file.ts';
import { runScript, twinsOrNone } from './script.ts';

const MARKER = 16;

/** The first moment of each kind that is worth keeping, by its name, with the clicks up to it. */
function momentsIn(cases: Iterable<Case>): Map<string, Case> {
  const moments = new Map<string, Case>();
  for (const test of cases) {
    const port = startPort(test);
    for (let made = 0; made <= test.clicks.length; made++) {
      if (made > 0) port.click(test.clicks[made - 1]);
      const hasMarker = port.side().screen.bytes.some((byte, at) => at % 2 === 0 && byte === MARKER);
      const kinds = {
        dealt: made === 0,
        won: made === test.clicks.length - 1,
        marked: hasMarker && made > test.clicks.length / 2,
      };
      const [kind] = Object.entries(kinds).find(([, applies]) => applies) ?? [];
      const name = `${kind}-${test.lines}`;
      if (kind && !moments.has(name)) moments.set(name, { ...test, clicks: test.clicks.slice(0, made) });
    }
  }
  return moments;
}

async function keep(folder: string, qbasic: Uint8Array): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [name, test] of momentsIn(wonCases(2))) {
    const { sides } = await realSides(qbasic, readSource(readListing()), [test]);
    const { dump, cards } = sides[test.clicks.length];
    const notes = {
      deal: test.deal,
      lines: test.lines,
      clicks: clicksText(test.clicks),
      stacks: cards.join('/'),
    };
    writeFileSync(join(folder, `${name}.bsv`), dump);
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(notes, null, 2)}\n`);
  }
}

await runScript('verify:dos', {
  help: `Usage: npm run verify:dos -- QBASIC.EXE [--deals N] [--every N] [--keep FOLDER]

Does solit verify legacy/SOLIT.BAS --qbasic QBASIC.EXE on the sources as they are.
--keep then saves a few dumps of video memory, with their clicks.`,
  options: ['deals', 'every', 'keep'],
  files: ['QBASIC.EXE'],
  async run({ options, files: [qbasic] }) {
    await holdToPort('legacy/SOLIT.BAS', { ...options, qbasic }, twinsOrNone());
    if (options.keep && !process.exitCode) await keep(options.keep, readQBasic(qbasic));
  },
});
