// ANSI and ASCII art. It is drawn on a sheet as long as it needs, and not on a screen that scrolls.
import { InputError } from '../../input/error.ts';
import { exactCode } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { FONT_9X16 } from '../../pc/font.ts';
import { DOS_MODE, type Size } from '../../pc/screen.ts';
import { type Painted, paintedScreen } from '../painting.ts';
import { blankScreen, MOST_CELLS, type Reading, type Shot } from '../shot.ts';
import { AnsiSys } from './ansi-sys.ts';
import type { Sauce } from './sauce.ts';
import { asksFor40Columns, checkCharacters, ESCAPE } from './text.ts';

/** A sequence, or any one character. */
const PIECE = new RegExp(`${ESCAPE}\\[[=?]?([\\d;]{0,200})([@-~])|.`, 'gs');

/** What terminals obey, and ANSI.SYS does not: more ways to move, erase and scroll, titles, character sets. */
const FOR_TERMINALS = new RegExp(
  `${ESCAPE}(\\[[\\d;]{0,200}[@EFGILMPSTXZ\`abder]|\\[[01]?J|\\[\\?(?!7|33)|\\]\\d|\\([B0])`,
);

export function isForTerminals(text: string): boolean {
  return FOR_TERMINALS.test(text);
}

function withBrightPaper(cell: Painted): Painted {
  const { paper, blinks } = cell;
  return { ...cell, blinks: false, paper: blinks && typeof paper === 'number' ? paper | 8 : paper };
}

function typed(text: string, codePage: CodePage, size: Size): AnsiSys {
  const driver = new AnsiSys(size);
  for (const [piece, numbers, letter] of text.matchAll(PIECE)) {
    if (letter) driver.sequence(letter, numbers.split(';').map(Number));
    else driver.put(exactCode(codePage, piece));
  }
  return driver;
}

/** With a size to go by, or beside a screen that it does not fit, it is typed on a screen of that size, as DOS would do it. */
export function readArt(whole: string, codePage: CodePage, sauce: Sauce, { size, like }: Reading): Shot {
  // The last line end would scroll a full screen.
  const text = whole.split('\x1a', 1)[0].replace(/\r?\n$/, '');
  const usual = asksFor40Columns(text) ? 40 : (like ?? DOS_MODE).columns;
  const columns = Math.min(size?.columns ?? sauce.columns ?? usual, MOST_CELLS / DOS_MODE.rows);
  const givenRows = (size ?? like)?.rows;
  const mostRows = Math.floor(MOST_CELLS / columns);
  checkCharacters(text, codePage);
  const onSheet = size ? null : typed(text, codePage, { columns, rows: mostRows });
  const driver =
    onSheet && onSheet.rows.length <= (givenRows ?? mostRows)
      ? onSheet
      : typed(text, codePage, { columns, rows: Math.min(givenRows ?? mostRows, mostRows) });
  if (driver.hasScrolled && !givenRows) {
    throw new InputError(`This art has more than ${mostRows} rows. A size, such as 80x25, shows its end.`);
  }
  const rows = Math.min(givenRows ?? Math.max(DOS_MODE.rows, driver.rows.length), mostRows);
  const cells = Array.from(
    { length: columns * rows },
    (_, cell) => driver.rows[Math.floor(cell / columns)]?.[cell % columns] ?? driver.ground,
  );
  const blank = blankScreen({ columns, rows }, codePage);
  // Art that happens to be 43 or 50 rows long is not on a screen of that many lines.
  const isOnScreenOfLines = size !== undefined || like?.font === blank.font;
  const font = sauce.font ?? (isOnScreenOfLines ? blank.font : FONT_9X16);
  return {
    screen: paintedScreen({ ...blank, font }, sauce.hasBrightPapers ? cells.map(withBrightPaper) : cells),
    form: text.includes(ESCAPE) ? 'ansi' : 'text',
    knowsPalette: false,
    knowsCodePage: sauce.codePage !== undefined,
    notes: driver.hasScrolled ? [`It scrolls, so only its last ${rows} rows are shown.`] : [],
  };
}
