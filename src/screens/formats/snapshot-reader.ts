import { InputError, quoted } from '../../input/error.ts';
import { normalised, splitLines } from '../../input/text.ts';
import { pageNumbered } from '../../pc/code-pages/all.ts';
import { SOLIT_PALETTE } from '../../pc/palette.ts';
import { offsetOf } from '../../pc/screen.ts';
import { blankScreen, MOST_CELLS, type Shot } from '../shot.ts';
import { withExtras } from './snapshot-extras.ts';
import { BRIGHT_PAPERS, blocksFor, FORMAT } from './snapshot-file.ts';

const HEADING = /^SOLIT screen (\d+), (\d+)x(\d+)(?:, code page (\d+))?/;

export function isSnapshot(text: string): boolean {
  return HEADING.test(text.trimStart());
}

/** `firstNumber` is that of the text's first line in its file. */
export function readSnapshot(text: string, firstNumber = 1): Shot {
  const [format, columns, rows, page] = (HEADING.exec(text.trimStart()) ?? [])
    .slice(1)
    .map((part) => Number(part ?? 437));
  if (format > FORMAT) throw new InputError(`This snapshot has format ${format}, from a newer SOLIT.`);
  const codePage = pageNumbered(page);
  if (!codePage || !(columns * rows >= 1 && columns * rows <= MOST_CELLS)) {
    throw new InputError(
      'A snapshot starts like "SOLIT screen 1, 80x25", and its code page is 437, 850 or 866.',
    );
  }
  const all = splitLines(normalised(text, 'NFC').replaceAll('\x1a', '')).map((line) => line.trim());
  const comments = all.filter((line) => line.startsWith('#'));
  const lines = all
    .map((line, above) => ({ number: above + firstNumber, text: line }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
  const screen = blankScreen({ columns, rows }, codePage);
  let at = 0;
  const next = (isRight: (line: string) => boolean, expected: string): { number: number; text: string } => {
    const line = lines[++at];
    if (line && isRight(line.text)) return line;
    throw new InputError(
      line ? `Line ${line.number}: expected ${expected}.` : `The snapshot ends before ${expected}.`,
    );
  };
  screen.bytes.fill(0);
  for (const { name, signs, byte, shift } of blocksFor(codePage)) {
    next((line) => line === name, `the heading "${name}"`);
    for (let row = 1; row <= rows; row++) {
      const isRow = (line: string): boolean =>
        line.endsWith('|') && line.at(-columns - 2) === '|' && Number(line.slice(0, -columns - 2)) === row;
      const { number, text: line } = next(isRow, `row ${row} of ${name}, ${columns} cells between bars`);
      [...line.slice(-columns - 1, -1).replaceAll('\u00a0', ' ')].forEach((sign, left) => {
        const value = signs.indexOf(sign);
        if (value < 0) throw new InputError(`Line ${number}: ${quoted(sign)} is not one of the ${name}.`);
        screen.bytes[offsetOf(screen, row, left + 1) + byte] |= value << shift;
      });
    }
  }
  const rest = lines.slice(at + 1);
  if (format === 1 && rest.length > 0)
    throw new InputError(`Line ${rest[0].number}: text after the last row.`);
  // The legend is all that tells the game's palette from the standard one.
  const palette = comments.some((line) => line.includes(', 5 grey,')) ? SOLIT_PALETTE : screen.palette;
  const hasBrightPapers = comments.includes(BRIGHT_PAPERS);
  const isWhole = format > 1 || palette === SOLIT_PALETTE;
  return {
    screen: withExtras({ ...screen, palette, hasBrightPapers }, rest),
    form: isWhole ? 'whole' : 'snapshot1',
    knowsPalette: isWhole,
    knowsCodePage: true,
  };
}
