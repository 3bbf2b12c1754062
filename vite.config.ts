import { chmodSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { fontPlugin } from './fonts/plugin.ts';
import { listingPlugin } from './legacy/build/plugin.ts';
import { typesPlugin } from './src/node/types-plugin.ts';
import { ONE_FILE_FOLDER, oneFileOnDemand, oneFilePlugin } from './src/web/one-file-plugin.ts';
import { reviewPlugin } from './src/web/review/plugin.ts';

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

/** npm sets the run bit when it installs a package, but not in the package's own clone. */
const runnableCommand: Plugin = {
  name: 'runnable-command',
  writeBundle: () => chmodSync('dist/cli/solit.cjs', 0o755),
};

/** Node would have to guess that this is an ES module. And jest can require neither it nor @exodus/bytes. */
const BUNDLED = ['gifenc'];

const page: UserConfig = {
  base: './',
  publicDir: 'src/web/public',
  plugins: [listingPlugin(), fontPlugin(), offline, oneFileOnDemand()],
  build: {
    outDir: 'dist/web',
    // The oldest that have all of ES2023, to which the type checker holds us.
    target: ['chrome110', 'firefox115', 'safari16.4'],
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'licences.md' },
  },
};

// It is built last, because a copy of it goes beside the hosted page.
const oneFile: UserConfig = {
  publicDir: false,
  plugins: [listingPlugin(), fontPlugin(), oneFilePlugin(), viteSingleFile()],
  build: { ...page.build, outDir: ONE_FILE_FOLDER },
};

const library: UserConfig = {
  plugins: [typesPlugin()],
  ssr: { noExternal: BUNDLED },
  publicDir: false,
  build: {
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: {
        index: 'src/node/index.ts',
        'in-browser': 'src/node/in-browser.ts',
        playwright: 'src/node/matching/playwright.ts',
        screen: 'src/kit/index.ts',
        vitest: 'src/node/matching/vitest.ts',
      },
    },
  },
};

// For require(), and so for jest as it is set up by default; and for the command.
// It is built first, because it empties dist.
const commonJs: UserConfig = {
  publicDir: false,
  plugins: [listingPlugin(), reviewPlugin(), runnableCommand],
  ssr: { noExternal: ['@exodus/bytes', ...BUNDLED] },
  build: {
    license: { fileName: 'cjs/licences.md' },
    outDir: 'dist',
    target: 'node20',
    rolldownOptions: {
      input: {
        'cjs/index': 'src/node/index.ts',
        'cjs/screen': 'src/kit/index.ts',
        'cjs/playwright': 'src/node/matching/playwright.ts',
        'cjs/jest': 'src/node/matching/jest.ts',
        'cli/solit': 'src/node/cli/main.ts',
      },
      // Jest's jsdom environment takes these globals away.
      transform: {
        inject: { TextDecoder: ['node:util', 'TextDecoder'], TextEncoder: ['node:util', 'TextEncoder'] },
      },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'cjs/[name].cjs' },
    },
  },
};

// The long scripts run three times as fast from a bundle as under tsx, and bundling takes a second.
const scripts: UserConfig = {
  ssr: { noExternal: BUNDLED },
  publicDir: false,
  logLevel: 'error',
  build: {
    outDir: 'dist/scripts',
    target: 'node20',
    rolldownOptions: {
      input: {
        verify: 'legacy/verify/sources.ts',
        mutate: 'legacy/mutate/main.ts',
        'our-listing': 'test/bench/our-listing.ts',
      },
    },
  },
};

const tests: UserConfig = {
  test: {
    // Browser tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // Each worker loads the source once, and keeps its compiled code warm.
    isolate: false,
    testTimeout: 300_000,
    hookTimeout: 60_000,
    setupFiles: ['src/node/matching/vitest.ts', 'test/support/changed-rules.ts'],
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'test') return tests;
  if (mode === 'scripts') return scripts;
  if (mode === 'cjs') return commonJs;
  if (mode === 'file') return oneFile;
  return isSsrBuild ? library : page;
});
