// Gives each entry of the package one file of types, as an ES module and as CommonJS.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Where tsc puts a file for each source. */
const LOOSE = 'dist/loose-types/src';

async function rolledUp(entry: string): Promise<string> {
  // It is slow to load, and most uses of the configuration do not need it.
  const { Extractor, ExtractorConfig } = await import('@microsoft/api-extractor');
  const rollup = resolve(LOOSE, 'rollup.d.ts');
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(LOOSE, entry),
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'preserve', target: 'es2023', types: [] },
          files: [resolve(LOOSE, entry)],
        },
      },
      dtsRollup: { enabled: true, untrimmedFilePath: rollup },
      newlineKind: 'lf',
    },
  });
  if (!Extractor.invoke(config, { localBuild: true }).succeeded)
    throw new Error(`The types of ${entry} failed.`);
  return readFileSync(rollup, 'utf8');
}

function write(path: string, types: string, index: string): void {
  writeFileSync(`dist/${path}`, types.replaceAll('../index.ts', index));
}

export function typesPlugin(): Plugin {
  return {
    name: 'types',
    async closeBundle() {
      execSync('npx tsc -p src/tsconfig.types.json', { stdio: 'inherit' });
      // A rollup would drop what these add to their runner's types. They import only from the main entry.
      const ofRunner = (name: string): string => readFileSync(`${LOOSE}/node/matching/${name}.d.ts`, 'utf8');
      const both = {
        index: await rolledUp('node/index.d.ts'),
        screen: await rolledUp('kit/index.d.ts'),
        playwright: ofRunner('playwright'),
      };
      for (const [name, types] of Object.entries({ ...both, vitest: ofRunner('vitest') }))
        write(`node/${name}.d.ts`, types, './index.js');
      for (const [name, types] of Object.entries({ ...both, jest: ofRunner('jest') }))
        write(`cjs/${name}.d.cts`, types, './index.cjs');
      rmSync('dist/loose-types', { recursive: true });
    },
  };
}
