import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DISK_BYTES } from '../../../basic/machine/disk.ts';
import { diskOf } from '../../../basic/machine/fill-disk.ts';
import { InputError } from '../../../input/error.ts';
import { type Playable, programPage } from '../../../listing/program-page.ts';
import type { Arguments, CliCommand } from '../arguments.ts';
import { readFolder, writeOutput } from '../files.ts';
import { checkLoads, readProgram } from '../program.ts';

function playableOf(path: string, options: Arguments['options']): Playable {
  const source = readProgram(path, options);
  checkLoads(path, source);
  const files = options.disk === undefined ? {} : readFolder(options.disk, DISK_BYTES);
  return {
    ...source,
    name: path === '-' ? 'PROGRAM.BAS' : basename(path),
    files: diskOf(files, source.codePage),
  };
}

export const page: CliCommand = {
  help: `Usage: solit page -o FILE.html
       solit page PROGRAM.BAS -o FILE.html [--codepage N] [--disk FOLDER]

Writes one HTML file that needs no server and no network. It is the whole of SOLIT or,
with a program, a page that plays that program alone.

  --codepage N   as for solit run
  --disk FOLDER  the files that the program finds on its disk`,
  options: ['output', 'codepage', 'disk'],
  takesAnyFiles: true,
  async run({ options, files: [path, ...more] }) {
    const { output } = options;
    if (more.length > 0)
      throw new InputError('A page plays one program. Give its other files with --disk FOLDER.');
    if (output === undefined || !/^-$|\.html?$/i.test(output)) {
      throw new InputError('Name the page with -o FILE.html.');
    }
    if (path === undefined && (options.codepage ?? options.disk) !== undefined) {
      throw new InputError('--codepage and --disk need a PROGRAM.BAS.');
    }
    const product = readFileSync(fileURLToPath(new URL('../solit.html', import.meta.url)), 'utf8');
    await writeOutput(output, path === undefined ? product : programPage(product, playableOf(path, options)));
  },
};
