import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function findProgram(given, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = given ? [given] : folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

export const chromiumPath = findProgram(process.env.CHROMIUM, [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]);

export function launch() {
  return chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic', '--disable-gpu'] });
}
