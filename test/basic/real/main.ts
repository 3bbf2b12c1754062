import { runScript } from '../../../legacy/verify/script.ts';
import { InputError } from '../../../src/input/error.ts';
import { wholeNumber } from '../../../src/node/cli/arguments.ts';
import { readQBasic } from '../../../src/node/cli/program.ts';
import { compareFolder, compareGenerated } from './compare.ts';
import { record } from './record.ts';

function seedsOf(range) {
  const [first, last = first] = range.split('-').map((end) => wholeNumber('seeds', end, 1, 1_000_000));
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

await runScript('qbasic', {
  help: `Usage: npm run qbasic -- QBASIC.EXE (--record NAMES | --seeds A-B | --folder FOLDER)

Holds the BASIC machine to real QBasic, under dosbox.

  --record NAMES   writes the real results into test/reference/basic: all, or a list
                   such as EDGES,loading,generated
  --seeds A-B      compares generated programs, and prints the cases that differ
  --folder FOLDER  compares the last screen of each .BAS file below FOLDER`,
  options: ['record', 'seeds', 'folder'],
  files: ['QBASIC.EXE'],
  async run({ options, files: [path] }) {
    const qbasic = readQBasic(path);
    if (options.record) await record(qbasic, options.record === 'all' ? null : options.record.split(','));
    else if (options.seeds) await compareGenerated(qbasic, seedsOf(options.seeds));
    else if (options.folder) await compareFolder(qbasic, options.folder);
    else throw new InputError('Give --record, --seeds or --folder.');
  },
});
