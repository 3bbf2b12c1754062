import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const candidates = process.env.CHROMIUM
  ? [process.env.CHROMIUM]
  : (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const chromiumPath = candidates.find((path) => existsSync(path));

export function launch() {
  return chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic', '--disable-gpu'] });
}
