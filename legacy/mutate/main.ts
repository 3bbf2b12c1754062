import { planOf } from '../../src/listing/verify/plan.ts';
import { wholeNumber } from '../../src/node/cli/arguments.ts';
import { showProgress } from '../../src/node/cli/progress.ts';
import { readListing } from '../build/listing-file.ts';
import { runScript } from '../verify/script.ts';
import { fateOf } from './judge.ts';
import { mutantsOf } from './mutants.ts';
import { OUTSIDE_THE_TABLE, UNNOTICEABLE } from './survivors.ts';

await runScript('mutate', {
  help: `Usage: npm run mutate -- [--lines A-B]

Changes one operator, constant or statement of the game's BASIC at a time, and counts how
many changes verify catches. It prints any that passes and that legacy/mutate/survivors.ts
does not explain, and then exits with 1. All lines take about half an hour.`,
  options: ['lines'],
  async run({ options }) {
    const ends = (options.lines ?? '1-9999').split('-');
    const [first, last = first] = ends.map((end) => wholeNumber('lines', end, 1, 9999));
    const mutants = mutantsOf(readListing()).filter(({ line }) => line >= first && line <= last);
    const plan = planOf();
    const counts = { caught: 0, unloadable: 0, unnoticeable: 0, missed: 0 };
    for (const [done, mutant] of mutants.entries()) {
      showProgress(`Change ${done + 1} of ${mutants.length}`);
      const fate = await fateOf(mutant, plan);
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
