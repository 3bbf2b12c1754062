// test/browser/canvas.test.ts runs these.
import { defineConfig } from '@playwright/test';
import { chromiumPath } from '../support/chromium.ts';

export default defineConfig({
  testMatch: '*.e2e.ts',
  workers: 1,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: chromiumPath },
    locale: 'en-GB',
    contextOptions: { reducedMotion: 'reduce' },
  },
});
