import { FELT, GOLD, YELLOW } from '../pc/palette.ts';
import { color, printAt, type TextScreen } from '../pc/screen.ts';

const CUP = [
  '    ▄▄▄▄▄▄▄▄▄▄▄▄▄▄    ',
  '█▀▀▀██████████████▀▀▀█',
  '█   ██████████████   █',
  '▀▄  ██████████████  ▄▀',
  '  ▀▀▄████████████▄▀▀  ',
  '      ▀▀██████▀▀      ',
  '          ██          ',
  '        ▄████▄        ',
  '     ████████████     ',
];

/** Sets a cup among stars on the cleared table, from `row` down. */
export function celebrate(screen: TextScreen, row: number): void {
  CUP.forEach((text, line) => {
    color(screen, GOLD, FELT);
    printAt(screen, row + line, 30, text);
    color(screen, YELLOW, FELT);
    const reach = (line * 5) % 12;
    printAt(screen, row + line, 26 - reach, '☼');
    printAt(screen, row + line, 55 + reach, '☼');
  });
}
