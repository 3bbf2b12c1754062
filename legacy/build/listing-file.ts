import { readFileSync } from 'node:fs';

export function readListing(): string {
  return readFileSync(new URL('../SOLIT.BAS', import.meta.url), 'latin1');
}
