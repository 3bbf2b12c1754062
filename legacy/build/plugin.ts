import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { compileToJavaScript, readListing } from './compile.ts';
import { pairRoutines, twinFiles } from './twins.ts';

const ID = 'virtual:listing';

/** Gives the Listing view the compiled listing and the coloured sources, so that no compiler is shipped. */
export function listingPlugin(): Plugin {
  return {
    name: 'listing',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      for (const file of ['legacy/SOLIT.BAS', ...twinFiles()]) this.addWatchFile(resolve(file));
      const source = readListing();
      return `
        import executor from 'qbjc/dist/runtime/executor.js';
        function load(module) { ${await compileToJavaScript(source)}; return module.exports; }
        export const program = { module: load({}), Executor: executor.default ?? executor };
        export const source = ${JSON.stringify(source)};
        export const twins = ${JSON.stringify(pairRoutines(source))};`;
    },
  };
}
