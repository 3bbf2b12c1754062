import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { scratchFolder } from './commands.ts';

/** A project of a user's, with this package and some of our own tools linked into it. */
export function linkedProject(packages, manifest) {
  const cwd = scratchFolder();
  for (const name of ['solit', ...packages]) {
    const link = join(cwd, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve(name === 'solit' ? '.' : `node_modules/${name}`), link);
  }
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  return cwd;
}
