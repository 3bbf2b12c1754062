import { readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { laterPlugin } from './legacy/build/later.ts';
import { listingPlugin } from './legacy/build/plugin.ts';

const offline = VitePWA({
  injectRegister: false,
  strategies: 'injectManifest',
  srcDir: 'src/web/worker',
  filename: 'sw.ts',
  injectManifest: { rollupFormat: 'iife' },
  manifest: {
    name: 'SOLIT',
    short_name: 'SOLIT',
    description: 'Klondike and FreeCell on an 80×25 DOS text screen',
    background_color: '#000000',
    theme_color: '#000000',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
});

const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'font-licence.md', source: readFileSync('fonts/README.md') });
  },
};

// V8 folds a top-level const into the search's inner loops, but not the var that bundlers prefer.
const output = { topLevelVar: false };

const page: UserConfig = {
  base: './',
  publicDir: 'src/web/public',
  plugins: [listingPlugin(), laterPlugin(), fontLicence, offline],
  // Without the spatial plug-in that howler's main file adds.
  resolve: { alias: { howler: 'howler/dist/howler.core.min.js' } },
  worker: { rolldownOptions: { output } },
  build: {
    outDir: 'dist/web',
    modulePreload: false,
    chunkSizeWarningLimit: 700,
    // All that the first table needs comes in one file, which packs better than several.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } } },
  },
};

const library: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: { input: { index: 'src/node/index.ts', vitest: 'src/node/matching/vitest.ts' }, output },
  },
};

// For require(), and so for jest as it is set up by default.
const commonJs: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/cjs',
    target: 'node20',
    rolldownOptions: {
      input: { index: 'src/node/index.ts', jest: 'src/node/matching/jest.ts' },
      output: { ...output, format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
};

// Minified CommonJS, because Node starts that fastest. Each command loads only its own code.
const commandLine: UserConfig = {
  publicDir: false,
  json: { stringify: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      input: {
        solit: 'src/node/cli/main.ts',
        // lazy-parts.ts asks for these by name.
        'parts/panels': 'src/shell/panel-kit.ts',
        'parts/extras': 'src/session/readers.ts',
        'parts/solver': 'src/solver/solve.ts',
        'parts/translations': 'src/node/translations.ts',
      },
      output: {
        ...output,
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: 'parts/[name].cjs',
        // A group takes all that its modules import. Few files start faster than many.
        codeSplitting: {
          groups: [
            {
              name: 'common',
              test: /cli\/(main|formats)\.ts|screen-members|pc\/(modes|rnd|speaker)/,
            },
            { name: 'game', test: /commands\/screen\.ts/ },
          ],
        },
      },
    },
  },
};

const tests: UserConfig = {
  test: { testTimeout: 120_000, hookTimeout: 60_000, setupFiles: 'src/node/matching/vitest.ts' },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'test') return tests;
  if (mode === 'cli') return commandLine;
  if (mode === 'cjs') return commonJs;
  return isSsrBuild ? library : page;
});
