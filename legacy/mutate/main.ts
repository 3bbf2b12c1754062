import { USUAL_CLICKS } from '../../src/listing/theirs/compare.ts';
import { parseSuits } from '../../src/listing/theirs/suits.ts';
import { planOf } from '../../src/listing/verify/plan.ts';
import { wholeNumber } from '../../src/node/cli/arguments.ts';
import { readProgram } from '../../src/node/cli/program.ts';
import { showProgress } from '../../src/node/cli/progress.ts';
import { readListing } from '../build/listing-file.ts';
import { runScript } from '../verify/script.ts';
import { fateOf, fateOfTheirs } from './judge.ts';
import { mutantsOf } from './mutants.ts';
import { OUTSIDE_THE_TABLE, UNNOTICEABLE } from './survivors.ts';

await runScript('mutate', {
  help: `Usage: npm run mutate -- [--lines A-B] [--listing THEIRS.BAS [--every N] [--input TEXT] [--suits SHCD]]

Changes one operator, constant or statement of the game's BASIC at a time, and counts how
many changes verify catches. It prints any that passes and that legacy/mutate/survivors.ts
does not explain, and then exits with 1. All lines take about half an hour.

With --listing it changes another author's listing instead, and prints every change that passes.`,
  options: ['lines', 'listing', 'every', 'input', 'suits'],
  async run({ options }) {
    const ends = (options.lines ?? '1-9999').split('-');
    const [first, last = first] = ends.map((end) => wholeNumber('lines', end, 1, 9999));
    const theirs = options.listing === undefined ? null : readProgram(options.listing, options);
    const comparing = {
      input: options.input,
      suits: options.suits === undefined ? undefined : parseSuits(options.suits),
      clicks: USUAL_CLICKS / wholeNumber('every', options.every ?? '1', 1, 10_000),
    };
    const mutants = mutantsOf(theirs?.text ?? readListing(), !theirs).filter(
      ({ line }) => line >= first && line <= last,
    );
    const plan = planOf();
    const counts = { caught: 0, unloadable: 0, unnoticeable: 0, missed: 0 };
    for (const [done, mutant] of mutants.entries()) {
      showProgress(`Change ${done + 1} of ${mutants.length}`);
      const fate = await (theirs
        ? fateOfTheirs({ ...theirs, text: mutant.text }, comparing)
        : fateOf(mutant, plan));
      showProgress('');
      const isIn = (list: typeof UNNOTICEABLE): boolean => Object.values(list).flat().includes(mutant.name);
      const survival = isIn(UNNOTICEABLE) ? 'unnoticeable' : 'missed';
      counts[fate === 'survived' ? survival : fate] += 1;
      if (fate !== 'survived' || survival === 'unnoticeable' || isIn(OUTSIDE_THE_TABLE)) continue;
      console.log(`Not caught, on line ${mutant.line}: ${mutant.name}`);
      process.exitCode = 1;
    }
    const { caught, missed, unnoticeable, unloadable } = counts;
    console.log(`Caught ${caught} of ${caught + missed} changes that a player could notice.`);
    console.log(`${unnoticeable} more cannot be noticed, and ${unloadable} do not load.`);
  },
});
