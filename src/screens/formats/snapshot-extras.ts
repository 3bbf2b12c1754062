// What format 2 adds after the three grids: a palette, a font and effects. Each has a heading and lines of `key|value|`.
import { InputError, quoted } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { FONT_9X16, type Font } from '../../pc/font.ts';
import { biosMode, FONT_8X8 } from '../../pc/modes.ts';
import { hexOf, isUsualPalette, type Rgb } from '../../pc/palette.ts';
import { cellAtOffset, type Effect, isOnScreen, offsetOf, type Screen } from '../../pc/screen.ts';
import { NARROW_FONT } from '../pictures/narrow-font.ts';

/** A font of one of these sizes lists only the characters in which it differs. */
const KNOWN_FONTS = [FONT_9X16, NARROW_FONT, FONT_8X8];

function fontOfSize(width: number, height: number): Font {
  const known = KNOWN_FONTS.find((font) => font.width === width && font.height === height);
  return known ?? { width, height, bitmaps: new Array<string>(256).fill('00'.repeat(height)) };
}

function paletteLines({ palette }: Screen): string[] {
  if (isUsualPalette(palette)) return [];
  return ['palette', ...palette.map((rgb, index) => `${index.toString(16)}|${hexOf(rgb)}|`)];
}

function fontLines({ font, columns, rows }: Screen): string[] {
  if (font === biosMode(columns, rows).font) return [];
  const base = fontOfSize(font.width, font.height);
  const own = font.bitmaps.flatMap((bitmap, code) =>
    bitmap === base.bitmaps[code] ? [] : `${code}|${bitmap}|`,
  );
  return [`font ${font.width}x${font.height}`, ...own];
}

/** A line covers a run of cells: `row,column,length|ink|paper|style|foreign|`. */
function effectLines(screen: Screen): string[] {
  const runs: { start: number; length: number; text: string }[] = [];
  for (const [cell, { ink, paper, style = '', foreign = '' }] of screen.effects ?? []) {
    const text = `${ink ? hexOf(ink) : ''}|${paper ? hexOf(paper) : ''}|${style}|${foreign}`;
    const last = runs.at(-1);
    const goesOn = last?.text === text && last.start + last.length === cell && cell % screen.columns > 0;
    if (last && goesOn) last.length += 1;
    else runs.push({ start: cell, length: 1, text });
  }
  const lines = runs.map(({ start, length, text }) => {
    const { row, column } = cellAtOffset(screen, 2 * start);
    return `${row},${column},${length}|${text}|`;
  });
  return lines.length > 0 ? ['effects', ...lines] : [];
}

export function writeExtras(screen: Screen): string[] {
  return [paletteLines(screen), fontLines(screen), effectLines(screen)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'));
}

function rgbOf(hex: string): Rgb {
  const level = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return [level(0), level(2), level(4)];
}

/** Each gives the screen with one more line of its part, or null if the line is none of that part. */
const LINE_READERS: Readonly<
  Record<string, (screen: Screen, line: string, effects: Map<number, Effect>) => Screen | null>
> = {
  palette(screen, line) {
    const [, index, hex] = /^([\da-f])\|([\da-f]{6})\|$/.exec(line) ?? [];
    return hex ? { ...screen, palette: screen.palette.with(Number.parseInt(index, 16), rgbOf(hex)) } : null;
  },
  font(screen, line) {
    const { font } = screen;
    const [, code, bitmap] = /^(\d{1,3})\|([\da-f]+)\|$/.exec(line) ?? [];
    if (bitmap?.length !== 2 * font.height || Number(code) > 255) return null;
    return { ...screen, font: { ...font, bitmaps: font.bitmaps.with(Number(code), bitmap) } };
  },
  effects(screen, line, effects) {
    const [, row, column, length, ink, paper, style, foreign] =
      /^(\d+),(\d+),(\d+)\|([\da-f]{6})?\|([\da-f]{6})?\|([^\p{Cc}|]*)\|(\P{Cc}*)\|$/u.exec(line) ?? [];
    const ends = [0, Number(length) - 1].map((across) => ({
      row: Number(row),
      column: Number(column) + across,
    }));
    if (!ends.every((cell) => isOnScreen(screen, cell))) return null;
    const start = offsetOf(screen, Number(row), Number(column)) / 2;
    const effect = {
      ink: ink ? rgbOf(ink) : undefined,
      paper: paper ? rgbOf(paper) : undefined,
      style: style || undefined,
      foreign: foreign || undefined,
    };
    for (let cell = start; cell < start + Number(length); cell++) effects.set(cell, effect);
    return { ...screen, effects };
  },
};

export function withExtras(plain: Screen, lines: readonly Line[]): Screen {
  const effects = new Map<number, Effect>();
  let screen = plain;
  let part = '';
  for (const { number, text } of lines) {
    const [, heading, width, height] =
      /^(palette|effects|font)(?: ([89])x([1-9]|[12]\d|3[0-2]))?$/.exec(text) ?? [];
    const next = heading ? screen : LINE_READERS[part]?.(screen, text, effects);
    if (!next)
      throw new InputError(`Line ${number}: ${quoted(text)} is no line of a palette, a font or effects.`);
    part = heading ?? part;
    screen = width ? { ...next, font: fontOfSize(Number(width), Number(height)) } : next;
  }
  return screen;
}
