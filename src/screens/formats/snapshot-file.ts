import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { colourNames } from '../../pc/palette.ts';
import type { Screen } from '../../pc/screen.ts';

import { mapRows } from '../../pc/screen-text.ts';

export const FORMAT = 1;
const HEX = '0123456789abcdef';

/** Codes 0 and 255 look like a space, and 850 has an invisible hyphen and two signs twice. These get signs of their own. */
export function blocksFor({
  glyphs,
}: CodePage): { name: string; signs: string; byte: number; shift: number }[] {
  return [
    {
      name: 'characters',
      signs: `␀${glyphs
        .slice(1, 255)
        .replace('\u00ad', '‐')
        .replace(/¶§(?=÷)/, '⁋⸹')}␣`,
      byte: 0,
      shift: 0,
    },
    { name: 'ink', signs: HEX, byte: 1, shift: 0 },
    { name: 'paper', signs: HEX, byte: 1, shift: 4 },
  ];
}

/** Three grids, one above the other: characters, ink and paper. */
export function writeSnapshot(screen: Screen): string {
  const { codePage, palette } = screen;
  const legend = colourNames(palette).map((name, index) => `${HEX[index]} ${name}`);
  const page = codePage.number === 437 ? '' : `, code page ${codePage.number}`;
  const blocks = blocksFor(codePage).map(({ name, signs, byte, shift }) => {
    const rows = mapRows(
      screen,
      (code, attribute) => signs[((byte === 0 ? code : attribute) >> shift) % signs.length],
    );
    return [name, ...rows.map((row, above) => `${String(above + 1).padStart(2, '0')}|${row}|`)].join('\n');
  });
  const parts = [
    `SOLIT screen ${FORMAT}, ${screen.columns}x${screen.rows}${page}`,
    ...blocks,
    `# ${legend.slice(0, 8).join(', ')}\n# ${legend.slice(8).join(', ')}`,
  ];
  return `${parts.join('\n\n')}\n`;
}
