import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { readTwins } from './blocks.ts';
import { readListing } from './listing-file.ts';

/** Gives the page the listing, its map and the sources of its twins. */
export function listingPlugin(): Plugin {
  const modules: Record<string, (watch: (file: string) => void) => object> = {
    'virtual:listing': () => ({ listing: readListing().replaceAll('\r', '') }),
    'virtual:link-base': () => ({ linkBase: readFileSync('legacy/link-base.txt', 'utf8') }),
    'virtual:twins'(watch) {
      const { blocks, twinFiles } = readTwins();
      for (const file of Object.keys(twinFiles)) watch(file);
      return { blocks, twinFiles };
    },
  };
  return {
    name: 'listing',
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith('\0') || !Object.hasOwn(modules, id.slice(1))) return null;
      const watch = (file: string): void => this.addWatchFile(resolve(file));
      watch('legacy/SOLIT.BAS');
      return Object.entries(modules[id.slice(1)](watch))
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}
