import { InputError, quoted } from '../input/error.ts';
import { GLYPHS } from '../pc/cp437.ts';
import { COLOUR_NAMES } from '../pc/palette.ts';
import { COLUMNS, LINE_COUNTS, offsetOf, type VideoMemory } from '../pc/screen.ts';
import { mapRows } from '../pc/screen-text.ts';

const FORMAT = 1;
const HEADING = /^\s*SOLIT screen (\d+), 80x(\d+)/;
const HEX = '0123456789abcdef';
/** Codes 0 and 255 look like a space, so the file gives them signs of their own. */
const SIGNS = `␀${GLYPHS.slice(1, 255)}␣`;
const BLOCKS = [
  { name: 'characters', signs: SIGNS, byte: 0, shift: 0 },
  { name: 'ink', signs: HEX, byte: 1, shift: 0 },
  { name: 'paper', signs: HEX, byte: 1, shift: 4 },
];

/** Three grids, one above the other: characters, ink and paper. */
export function writeSnapshot(screen: VideoMemory): string {
  const legend = COLOUR_NAMES.map((name, index) => `${HEX[index]} ${name}`);
  const blocks = BLOCKS.map(({ name, signs, byte, shift }) => {
    const rows = mapRows(screen, (...cell) => signs[(cell[byte] >> shift) % signs.length]);
    return [name, ...rows.map((row, above) => `${String(above + 1).padStart(2, '0')}|${row}|`)].join('\n');
  });
  const colours = `# ${legend.slice(0, 8).join(', ')}\n# ${legend.slice(8).join(', ')}`;
  return `${[`SOLIT screen ${FORMAT}, 80x${screen.rows}`, ...blocks, colours].join('\n\n')}\n`;
}

export function isSnapshot(text: string): boolean {
  return HEADING.test(text);
}

export function readSnapshot(text: string): VideoMemory {
  const heading = HEADING.exec(text);
  const rows = LINE_COUNTS.find((count) => count === Number(heading?.[2]));
  if (Number(heading?.[1]) > FORMAT)
    throw new InputError(`This snapshot has format ${heading?.[1]}, from a newer SOLIT.`);
  if (!rows) throw new InputError('A snapshot starts with "SOLIT screen 1, 80x25" or "80x43".');
  const lines = text
    .split(/\r*\n|\r/)
    .map((line, above) => ({ number: above + 1, text: line.normalize('NFC').trim() }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'))
    .slice(1);
  const bytes = new Uint8Array(offsetOf(rows + 1, 1));
  const next = (pattern: RegExp, expected: string): { number: number; cells: string } => {
    const line = lines.shift();
    const found = line && pattern.exec(line.text);
    if (found) return { number: line.number, cells: found[1] };
    throw new InputError(
      line ? `Line ${line.number}: expected ${expected}.` : `The snapshot ends before ${expected}.`,
    );
  };
  for (const { name, signs, byte, shift } of BLOCKS) {
    next(new RegExp(`^${name}$`), `the heading "${name}"`);
    for (let row = 1; row <= rows; row++) {
      const { number, cells } = next(
        new RegExp(`^0?${row}\\|(.{${COLUMNS}})\\|$`),
        `row ${row} of ${name}, 80 cells between bars`,
      );
      [...cells.replaceAll('\u00a0', ' ')].forEach((sign, left) => {
        const value = signs.indexOf(sign);
        if (value < 0) throw new InputError(`Line ${number}: ${quoted(sign)} is not one of the ${name}.`);
        bytes[offsetOf(row, left + 1) + byte] |= value << shift;
      });
    }
  }
  if (lines.length > 0) throw new InputError(`Line ${lines[0].number}: text after the last row.`);
  return { rows, bytes };
}
