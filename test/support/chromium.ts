import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function findProgram(given, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = given ? [given] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

/** The headless shell comes first, because it opens a page in a third of the time. */
export const chromiumPath = findProgram(process.env.CHROMIUM, [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]);

/** The first four would start a process more for each page. Playwright's own list gives way to this, so its gist follows. */
const UNWANTED = [
  'SpareRendererForSitePerProcess',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PaintHolding',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'PreconnectToSearch',
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
];

export function launch() {
  const args = ['--disable-quic', '--disable-gpu', `--disable-features=${UNWANTED}`];
  return chromium.launch({ executablePath: chromiumPath, args });
}
