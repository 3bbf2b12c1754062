import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './commands.ts';

/** The address of the one file, alone in a folder. */
export function oneFileAddress() {
  const path = join(scratchFolder(), 'solit.html');
  copyFileSync('dist/solit.html', path);
  return pathToFileURL(path).href;
}
