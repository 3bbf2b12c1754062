import { blinksOn, coloursAt, inkOf, offsetOf, paperOn, type Screen } from './screen.ts';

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
  let cell = 0;
  let pen = '';
  let wasBlinking = false;
  const rows = mapRows(screen, (code, attribute, column) => {
    const glyph = screen.codePage.glyphs[code];
    const { ink, paper } = coloursAt(screen, cell++);
    const colours = `38;2;${ink.join(';')};48;2;${paper.join(';')}`;
    if (column > 1 && pen === `${attribute} ${colours}`) return glyph;
    const steady = column > 1 && wasBlinking ? '25;' : '';
    pen = `${attribute} ${colours}`;
    wasBlinking = blinksOn(screen, attribute);
    return `\x1b[${wasBlinking ? '5;' : steady}${colours}m${glyph}`;
  });
  return rows.map((row) => `${row}\x1b[0m\n`).join('');
}
