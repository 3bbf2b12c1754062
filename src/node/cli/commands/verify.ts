import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listing } from 'virtual:listing';
import { blocks, twinFiles } from 'virtual:twins';
import { InputError } from '../../../input/error.ts';
import type { CliCommand } from '../arguments.ts';
import { HOLDING_HELP, HOLDING_OPTIONS, holdToPort } from '../holding.ts';

/** In a clone, the port in this build may no longer be the one in src/. The package has no src/. */
function isBuildStale(): boolean {
  const built = fileURLToPath(import.meta.url);
  const sources = join(built, '../../../src');
  if (!existsSync(join(sources, 'solit'))) return false;
  const builtAt = statSync(built).mtimeMs;
  return readdirSync(sources, { recursive: true, encoding: 'utf8' }).some(
    (name) => name.endsWith('.ts') && statSync(join(sources, name)).mtimeMs > builtAt,
  );
}

export const verify: CliCommand = {
  help: `Usage: solit verify LISTING.BAS [--deals N] [-o FILE.png] [--codepage N] [--qbasic QBASIC.EXE]

Runs an edited SOLIT.BAS beside the port, in set positions and whole games, and compares
the tables and the arrays after every click. If a rule, the arrays or cells differ, it
prints an example of each with its line, and exits with 1.

Any other listing that keeps what the book's page prints is played by clicks, over many
deals, and held to the printed rules. Exit status: 0 they agree, 1 they differ, 2 it
cannot be compared.

${HOLDING_HELP}`,
  options: HOLDING_OPTIONS,
  files: ['LISTING.BAS'],
  async run({ options, files: [path] }) {
    if (isBuildStale()) {
      throw new InputError(
        'The sources have changed since this build. Use npm run verify, or npm run build first.',
      );
    }
    await holdToPort(path, options, { listing, blocks, twinFiles });
  },
};
