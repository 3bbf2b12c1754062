import { GLYPHS } from './cp437.ts';
import type { Palette } from './palette.ts';
import { COLUMNS, inkOf, offsetOf, paperOf, type VideoMemory } from './screen.ts';

/** One string a row, made of what `show` gives for each cell. */
export function mapRows(
  { rows, bytes }: VideoMemory,
  show: (code: number, attribute: number, column: number) => string,
): string[] {
  return Array.from({ length: rows }, (_, above) => {
    let line = '';
    for (let column = 1; column <= COLUMNS; column++) {
      const offset = offsetOf(above + 1, column);
      line += show(bytes[offset], bytes[offset + 1], column);
    }
    return line;
  });
}

/** Built in one piece, because a test may read it after every click. */
export function screenText(screen: VideoMemory): string {
  const { rows, bytes } = screen;
  const units = new Array<number>(rows * (COLUMNS + 1)).fill(10);
  for (let cell = 0; cell < rows * COLUMNS; cell++) {
    units[cell + Math.floor(cell / COLUMNS)] = GLYPHS.charCodeAt(bytes[2 * cell]);
  }
  return String.fromCharCode(...units);
}

/** Colours are given as RGB, because a terminal's own sixteen are not the game's. */
export function screenAnsi(screen: VideoMemory, palette: Palette): string {
  let current = 0;
  const rows = mapRows(screen, (code, attribute, column) => {
    if (column > 1 && attribute === current) return GLYPHS[code];
    current = attribute;
    const [ink, paper] = [palette[inkOf(attribute)], palette[paperOf(attribute)]];
    return `\x1b[38;2;${ink.join(';')};48;2;${paper.join(';')}m${GLYPHS[code]}`;
  });
  return rows.map((row) => `${row}\x1b[0m\n`).join('');
}
