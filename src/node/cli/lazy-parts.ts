import { createRequire } from 'node:module';
import type { Parts } from '../parts.ts';

/** A click cannot wait for `import()`. vite.config.ts writes each of these files beside this one. */
const load: (file: string) => ReturnType<NodeJS.Require> = (file) => createRequire(import.meta.url)(file);

export const LAZY_PARTS: Parts = {
  get panels() {
    return load('./panels.cjs').PANEL_KIT;
  },
  get extras() {
    return load('./extras.cjs');
  },
  get solve() {
    return load('./solver.cjs').solve;
  },
  get translations() {
    return load('./translations.cjs').TRANSLATIONS;
  },
};
