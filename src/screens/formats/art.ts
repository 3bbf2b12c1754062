// ANSI and ASCII art. It is drawn on a sheet as long as it needs, and not on a screen that scrolls.
import { InputError } from '../../input/error.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { FONT_9X16 } from '../../pc/font.ts';
import { FONT_8X8 } from '../../pc/modes.ts';
import { VGA_PALETTE } from '../../pc/palette.ts';
import { DOS_MODE, type Screen, type Size } from '../../pc/screen.ts';
import { blankScreen, MOST_CELLS, type Reading, type Shot } from '../shot.ts';
import { asksFor40Columns, ESCAPE, play } from './escapes.ts';
import type { Sauce } from './sauce.ts';
import { Terminal } from './terminal.ts';

/** The screen as the record says that the artist saw it. */
export function asDrawn(screen: Screen, { hasBrightPapers, hasSmallFont }: Sauce): Screen {
  return { ...screen, hasBrightPapers, font: hasSmallFont ? FONT_8X8 : FONT_9X16 };
}

/** With a size to go by, it is typed on a screen of that size, as DOS would do it. */
export function readArt(whole: string, codePage: CodePage, sauce: Sauce, { size, like }: Reading): Shot {
  // The last line end would scroll a full screen.
  const text = whole.split('\x1a', 1)[0].replace(/\r?\n$/, '');
  const drawOn = (sheet: Size): { screen: Screen; terminal: Terminal } => {
    const screen = blankScreen(sheet, codePage);
    const terminal = new Terminal(screen, VGA_PALETTE, 'art');
    play(text, terminal, codePage);
    return { screen, terminal };
  };
  const shotOf = (screen: Screen): Shot => ({
    screen,
    form: text.includes(ESCAPE) ? 'ansi' : 'text',
    knowsPalette: false,
    knowsCodePage: sauce.codePage !== undefined,
  });

  const usual = asksFor40Columns(text) ? 40 : (like ?? DOS_MODE).columns;
  const columns = Math.min(size?.columns ?? sauce.columns ?? usual, MOST_CELLS / DOS_MODE.rows);
  const givenRows = (size ?? like)?.rows;
  if (givenRows)
    return shotOf({ ...drawOn({ columns, rows: givenRows }).screen, hasBrightPapers: sauce.hasBrightPapers });
  const mostRows = Math.floor(MOST_CELLS / columns);
  const { screen, terminal } = drawOn({ columns, rows: mostRows });
  if (terminal.hasScrolled) {
    throw new InputError(`This art has more than ${mostRows} rows. A size, such as 80x25, shows its end.`);
  }
  const rows = Math.max(DOS_MODE.rows, terminal.lowest);
  return shotOf(asDrawn({ ...screen, rows, bytes: screen.bytes.slice(0, 2 * columns * rows) }, sauce));
}
