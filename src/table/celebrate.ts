import { FELT, GOLD, YELLOW } from '../pc/palette.ts';
import { color, locate, print, type TextScreen } from '../pc/screen.ts';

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
  // The columns are the listing's on 80, and a narrower screen shows the middle of them.
  const cut = (80 - screen.columns) / 2;
  for (let ln = 0; ln < CUP.length; ln++) {
    color(screen, GOLD, FELT);
    locate(screen, row + ln, 30 - cut);
    print(screen, CUP[ln]);
    color(screen, YELLOW, FELT);
    const reach = (ln * 5) % 12;
    locate(screen, row + ln, 26 - reach - cut);
    print(screen, '☼');
    locate(screen, row + ln, 55 + reach - cut);
    print(screen, '☼');
  }
}
