import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { colourNames, isSamePalette, SOLIT_PALETTE } from '../../pc/palette.ts';
import type { Screen } from '../../pc/screen.ts';
import { mapRows } from '../../pc/screen-text.ts';
import { writeExtras } from './snapshot-extras.ts';

export const FORMAT = 2;
export const BRIGHT_PAPERS = '# papers 8-f are bright';
const HEX = '0123456789abcdef';

/** One grid of the file: the sign for each value of one part of a cell. */
interface Block {
  readonly name: string;
  readonly signs: string;
  /** 0 for a cell's character, and 1 for its attribute. */
  readonly byte: number;
  readonly shift: number;
}

/** Codes 0 and 255 look like a space, and 850 has an invisible hyphen and two signs twice. These get signs of their own. */
function characterSigns({ glyphs }: CodePage): string {
  const visible = glyphs.slice(1, 255).replace('\u00ad', '‐');
  return `␀${visible.replace(/¶§(?=÷)/, '⁋⸹')}␣`;
}

export function blocksFor(codePage: CodePage): Block[] {
  return [
    { name: 'characters', signs: characterSigns(codePage), byte: 0, shift: 0 },
    { name: 'ink', signs: HEX, byte: 1, shift: 0 },
    { name: 'paper', signs: HEX, byte: 1, shift: 4 },
  ];
}

function writeBlock(screen: Screen, { name, signs, byte, shift }: Block): string {
  const rows = mapRows(screen, (code, attribute) => {
    const value = (byte === 0 ? code : attribute) >> shift;
    return signs[value % signs.length];
  });
  const numbered = rows.map((row, above) => `${String(above + 1).padStart(2, '0')}|${row}|`);
  return [name, ...numbered].join('\n');
}

/**
 * Three grids, one above the other: characters, ink and paper. Format 1 can name only the game's palette, so only the
 * game's screens are written in it, and those that came in it.
 */
export function writeSnapshot(screen: Screen, cameInFormat1 = false): string {
  const { codePage, palette } = screen;
  const legend = colourNames(palette).map((name, index) => `${HEX[index]} ${name}`);
  const page = codePage.number === 437 ? '' : `, code page ${codePage.number}`;
  const blocks = blocksFor(codePage).map((block) => writeBlock(screen, block));
  const extras = writeExtras(screen);
  const fitsFormat1 = extras.length === 0 && (cameInFormat1 || isSamePalette(palette, SOLIT_PALETTE));
  const parts = [
    `SOLIT screen ${fitsFormat1 ? 1 : FORMAT}, ${screen.columns}x${screen.rows}${page}`,
    ...blocks,
    `# ${legend.slice(0, 8).join(', ')}\n# ${legend.slice(8).join(', ')}`,
    ...(screen.hasBrightPapers ? [BRIGHT_PAPERS] : []),
    ...extras,
  ];
  return `${parts.join('\n\n')}\n`;
}
