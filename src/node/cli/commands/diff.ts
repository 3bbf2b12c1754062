import { compareShots } from '../../../screens/comparison.ts';
import { differencePicture } from '../../../screens/pictures/difference-picture.ts';
import { readRegions } from '../../../screens/regions.ts';
import { picturedOf } from '../../../screens/side.ts';
import { encodePng } from '../../png.ts';
import { readPair } from '../../read-screen.ts';
import type { CliCommand } from '../arguments.ts';
import { printOut, writeOutput } from '../files.ts';
import { checkEnding } from '../formats.ts';
import { noteAssumedPage, PROGRAM_OPTIONS, screenFile, screenReading } from '../program.ts';

export const diff: CliCommand = {
  help: `Usage: solit diff A B [-o FILE.png] [--ignore REGIONS] [--size 40x25] [--codepage N]

Compares two screens and names the cells that differ. The exit status is 1 if any do,
and standard error then shows the differing rows. It is 3 if a program stops on an error.
Each may be any file that draw reads, and one may be -, standard input.

  -o FILE.png          draws A, B and their difference, from top to bottom
  --ignore "25 1,73-1,80"   rows, cells and rectangles that may differ
  --ignore-colours     compares only the characters, as plain text needs`,
  options: ['output', 'ignore', 'size', ...PROGRAM_OPTIONS],
  switches: ['ignore-colours'],
  files: ['A', 'B'],
  async run({ options, files }) {
    checkEnding(options.output, ['png']);
    const reading = screenReading(options);
    const ignore = readRegions(options.ignore);
    const [expected, actual] = readPair(
      files.map((path) => screenFile(path, options)),
      reading,
    );
    const comparison = compareShots(expected, actual, {
      ...reading,
      ignore,
      ignoreColours: options['ignore-colours'] !== undefined,
      most: Number.POSITIVE_INFINITY,
    });
    const { report, rows, cells, notes } = comparison;
    for (const note of notes) console.error(`solit: ${note}`);
    for (const [at, shot] of [expected, actual].entries()) {
      if (!reading.codePage && 'screen' in shot) noteAssumedPage(files[at], shot);
    }
    process.exitCode = report === null ? 0 : 1;
    if (options.output !== undefined) {
      const picture = differencePicture(
        picturedOf(comparison.expected),
        picturedOf(comparison.actual),
        cells,
      );
      await writeOutput(options.output, encodePng(picture));
    }
    if (options.output !== '-') await printOut(`${report ?? 'The screens are the same.'}\n`);
    if (rows) console.error(rows);
  },
};
