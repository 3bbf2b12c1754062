import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { webFont } from './web-font.ts';

const ID = 'virtual:font';

/** Gives the page the outline font, and puts the fonts' terms beside it. */
export function fontPlugin(): Plugin {
  return {
    name: 'font',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? `export const font = '${webFont().toString('base64')}';` : null),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'font-licence.md', source: readFileSync('fonts/README.md') });
    },
  };
}
