import { InputError, quoted } from '../input/error.ts';
import { decodeText } from '../input/text.ts';
import { isCp437 } from '../pc/cp437.ts';
import { readDump } from '../pc/dump.ts';
import { BLACK, SOLIT_PALETTE, WHITE } from '../pc/palette.ts';
import { COLUMNS, cls, color, LINE_COUNTS, locate, openScreen, print } from '../pc/screen.ts';
import type { Shot } from './comparison.ts';
import { decodePng, isPng } from './png.ts';
import { isSnapshot, readSnapshot } from './snapshot-file.ts';

const ESCAPE = '\x1b';
const COLOURS = /^\[(?:0|38;2;(\d+;\d+;\d+);48;2;(\d+;\d+;\d+))m/;

/** Reads the `text` and `ansi` formats back. Null if the text has not the rows of a screen. */
function readRows(text: string): Shot | null {
  const lines = text
    .replaceAll('\u00a0', ' ')
    .trimEnd()
    .split(/\r*\n|\r/);
  const rows = LINE_COUNTS.find((count) => count === lines.length);
  if (!rows) return null;
  const screen = openScreen(rows);
  color(screen, WHITE, BLACK);
  cls(screen);
  const numberOf = (rgb: string): number => SOLIT_PALETTE.findIndex((colour) => colour.join(';') === rgb);
  lines.forEach((line, above) => {
    locate(screen, above + 1, 1);
    line
      .trimEnd()
      .split(ESCAPE)
      .forEach((run, index) => {
        const colours = index > 0 ? COLOURS.exec(run) : null;
        const glyphs = run.slice(colours?.[0].length).normalize('NFC');
        const [ink, paper] = colours?.[1] ? [numberOf(colours[1]), numberOf(colours[2])] : [WHITE, BLACK];
        if ((index > 0 && !colours) || ink < 0 || paper < 0)
          throw new InputError(`Line ${above + 1}: colours that are not the game's.`);
        const foreign = [...glyphs].find((glyph) => !isCp437(glyph));
        if (foreign) throw new InputError(`Line ${above + 1}: ${quoted(foreign)} is not in code page 437.`);
        color(screen, ink, paper);
        print(screen, glyphs);
      });
    if (screen.column > COLUMNS + 1)
      throw new InputError(`Line ${above + 1}: more than ${COLUMNS} characters.`);
  });
  return { kind: text.includes(ESCAPE) ? 'memory' : 'text', screen };
}

/** Tells the form of a screen by its content. */
export function readShot(file: Buffer): Shot {
  if (isPng(file)) return { kind: 'picture', picture: decodePng(file) };
  const dump = readDump(file);
  let text = '';
  try {
    text = decodeText(file);
  } catch {
    // It is not text, but it may be a dump.
  }
  if (isSnapshot(text)) return { kind: 'memory', screen: readSnapshot(text) };
  // Text can have the size of a dump by chance, but a dump is not made of printable lines.
  const isText = !/[^\P{Cc}\r\n\t]/u.test(text.replaceAll(ESCAPE, ''));
  const shot = isText ? readRows(text) : null;
  if (shot) return shot;
  if (dump) return { kind: 'memory', screen: dump };
  throw new InputError(
    `Its ${file.length} bytes are not a screen: expected a dump of 4,000 or 6,880 bytes, BSAVE, a snapshot, a PNG, or 25 or 43 rows of text.`,
  );
}
