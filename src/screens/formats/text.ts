// Plain text and ANSI. Either is played on a terminal, and what is left of the screen stays blank.
import { InputError, quoted } from '../../input/error.ts';
import { normalised, splitLines } from '../../input/text.ts';
import { pageFor } from '../../pc/code-pages/all.ts';
import { type CodePage, codeOf } from '../../pc/code-pages/code-page.ts';
import { type Palette, VGA_PALETTE } from '../../pc/palette.ts';
import type { Size } from '../../pc/screen.ts';
import { blankScreen, type Reading, type Shot, SIZES } from '../shot.ts';
import { paletteOfAnsi } from './pen.ts';
import { Terminal } from './terminal.ts';

export const ESCAPE = '\x1b';
const BELL = '\x07';
/** A sequence with numbers; a title or other string; a choice of character set; a single letter. */
const SEQUENCE = new RegExp(
  `${ESCAPE}(?:\\[([=?>]?)([\\d;:]{0,200})[ -/]?([@-~])|[\\]P][^${BELL}${ESCAPE}]{0,2000}${BELL}?|([()#])(.)|([78=>\\\\DEMc]))`,
  'y',
);
const COLOURS = new RegExp(`${ESCAPE}\\[[\\d;]{0,200}m`, 'g');
/** What curses draws lines with. */
const LINE_SET = new Map(
  [...'`afgjklmnqtuvwxyz{~0'].map((letter, at) => [letter, '♦▒°±┘┐┌└┼─├┤┴┬│≤≥π·█'[at]]),
);
const TALLEST_ART = 1000;

interface PlayedText {
  readonly terminal: Terminal;
  readonly shot: Shot;
}

function play(
  text: string,
  size: Size,
  codePage: CodePage,
  palette: Palette | null,
  isDos: boolean,
): PlayedText {
  const screen = { ...blankScreen(size, codePage), palette: palette ?? VGA_PALETTE };
  const terminal = new Terminal(screen, screen.palette, isDos);
  let line = 1;
  let drawsLines = false;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    SEQUENCE.lastIndex = at;
    const found = unit === 27 && SEQUENCE.exec(text);
    if (found) {
      const [whole, isPrivate, numbers, letter, set, chosen, single] = found;
      at += whole.length - 1;
      if (letter && !isPrivate) {
        terminal.sequence(letter, numbers.replace('::', ':').split(/[;:]/).map(Number));
      } else if (letter === 'h' && numbers === '1049') {
        terminal.sequence('J', [2]);
      } else if (single) {
        terminal.escape(single);
      }
      if (set === '(') drawsLines = chosen === '0';
    } else if (unit >= 32 && unit < 127 && !drawsLines) {
      terminal.put(unit);
    } else if (!terminal.control(unit)) {
      const glyph = (drawsLines && LINE_SET.get(text[at])) || text[at];
      const code = unit < 128 && !drawsLines ? unit : codeOf(codePage, glyph.charCodeAt(0));
      if (unit > 127 && codePage.glyphs[code] !== glyph) {
        throw new InputError(
          `Line ${line}: ${quoted(String.fromCodePoint(text.codePointAt(at) ?? 0))} is not in code page ${codePage.number}.`,
        );
      }
      terminal.put(code);
    }
    if (unit === 10) line += 1;
  }
  return {
    terminal,
    shot: {
      screen,
      form: text.includes(ESCAPE) ? 'ansi' : 'text',
      knowsPalette: palette !== null,
      knowsCodePage: !isDos && /[^\t-~]/.test(text),
    },
  };
}

/** The last line end would scroll a full screen, and an editor may have added blank lines or spaces. */
function tidied(text: string): string {
  const isPlain = !text.includes(ESCAPE);
  const lines = splitLines(
    isPlain || !text.includes('\n')
      ? text
      : text.replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\v')),
  );
  while (
    lines.length > 1 &&
    lines[lines.length - 1].replace(isPlain ? '' : new RegExp(`${ESCAPE}\\[0?m`, 'g'), '').trim() === ''
  ) {
    lines.pop();
  }
  return lines
    .map((line) => (isPlain || line.trimEnd().endsWith(`${ESCAPE}[0m`) ? line.trimEnd() : line))
    .join('\n')
    .replaceAll('\v', '\r');
}

/** `isDos`: the text came as bytes of a code page. `artColumns` is the width that a SAUCE record gives. */
export function readText(given: string, reading: Reading, isDos: boolean, artColumns?: number): Shot {
  const whole = isDos
    ? given
    : normalised(given, 'NFC').replace(/[\p{Cf}\p{Variation_Selector}]/gu, (sign) =>
        sign === '\u00ad' ? sign : '',
      );
  const text = tidied(whole.split('\x1a', 1)[0]);
  const own = pageFor(text.replace(/[☺-♫►◄↕‼¶§▬↨↑↓→←∟↔▲▼•◘○◙⌂\p{Cc}]/gu, ''));
  const codePage = reading.codePage ?? (own.number === 437 ? (reading.like?.codePage ?? own) : own);
  const playOn = (size: Size): PlayedText => play(text, size, codePage, paletteOfAnsi(text), isDos);
  const lines = splitLines(whole.split('\x1a', 1)[0].replace(COLOURS, ''));
  while (lines.at(-1) === '') lines.pop();
  const isNarrow = lines.length >= 25 && lines.every((line) => line.length === 40);
  const columns = reading.size?.columns ?? artColumns ?? reading.like?.columns ?? (isNarrow ? 40 : 80);
  const isPlain = !text.includes(ESCAPE);
  const rowsGiven = reading.size?.rows ?? reading.like?.rows;
  if (isPlain) {
    const trimmed = text.split('\n');
    const wide = trimmed.findIndex((line) => line.length > (reading.size?.columns ?? Math.max(80, columns)));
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
    if (trimmed.some((line) => line.length > columns) || trimmed.length > (rowsGiven ?? 50)) {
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
  const { terminal } = playOn({
    columns,
    rows: artColumns ? Math.min(TALLEST_ART, Math.floor(80_000 / columns)) : 50,
  });
  const needed = Math.max(terminal.lowest, isPlain && lines.length <= 50 ? lines.length : 0);
  const rows = [25, ...(isNarrow ? [31] : []), 43, 50].find((count) => count >= needed) ?? needed;
  return playOn({ columns, rows: terminal.hasScrolled && !artColumns ? 25 : rows }).shot;
}
