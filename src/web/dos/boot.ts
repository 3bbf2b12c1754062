// The start of a PC, up to the command that runs the listing.
import { blank, DOS_MODE, openScreen, printAt, type Screen } from '../../pc/screen.ts';

const PROMPT = 'C:\\>';
const LINES = [
  'Memory test: 640 KB, all well.',
  '',
  `${PROMPT}MOUSE`,
  'Mouse driver loaded: three buttons on COM1.',
  '',
  `${PROMPT}QBASIC /RUN SOLIT.BAS`,
];

const KEY_MILLISECONDS = 55;
const LINE_MILLISECONDS = 220;

/** What the monitor shows so long after switching on, or null once the program starts. */
export function bootScreen(milliseconds: number): Screen | null {
  const screen = openScreen(DOS_MODE);
  let left = milliseconds;
  blank(screen.bytes, 7);
  for (const [above, line] of LINES.entries()) {
    const typed = line.startsWith(PROMPT) ? line.length - PROMPT.length : 0;
    const untyped = Math.max(0, typed - Math.floor(left / KEY_MILLISECONDS));
    printAt(screen, above + 1, 1, line.slice(0, line.length - untyped));
    left -= typed * KEY_MILLISECONDS + LINE_MILLISECONDS;
    if (left < 0)
      return { ...screen, cursor: { row: screen.row, column: screen.column, first: 13, last: 14 } };
  }
  return null;
}
