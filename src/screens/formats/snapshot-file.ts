import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { colourNames } from '../../pc/palette.ts';
import type { Screen } from '../../pc/screen.ts';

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
export function writeSnapshot({ columns, rows, bytes, codePage, palette }: Screen): string {
  const legend = colourNames(palette).map((name, index) => `${HEX[index]} ${name}`);
  const blocks = blocksFor(codePage).map(({ name, signs, byte, shift }) => {
    let block = name;
    const units = new Array<number>(columns);
    for (let above = 0; above < rows; above++) {
      for (let left = 0; left < columns; left++) {
        units[left] = signs.charCodeAt((bytes[2 * (above * columns + left) + byte] >> shift) % signs.length);
      }
      block += `\n${String(above + 1).padStart(2, '0')}|${String.fromCharCode(...units)}|`;
    }
    return block;
  });
  const heading = `SOLIT screen ${FORMAT}, ${columns}x${rows}${codePage.number === 437 ? '' : `, code page ${codePage.number}`}`;
  return `${[heading, ...blocks, `# ${legend.slice(0, 8).join(', ')}\n# ${legend.slice(8).join(', ')}`].join('\n\n')}\n`;
}
