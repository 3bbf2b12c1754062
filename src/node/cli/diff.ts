import { compareShots } from '../comparison.ts';
import { encodePng } from '../png.ts';
import { readShot } from '../read-shot.ts';
import type { Command } from './arguments.ts';
import { print, readInput, writeOutput } from './files.ts';

export const diff: Command = {
  help: `Usage: solit diff A B [-o FILE.png]

Compares two screens and names the cells that differ. The exit status is 1 if any do.
Each may be a dump, a snapshot file, a PNG, or the text or ansi format. One may be -,
standard input. -o draws A, B and their difference, from top to bottom, if they have one size.`,
  options: ['output'],
  files: ['A', 'B'],
  async run({ options, files }) {
    const [expected, actual] = files.map((path) => readInput(path, readShot));
    const { report, picture } = compareShots(expected, actual, Number.POSITIVE_INFINITY);
    process.exitCode = report === null ? 0 : 1;
    if (picture && options.output !== undefined) await writeOutput(options.output, encodePng(picture()));
    if (!picture || options.output !== '-') await print(`${report ?? 'The screens are the same.'}\n`);
  },
};
