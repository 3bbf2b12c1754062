import { resolve } from 'node:path';
import type { UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { listingPlugin } from './legacy/build/plugin.ts';

const offline = VitePWA({
  injectRegister: false,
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
  workbox: {
    skipWaiting: true,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // The Listing view is fetched only when it is opened, and kept from then on.
    globIgnores: ['**/view-*'],
    runtimeCaching: [
      { urlPattern: /\/assets\/view-/, handler: 'CacheFirst', options: { cacheName: 'solit-listing' } },
    ],
  },
});

// V8 folds a top-level const into the search's inner loops, but not the var that bundlers prefer.
const output = { topLevelVar: false };

const page: UserConfig = {
  base: './',
  publicDir: 'src/web/public',
  plugins: [listingPlugin(), offline],
  resolve: {
    alias: {
      // Without the spatial plug-in that howler's main file adds.
      howler: 'howler/dist/howler.core.min.js',
      'iconv-lite': resolve('legacy/build/no-iconv.ts'),
    },
  },
  optimizeDeps: { include: ['qbjc/dist/runtime/executor.js'] },
  worker: { rolldownOptions: { output } },
  build: { outDir: 'dist/web', modulePreload: false },
};

const library: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: { input: { index: 'src/node/index.ts', vitest: 'src/node/matcher.ts' }, output },
  },
};

// One minified CommonJS file, because Node starts that fastest.
const commandLine: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      input: { solit: 'src/node/cli/main.ts' },
      output: { ...output, format: 'cjs', entryFileNames: '[name].cjs' },
    },
  },
};

const tests: UserConfig = {
  test: { testTimeout: 120_000, hookTimeout: 60_000, setupFiles: 'src/node/matcher.ts' },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'test') return tests;
  if (mode === 'cli') return commandLine;
  return isSsrBuild ? library : page;
});
