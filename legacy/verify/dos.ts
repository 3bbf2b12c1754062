import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, quoted } from '../../src/input/error.ts';
import { differenceOf } from '../../src/listing/sides.ts';
import { type Case, clicksText, standardCases } from '../../src/listing/verify/cases.ts';
import { failureReport } from '../../src/listing/verify/lockstep.ts';
import { startPort } from '../../src/listing/verify/port.ts';
import { wholeNumber } from '../../src/node/cli/arguments.ts';
import { LAST_DEAL } from '../../src/table/game.ts';
import { readListing } from '../build/listing-file.ts';
import { type DosSide, runInQBasic } from './dosbox.ts';
import { runScript } from './script.ts';

interface Moment {
  readonly test: Case;
  readonly side: DosSide;
}

/** Compares a case, and notes the first moment of each kind that is worth keeping. */
function compareCase(test: Case, sides: readonly DosSide[], moments: Map<string, Moment>): string | null {
  const port = startPort(test);
  for (let made = 0; made <= test.clicks.length; made++) {
    if (made > 0) port.click(test.clicks[made - 1]);
    const sofar = { ...test, clicks: test.clicks.slice(0, made) };
    const side = sides.at(made);
    if (!side) {
      return failureReport({ test: sofar, difference: 'QBasic stopped before it asked for the next click.' });
    }
    const difference = differenceOf(side, port.side());
    if (difference) return failureReport({ test: sofar, difference });
    const isMarked =
      made > test.clicks.length / 2 && side.screen.bytes.some((byte, at) => at % 2 === 0 && byte === 16);
    const kinds = { dealt: made === 0, won: port.isWon(), marked: isMarked };
    const [kind] = Object.entries(kinds).find(([, applies]) => applies) ?? [];
    if (kind && !moments.has(`${kind}-${test.lines}`)) {
      moments.set(`${kind}-${test.lines}`, { test: sofar, side });
    }
  }
  return null;
}

function keep(folder: string, moments: Map<string, Moment>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, { test, side }] of moments) {
    const notes = {
      deal: test.deal,
      lines: test.lines,
      clicks: clicksText(test.clicks),
      stacks: side.cards.join('/'),
    };
    writeFileSync(join(folder, `${name}.bsv`), side.dump);
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(notes, null, 2)}\n`);
  }
}

await runScript('verify:dos', {
  help: `Usage: npm run verify:dos -- QBASIC.EXE [--deals N] [--keep FOLDER]

Runs the listing in your own Microsoft QBasic under DOSBox, and compares it with the port
after every click. --keep saves a few dumps of video memory, with their clicks.`,
  options: ['deals', 'keep'],
  files: ['QBASIC.EXE'],
  async run({ options, files: [qbasic] }) {
    if (!existsSync(qbasic)) throw new InputError(`There is no file ${quoted(qbasic, 200)}.`);
    const moments = new Map<string, Moment>();
    let games = 0;
    let clicks = 0;
    for (const test of standardCases(wholeNumber('deals', options.deals ?? '16', 1, LAST_DEAL))) {
      const failure = compareCase(test, runInQBasic(qbasic, readListing(), test), moments);
      if (failure) {
        console.log(failure);
        process.exitCode = 1;
        return;
      }
      games += 1;
      clicks += test.clicks.length;
    }
    if (options.keep) keep(options.keep, moments);
    console.log(`Microsoft QBasic and the port agree: ${games} games, ${clicks} clicks, on 25 and 43 lines.`);
  },
});
