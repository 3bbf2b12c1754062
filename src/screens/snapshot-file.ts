import { InputError, quoted } from '../input/error.ts';
import { normalised, splitLines } from '../input/text.ts';
import type { CodePage } from '../pc/code-page.ts';
import { pageNumbered } from '../pc/code-pages.ts';
import { colourNames, SOLIT_PALETTE } from '../pc/palette.ts';
import { offsetOf, type Screen } from '../pc/screen.ts';
import { blankScreen, type Shot } from './shot.ts';

const FORMAT = 1;
const HEADING = /^SOLIT screen (\d+), (\d+)x(\d+)(?:, code page (\d+))?/;
const HEX = '0123456789abcdef';

/** Codes 0 and 255 look like a space, and 850 has an invisible hyphen and two signs twice. These get signs of their own. */
function blocksFor({ glyphs }: CodePage): { name: string; signs: string; byte: number; shift: number }[] {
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
      for (let left = 0; left < columns; left++)
        units[left] = signs.charCodeAt((bytes[2 * (above * columns + left) + byte] >> shift) % signs.length);
      block += `\n${String(above + 1).padStart(2, '0')}|${String.fromCharCode(...units)}|`;
    }
    return block;
  });
  const heading = `SOLIT screen ${FORMAT}, ${columns}x${rows}${codePage.number === 437 ? '' : `, code page ${codePage.number}`}`;
  return `${[heading, ...blocks, `# ${legend.slice(0, 8).join(', ')}\n# ${legend.slice(8).join(', ')}`].join('\n\n')}\n`;
}

export function isSnapshot(text: string): boolean {
  return HEADING.test(text.trimStart());
}

export function readSnapshot(text: string): Shot {
  const [format, columns, rows, page] = (HEADING.exec(text.trimStart()) ?? [])
    .slice(1)
    .map((part) => Number(part ?? 437));
  if (format > FORMAT) throw new InputError(`This snapshot has format ${format}, from a newer SOLIT.`);
  const codePage = pageNumbered(page);
  if (!codePage || !(columns * rows >= 1 && columns * rows <= 100_000)) {
    throw new InputError(
      'A snapshot starts like "SOLIT screen 1, 80x25", and its code page is 437, 850 or 866.',
    );
  }
  const lines = splitLines(normalised(text, 'NFC').replaceAll('\x1a', ''))
    .map((line, above) => ({ number: above + 1, text: line.trim() }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
  const screen = blankScreen({ columns, rows }, codePage);
  let at = 0;
  const next = (isRight: (line: string) => boolean, expected: string): { number: number; text: string } => {
    const line = lines[++at];
    if (line && isRight(line.text)) return line;
    throw new InputError(
      line ? `Line ${line.number}: expected ${expected}.` : `The snapshot ends before ${expected}.`,
    );
  };
  screen.bytes.fill(0);
  for (const { name, signs, byte, shift } of blocksFor(codePage)) {
    next((line) => line === name, `the heading "${name}"`);
    for (let row = 1; row <= rows; row++) {
      const isRow = (line: string): boolean =>
        line.endsWith('|') && line.at(-columns - 2) === '|' && Number(line.slice(0, -columns - 2)) === row;
      const { number, text: line } = next(isRow, `row ${row} of ${name}, ${columns} cells between bars`);
      [...line.slice(-columns - 1, -1).replaceAll('\u00a0', ' ')].forEach((sign, left) => {
        const value = signs.indexOf(sign);
        if (value < 0) throw new InputError(`Line ${number}: ${quoted(sign)} is not one of the ${name}.`);
        screen.bytes[offsetOf(screen, row, left + 1) + byte] |= value << shift;
      });
    }
  }
  if (lines[at + 1]) throw new InputError(`Line ${lines[at + 1].number}: text after the last row.`);
  const isOurs = text.includes(', 5 grey,');
  return {
    screen: isOurs ? { ...screen, palette: SOLIT_PALETTE } : screen,
    form: 'cells',
    knowsPalette: isOurs,
    knowsCodePage: true,
  };
}
