import type { Plugin } from 'vite';
import { FONT_8X8 } from '../../src/pc/modes.ts';
import { WORDS } from '../../src/words/en.ts';

const ID = 'virtual:later';

/** Takes from the page's first load the small font, and the English that only menus, dialogs and the Listing view use. */
export function laterPlugin(): Plugin {
  const later = `export const WORDS = ${JSON.stringify(WORDS)}, smallBitmaps = ${JSON.stringify(FONT_8X8.bitmaps)};`;
  return {
    name: 'later',
    enforce: 'pre',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? later : id.endsWith('/fonts/vga-8x8.json') ? '[]' : null),
    transform(code, id) {
      return id.endsWith('/src/words/en.ts')
        ? { code: code.replace(/\.\.\.(MENUS|DIALOGS|PROBLEMS|LISTING),?/g, ''), map: null }
        : null;
    },
  };
}
