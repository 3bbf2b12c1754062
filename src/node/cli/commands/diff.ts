import { compareShots } from '../../../screens/comparison.ts';
import { readRegions } from '../../../screens/regions.ts';
import { encodePng } from '../../png.ts';
import { readPair } from '../../read-screen.ts';
import type { CliCommand } from '../arguments.ts';
import { printOut, writeOutput } from '../files.ts';
import { checkEnding } from '../formats.ts';
import { noteAssumedPage, PROGRAM_OPTIONS, screenFile, screenReading } from '../program.ts';

export const diff: CliCommand = {
  help: `Usage: solit diff A B [-o FILE.png] [--ignore REGIONS] [--size 40x25] [--codepage N]

Compares two screens and names the cells that differ. The exit status is 1 if any do,
and standard error then shows the differing rows. Each may be any file that draw reads,
and one may be -, standard input.

  -o FILE.png          draws A, B and their difference, from top to bottom
  --ignore "25 1,73-1,80"   rows, cells and rectangles that may differ`,
  options: ['output', 'ignore', 'size', ...PROGRAM_OPTIONS],
  files: ['A', 'B'],
  async run({ options, files }) {
    checkEnding(options.output, ['png']);
    const reading = screenReading(options);
    const ignore = readRegions(options.ignore);
    const [expected, actual] = readPair(
      files.map((path) => screenFile(path, options)),
      reading,
    );
    const { report, rows, picture } = compareShots(expected, actual, {
      ...reading,
      ignore,
      most: Number.POSITIVE_INFINITY,
    });
    if (!reading.codePage && expected.form !== 'picture' && actual.form !== 'picture') {
      if (!actual.knowsCodePage) noteAssumedPage(files[0], expected);
      if (!expected.knowsCodePage) noteAssumedPage(files[1], actual);
    }
    process.exitCode = report === null ? 0 : 1;
    if (picture && options.output !== undefined) await writeOutput(options.output, encodePng(picture()));
    if (!picture || options.output !== '-') await printOut(`${report ?? 'The screens are the same.'}\n`);
    if (rows) console.error(rows);
  },
};
