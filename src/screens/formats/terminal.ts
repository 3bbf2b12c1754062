// A terminal's last screen as one of ours. What a VGA card cannot show becomes an effect, and so is compared too.

import type { IBufferCell } from '@xterm/headless';
import { printable } from '../../input/error.ts';
import { normalised } from '../../input/text.ts';
import { exactCode, pageFor } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { VGA_PALETTE } from '../../pc/palette.ts';
import { type Colour, likelyPalette, type Painted, paintedScreen } from '../painting.ts';
import { blankScreen, type Shot } from '../shot.ts';
import { numberedColour, paintedWith } from './pen.ts';
import type { LastScreen } from './xterm.ts';

/** A terminal gives no cell to a soft hyphen, which code page 850 shows. This sign stands in for it. */
export const VISIBLE_HYPHEN = '\u2010';
const SOFT_HYPHEN = '\u00ad';

const UNDERLINES = [
  'underline',
  'underline',
  'double underline',
  'curly underline',
  'dotted underline',
  'dashed underline',
];

function colourOf(value: number, isRgb: boolean, usual: number): Colour {
  if (isRgb) return [value >> 16, (value >> 8) & 255, value & 255];
  return value < 0 ? usual : numberedColour(value);
}

function characterIn(cell: IBufferCell): string {
  return normalised(cell.getChars(), 'NFC').replace(VISIBLE_HYPHEN, SOFT_HYPHEN) || ' ';
}

/** The lines that are drawn through a cell show even on a blank. */
function linesIn(cell: IBufferCell): string[] {
  const colour = cell.isUnderlineColorDefault() ? '' : ` in colour ${cell.getUnderlineColor()}`;
  return [
    cell.isUnderline() ? UNDERLINES[cell.getUnderlineStyle()] + colour : '',
    cell.isStrikethrough() ? 'struck through' : '',
    cell.isOverline() ? 'overline' : '',
  ];
}

function paintedOf(cell: IBufferCell, codePage: CodePage, isScreenReversed: boolean): Painted {
  const character = characterIn(cell);
  const code = character.length === 1 ? exactCode(codePage, character) : -1;
  const pen = {
    ink: colourOf(cell.getFgColor(), cell.isFgRGB(), isScreenReversed ? 0 : 7),
    paper: colourOf(cell.getBgColor(), cell.isBgRGB(), isScreenReversed ? 7 : 0),
    isBold: Boolean(cell.isBold()),
    blinks: Boolean(cell.isBlink()),
    isReversed: Boolean(cell.isInverse()),
    isHidden: Boolean(cell.isInvisible()),
  };
  const front = pen.isReversed ? pen.paper : pen.ink;
  const ofLetters = [
    pen.isBold && (typeof front !== 'number' || front > 7) ? 'bold' : '',
    cell.isDim() ? 'dim' : '',
    cell.isItalic() ? 'italic' : '',
  ];
  const style = [...(character === ' ' ? [] : ofLetters), ...linesIn(cell)].filter(Boolean).join(', ');
  const foreign = code < 0 ? `the character "${printable(character)}"` : undefined;
  return { ...paintedWith(pen, code < 0 ? 63 : code), style: style || undefined, foreign };
}

/** Without a code page it takes the one that has its letters. */
export function shotOfTerminal(last: LastScreen, named: CodePage | undefined): Shot {
  const codePage = named ?? pageFor(last.cells.map(characterIn).join(''));
  const cells = last.cells.map((cell) => paintedOf(cell, codePage, last.isReversed));
  const isRgb = ({ ink, paper }: Painted): boolean => typeof ink !== 'number' && typeof paper !== 'number';
  // Our own `ansi` format gives every cell the game's colours as RGB. Numbered colours are always the standard ones.
  const palette = cells.every(isRgb) ? likelyPalette(cells) : VGA_PALETTE;
  return {
    screen: paintedScreen({ ...blankScreen(last, codePage), palette }, cells),
    form: 'ansi',
    knowsPalette: cells.some(({ ink, paper }) => typeof ink !== 'number' || typeof paper !== 'number'),
    knowsCodePage: true,
    notes: last.hasScrolled ? [`It scrolls, so only its last ${last.rows} rows are shown.`] : [],
  };
}

/** How far down the screen is in use. */
export function rowsUsed({ cells, columns, cursorRow }: LastScreen): number {
  return Math.max(
    cursorRow,
    Math.ceil((cells.findLastIndex((cell) => cell.getChars() !== '') + 1) / columns),
  );
}
