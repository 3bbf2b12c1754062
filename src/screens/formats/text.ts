// Plain text and ANSI. Either is played on a terminal, and what is left of the screen stays blank.
import { InputError } from '../../input/error.ts';
import { normalised, splitLines } from '../../input/text.ts';
import { pageFor } from '../../pc/code-pages/all.ts';
import { VGA_PALETTE } from '../../pc/palette.ts';
import type { Size } from '../../pc/screen.ts';
import { blankScreen, type Reading, type Shot, SIZES } from '../shot.ts';
import { asksFor40Columns, ESCAPE, play } from './escapes.ts';
import { paletteOfAnsi } from './pen.ts';
import { Terminal } from './terminal.ts';

const COLOURS = new RegExp(`${ESCAPE}\\[[\\d;]{0,200}m`, 'g');

/** A lone CR goes back to the start of its row, unless the file ends its rows that way, as an old Mac's did. */
function linesOf(text: string): string[] {
  const endsRowsWithCr = !text.includes('\n') && (!text.includes(ESCAPE) || text.includes(`${ESCAPE}[0m\r`));
  if (endsRowsWithCr) return splitLines(text);
  return text.replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\r')).split('\n');
}

function widthOf(line: string): number {
  return line.split('\r').reduce((widest, { length }) => Math.max(widest, length), 0);
}

/** The last line end would scroll a full screen, and an editor may have added blank lines or spaces. */
function tidied(text: string): string {
  const isPlain = !text.includes(ESCAPE);
  const lines = linesOf(text);
  while (
    lines.length > 1 &&
    lines[lines.length - 1].replace(isPlain ? '' : new RegExp(`${ESCAPE}\\[0?m`, 'g'), '').trim() === ''
  ) {
    lines.pop();
  }
  return lines
    .map((line) => (isPlain || line.trimEnd().endsWith(`${ESCAPE}[0m`) ? line.trimEnd() : line))
    .join('\n');
}

/** `isDos`: the text came as bytes of a code page. */
export function readText(given: string, reading: Reading, isDos: boolean): Shot {
  const whole = isDos
    ? given
    : normalised(given, 'NFC').replace(/[\p{Cf}\p{Variation_Selector}]/gu, (sign) =>
        sign === '\u00ad' ? sign : '',
      );
  const text = tidied(whole.split('\x1a', 1)[0]);
  const own = pageFor(text.replace(/[☺-♫►◄↕‼¶§▬↨↑↓→←∟↔▲▼•◘○◙⌂\p{Cc}]/gu, ''));
  const codePage = reading.codePage ?? (own.number === 437 ? (reading.like?.codePage ?? own) : own);
  const palette = paletteOfAnsi(text);
  const playOn = (size: Size): { terminal: Terminal; shot: Shot } => {
    const screen = { ...blankScreen(size, codePage), palette: palette ?? VGA_PALETTE };
    const terminal = new Terminal(screen, screen.palette, isDos ? 'dos' : 'vt');
    play(text, terminal, codePage);
    const shot: Shot = {
      screen,
      form: text.includes(ESCAPE) ? 'ansi' : 'text',
      knowsPalette: palette !== null,
      knowsCodePage: !isDos && /[^\t-~]/.test(text),
      note: terminal.hasScrolled ? `It scrolls, so only its last ${size.rows} rows are shown.` : undefined,
    };
    return { terminal, shot };
  };
  const lines = splitLines(whole.split('\x1a', 1)[0].replace(COLOURS, ''));
  while (lines.at(-1) === '') lines.pop();
  const isNarrow = lines.length >= 25 && lines.every((line) => line.length === 40);
  const columns = (reading.size ?? reading.like)?.columns ?? (isNarrow || asksFor40Columns(text) ? 40 : 80);
  const isPlain = !text.includes(ESCAPE);
  const rowsGiven = reading.size?.rows ?? reading.like?.rows;
  if (isPlain) {
    const trimmed = text.split('\n');
    const wide = trimmed.findIndex(
      (line) => widthOf(line) > (reading.size?.columns ?? Math.max(80, columns)),
    );
    if (wide >= 0) {
      throw new InputError(
        `Line ${wide + 1}: more than ${reading.size?.columns ?? Math.max(80, columns)} characters.`,
      );
    }
    if (trimmed.length > (reading.size?.rows ?? 50)) {
      throw new InputError(
        `The text has ${trimmed.length} rows, and a screen at most ${reading.size?.rows ?? 50}.`,
      );
    }
    if (trimmed.some((line) => widthOf(line) > columns) || trimmed.length > (rowsGiven ?? 50)) {
      return readText(given, { ...reading, like: undefined }, isDos);
    }
  }
  // Rows that are all written out are a screen of their own size. Other output scrolls on the one that is given.
  const written = SIZES.find(
    (size) =>
      size.columns === columns &&
      size.rows === lines.length &&
      lines.every((line) => line.length === columns),
  );
  if (reading.size || written || rowsGiven) {
    return playOn(reading.size ?? written ?? { columns, rows: rowsGiven ?? 25 }).shot;
  }
  const { terminal } = playOn({ columns, rows: 50 });
  const needed = Math.max(terminal.lowest, isPlain && lines.length <= 50 ? lines.length : 0);
  const rows = [25, ...(isNarrow ? [31] : []), 43, 50].find((count) => count >= needed) ?? needed;
  return playOn({ columns, rows: terminal.hasScrolled ? 25 : rows }).shot;
}
