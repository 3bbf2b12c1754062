import { readFileSync } from 'node:fs';

/** npm runs every script from the top of the project. */
export function readListing(): string {
  return readFileSync('legacy/SOLIT.BAS', 'latin1');
}
