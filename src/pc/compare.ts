// The one meaning of "the same screen". It covers all that the rasteriser reads, and whether a cell blinks.
import { colourNames, hexOf, isSameColour, isSamePalette, isUsualPalette, type Rgb } from './palette.ts';
import { scanLines } from './raster.ts';
import {
  blinksOn,
  type Cell,
  coloursAt,
  inkOf,
  isOnScreen,
  offsetOf,
  paperOn,
  type Screen,
} from './screen.ts';

/** `size`: only one of the screens has the cell. `palette`: the attributes agree, and their colours do not. */
export type Aspect = 'size' | 'character' | 'font' | 'blink' | 'colour' | 'palette' | 'style';

export interface Difference extends Cell {
  readonly aspect: Aspect;
}

/** A cell as a person sees it. A colour that does not show, such as the ink of a blank, is null. */
interface Look {
  readonly code: number;
  readonly attribute: number;
  readonly glyph: string;
  readonly dots: string;
  readonly ink: Rgb | null;
  readonly paper: Rgb | null;
  readonly blinks: boolean;
  readonly style: string;
}

interface Shape {
  readonly dots: string;
  readonly hasInk: boolean;
  readonly hasPaper: boolean;
}

function shapeOf({ font, codePage }: Screen, code: number): Shape {
  const lines = scanLines(font, codePage)
    .subarray(code * font.height, (code + 1) * font.height)
    .map((line) => line >> (9 - font.width));
  return {
    dots: `${font.width}:${lines}`,
    hasInk: lines.some((line) => line !== 0),
    hasPaper: lines.some((line) => line !== 2 ** font.width - 1),
  };
}

/** Gives the look of a cell by its number from 0. */
function looksOf(screen: Screen): (cell: number) => Look {
  const shapes: Shape[] = [];
  return (cell) => {
    const code = screen.bytes[2 * cell];
    const attribute = screen.bytes[2 * cell + 1];
    shapes[code] ??= shapeOf(screen, code);
    const { dots, hasInk, hasPaper } = shapes[code];
    const { ink, paper } = coloursAt(screen, cell);
    const { style = '', foreign } = screen.effects?.get(cell) ?? {};
    const blinks = hasInk && blinksOn(screen, attribute) && !isSameColour(ink, paper);
    return {
      code,
      attribute,
      glyph: foreign ?? screen.codePage.glyphs[code].replace('\u00a0', ' '),
      dots,
      ink: hasInk || style ? ink : null,
      paper: hasPaper || blinks ? paper : null,
      blinks,
      style,
    };
  };
}

function showsAlike(one: Rgb | null, other: Rgb | null): boolean {
  return one && other ? isSameColour(one, other) : one === other;
}

function aspectOf(one: Look, other: Look, comparesBytes: boolean): Aspect | null {
  const isSameAttribute = one.attribute === other.attribute;
  if (one.glyph !== other.glyph) return 'character';
  if (one.style !== other.style) return 'style';
  if (one.dots !== other.dots) return 'font';
  if (one.blinks !== other.blinks) return 'blink';
  if (!showsAlike(one.ink, other.ink) || !showsAlike(one.paper, other.paper)) {
    return isSameAttribute ? 'palette' : 'colour';
  }
  if (!comparesBytes) return null;
  if (one.code !== other.code) return 'character';
  return isSameAttribute ? null : 'colour';
}

/** Whether the same two bytes look the same on both. */
export function drawAlike(one: Screen, other: Screen): boolean {
  return (
    one.font === other.font &&
    one.codePage === other.codePage &&
    isSamePalette(one.palette, other.palette) &&
    Boolean(one.hasBrightPapers) === Boolean(other.hasBrightPapers) &&
    !one.effects &&
    !other.effects
  );
}

/**
 * The cells in which a person could tell two screens apart. With `comparesBytes`, a code or an attribute that
 * differs counts even where it does not show. That is for screens whose video memory is known on both sides.
 */
export function differencesBetween(one: Screen, other: Screen, comparesBytes = true): Difference[] {
  const isDrawnAlike = drawAlike(one, other);
  const lookOfOne = looksOf(one);
  const lookOfOther = looksOf(other);
  const differences: Difference[] = [];
  for (let row = 1; row <= Math.max(one.rows, other.rows); row++) {
    for (let column = 1; column <= Math.max(one.columns, other.columns); column++) {
      if (row > Math.min(one.rows, other.rows) || column > Math.min(one.columns, other.columns)) {
        const isOnEither = [one, other].some((screen) => isOnScreen(screen, { row, column }));
        if (isOnEither) differences.push({ row, column, aspect: 'size' });
        continue;
      }
      const at = offsetOf(one, row, column);
      const to = offsetOf(other, row, column);
      const hasSameBytes = one.bytes[at] === other.bytes[to] && one.bytes[at + 1] === other.bytes[to + 1];
      if (isDrawnAlike && hasSameBytes) continue;
      const aspect = aspectOf(lookOfOne(at / 2), lookOfOther(to / 2), comparesBytes);
      if (aspect) differences.push({ row, column, aspect });
    }
  }
  return differences;
}

/** For example: "♥" (3) red on white (0x74). The `aspect` adds what those words would leave unsaid. */
export function describeCell(screen: Screen, cell: Cell, aspect?: Aspect): string {
  if (!isOnScreen(screen, cell)) return 'nothing';
  const offset = offsetOf(screen, cell.row, cell.column);
  const [code, attribute] = screen.bytes.subarray(offset, offset + 2);
  const effect = screen.effects?.get(offset / 2);
  const { ink, paper } = coloursAt(screen, offset / 2);
  const names = colourNames(screen.palette);
  const hasNames = aspect !== 'palette' && !effect?.ink && !effect?.paper && isUsualPalette(screen.palette);
  const colours = hasNames
    ? `${names[inkOf(attribute)]} on ${names[paperOn(screen, attribute)]}`
    : `#${hexOf(ink)} on #${hexOf(paper)}`;
  const { width, height, bitmaps } = screen.font;
  const character = effect?.foreign ?? `"${screen.codePage.glyphs[code]}" (${code})`;
  // No attribute stands for a colour that the palette lacks.
  const byte = effect?.ink || effect?.paper ? '' : ` (0x${attribute.toString(16).padStart(2, '0')})`;
  const parts = [
    `${character} ${colours}`,
    blinksOn(screen, attribute) && 'blinking',
    effect?.style,
    aspect === 'font' && `drawn in ${width}×${height} dots as ${bitmaps[code]}`,
  ];
  return parts.filter(Boolean).join(', ') + byte;
}

const CELLS_LISTED = 20;

export function countOfCells({ length }: readonly Cell[]): string {
  return length === 1 ? '1 cell differs' : `${length} cells differ`;
}

/** A count, then a line for each of the first cells with what `detail` says of it. */
export function listCells<Listed extends Cell>(
  cells: readonly Listed[],
  detail: (cell: Listed) => string,
  most = CELLS_LISTED,
): string {
  const lines = cells.slice(0, most).map((cell) => `row ${cell.row}, column ${cell.column}: ${detail(cell)}`);
  if (cells.length > most) lines.push(`and ${cells.length - most} more`);
  return [countOfCells(cells), ...lines].join('\n  ');
}
