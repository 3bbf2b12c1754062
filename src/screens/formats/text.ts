// Plain text and ANSI in a file. Either is typed out on a terminal, and what is left of the screen stays blank.
import { InputError, quoted } from '../../input/error.ts';
import { normalised, splitLines } from '../../input/text.ts';
import { exactCode, pageFor } from '../../pc/code-pages/all.ts';
import { type CodePage, CP437 } from '../../pc/code-pages/code-page.ts';
import type { Size } from '../../pc/screen.ts';
import { type Reading, type Shot, SIZES } from '../shot.ts';
import { rowsUsed, shotOfTerminal, VISIBLE_HYPHEN } from './terminal.ts';
import { playOnTerminal } from './xterm.ts';

export const ESCAPE = '\x1b';
const RESET = `${ESCAPE}[0m`;
const COLOURS = new RegExp(`${ESCAPE}\\[[\\d;]{0,200}m`, 'g');
const MOST_ROWS = 50;
/** How `script` starts its log of a terminal. */
const SCRIPT_LOG = 'Script started on ';

/** The control codes that DOS shows as glyphs. The others ring, move, or start a sequence. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the subject
const GLYPH_CODES = /[\x01-\x06\x0b\x0c\x0e-\x19\x1c-\x1f\x7f]/g;

/** ESC [ = 0 h and ESC [ = 1 h choose 40 columns. The last choice counts. */
export function asksFor40Columns(text: string): boolean {
  return /[01]h$/.test(text.match(new RegExp(`${ESCAPE}\\[=[0-3]h`, 'g'))?.at(-1) ?? '');
}

export function checkCharacters(text: string, codePage: CodePage): void {
  for (const { 0: character, index } of text.matchAll(/[^\0-\x7f]/gu)) {
    if (exactCode(codePage, character) >= 0) continue;
    const line = text.slice(0, index).split('\n').length;
    throw new InputError(`Line ${line}: ${quoted(character)} is not in code page ${codePage.number}.`);
  }
}

/** What a terminal needs, to show a text as DOS would: glyphs for control codes, and clearing that goes home. */
function asInDos(text: string): string {
  return text
    .replace(GLYPH_CODES, (code) => CP437.glyphs[code.charCodeAt(0)])
    .replace(new RegExp(`${ESCAPE}\\[(2J|=[0-3]h)`, 'g'), `${ESCAPE}[2J${ESCAPE}[H`)
    .replaceAll(`${ESCAPE}[=7`, `${ESCAPE}[?7`);
}

function withoutInvisibles(text: string): string {
  return normalised(text, 'NFC').replace(/(?!\u00ad)[\p{Cf}\p{Variation_Selector}]/gu, '');
}

/** A lone CR goes back to the start of its row, unless the file ends its rows that way, as an old Mac's did. */
function linesOf(text: string): string[] {
  const endsRowsWithCr = !text.includes('\n') && (!text.includes(ESCAPE) || sizeWrittenOut(text));
  const erasesItsRow = /^[^\r]*\r +\r?$/.test(text);
  if (endsRowsWithCr && !erasesItsRow) return splitLines(text);
  return text.replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\r')).split('\n');
}

/** The last line end would scroll a full screen, and an editor may have added blank lines or spaces that show nothing. */
function tidied(text: string): string[] {
  const lines = linesOf(text);
  const moves = text.replace(COLOURS, '').includes(ESCAPE);
  const hasColours = text.includes(ESCAPE);
  const endsPlain = (line: string): boolean => !hasColours || line.trimEnd().endsWith(RESET);
  // Spaces show where they have a paper of their own, or stand on what was written before.
  const hasSpareSpaces = (line: string): boolean => !moves && !/[\r\b]/.test(line) && endsPlain(line);
  const isBlank = (line: string): boolean => line.replaceAll(RESET, '').trim() === '';
  const last = lines.findLastIndex((line) => !isBlank(line));
  const kept = last < 0 || hasSpareSpaces(lines[last]) ? lines.slice(0, last + 1) : lines;
  while (kept.at(-1)?.replaceAll(RESET, '') === '') kept.pop();
  return kept.map((line) => (hasSpareSpaces(line) ? line.trimEnd() : line));
}

function widthOf(line: string): number {
  return line.split('\r').reduce((widest, { length }) => Math.max(widest, length), 0);
}

/** Plain text never wraps or scrolls. */
function checkFit(lines: readonly string[], { columns, rows }: Size): void {
  const wide = lines.findIndex((line) => widthOf(line) > columns);
  if (wide >= 0) throw new InputError(`Line ${wide + 1}: more than ${columns} characters.`);
  if (lines.length > rows)
    throw new InputError(`The text has ${lines.length} rows, and a screen at most ${rows}.`);
}

/** Rows that are all written out are a screen of their own size. */
function sizeWrittenOut(text: string): Size | undefined {
  const lines = splitLines(text.replace(COLOURS, ''));
  while (lines.at(-1) === '') lines.pop();
  return SIZES.find(
    ({ columns, rows }) => rows === lines.length && lines.every(({ length }) => length === columns),
  );
}

/** The smallest screen that holds it. Output that no screen holds scrolls on the usual one. */
function sizeNeeded(output: string, columns: number): Size {
  const last = playOnTerminal([output], { columns, rows: MOST_ROWS }, true);
  const rows = [25, 43, MOST_ROWS].find((count) => count >= rowsUsed(last));
  return { columns, rows: last.hasScrolled ? 25 : (rows ?? MOST_ROWS) };
}

/** `isDos`: the text came as bytes of a code page, or may have. */
export function readText(given: string, { size, like, codePage }: Reading, isDos: boolean): Shot {
  const whole = (isDos ? given : withoutInvisibles(given)).split('\x1a', 1)[0];
  const isPlain = !whole.includes(ESCAPE) && !whole.startsWith(SCRIPT_LOG);
  const lines = tidied(whole);
  const text = lines.join('\n');
  const fitsLike =
    like && (!isPlain || (lines.length <= like.rows && lines.every((line) => widthOf(line) <= like.columns)));
  const known = size ?? sizeWrittenOut(whole) ?? (fitsLike ? like : undefined);
  if (isPlain) {
    checkFit(lines, known ?? { columns: 80, rows: MOST_ROWS });
    checkCharacters(text, codePage ?? pageFor(text));
  }
  const output = (isDos ? asInDos(text) : text).replaceAll('\u00ad', VISIBLE_HYPHEN);
  const sheet = known ?? sizeNeeded(output, asksFor40Columns(text) ? 40 : 80);
  const shot = shotOfTerminal(playOnTerminal([output], sheet, true), codePage);
  return { ...shot, form: isPlain ? 'text' : 'ansi', knowsCodePage: !isDos };
}
