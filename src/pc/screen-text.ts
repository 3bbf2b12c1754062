import { inkOf, offsetOf, paperOn, type Screen } from './screen.ts';

export interface ScreenCell {
  character: string;
  code: number;
  attribute: number;
  ink: number;
  paper: number;
}

export function cellAt(screen: Screen, row: number, column: number): ScreenCell {
  const offset = offsetOf(screen, row, column);
  const code = screen.bytes[offset];
  const attribute = screen.bytes[offset + 1];
  const character = screen.codePage.glyphs[code];
  return { character, code, attribute, ink: inkOf(attribute), paper: paperOn(screen, attribute) };
}

/** One string a row, made of what `show` gives for each cell. */
export function mapRows(
  screen: Screen,
  show: (code: number, attribute: number, column: number) => string,
): string[] {
  const { columns, rows, bytes } = screen;
  return Array.from({ length: rows }, (_, above) => {
    let line = '';
    for (let column = 1; column <= columns; column++) {
      const offset = offsetOf(screen, above + 1, column);
      line += show(bytes[offset], bytes[offset + 1], column);
    }
    return line;
  });
}

export function screenText(screen: Screen): string {
  return `${mapRows(screen, (code) => screen.codePage.glyphs[code]).join('\n')}\n`;
}

/** Colours are given as RGB, because a terminal's own sixteen are not the screen's. */
export function screenAnsi(screen: Screen): string {
  const { palette, codePage } = screen;
  const blinks = (attribute: number): boolean => attribute > 127 && !screen.hasBrightPapers;
  let current = 0;
  const rows = mapRows(screen, (code, attribute, column) => {
    const glyph = codePage.glyphs[code];
    if (column > 1 && attribute === current) return glyph;
    const wasBlinking = column > 1 && blinks(current);
    const steady = wasBlinking ? '25;' : '';
    const blink = blinks(attribute) ? '5;' : steady;
    current = attribute;
    const ink = palette[inkOf(attribute)];
    const paper = palette[paperOn(screen, attribute)];
    return `\x1b[${blink}38;2;${ink.join(';')};48;2;${paper.join(';')}m${glyph}`;
  });
  return rows.map((row) => `${row}\x1b[0m\n`).join('');
}
