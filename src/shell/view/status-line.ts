import { BLACK, CYAN } from '../../pc/palette.ts';
import { blank, color, offsetOf, printAt, type TextScreen } from '../../pc/screen.ts';
import { wrapLine } from '../../tui/prose.ts';
import type { Hotspot } from '../../tui/widgets.ts';
import { inWords, layoutOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonsFor } from '../panels/items.ts';
import { counterTexts, statusContent } from '../panels/status.ts';

/** A narrow screen gives it two rows. */
export function statusLayout(shell: Shell): {
  top: number;
  lines: string[];
  spots: Hotspot[];
  counters: string;
} {
  const { rows, columns } = layoutOf(shell).mode;
  const top = columns < 80 ? rows - 1 : rows;
  const { message, commands } = statusContent(shell);
  const text = message ? inWords(shell, message) : '';
  const lines = top < rows ? wrapLine(text, columns - 1) : [text];
  const last = lines[lines.length - 1];
  let row = top + lines.length - 1;
  let column = 2 + (last ? last.length + 1 : 0);
  const spots = (shell.host.isTouch() ? [] : buttonsFor(shell, ...commands)).map((item) => {
    const caption = `<${item.shortcut}=${item.label}>`;
    if (row < rows && column + caption.length > columns + 1) {
      row = rows;
      column = 2;
    }
    const spot = { row, column, text: caption, item };
    column += caption.length + 1;
    return spot;
  });
  // A long message takes the room of the clock first, and then of the labels.
  const room = columns + 1 - (row < rows ? 1 : column);
  const choices = counterTexts(shell).map((counters) => (row < rows ? ` ${counters} ` : `│ ${counters} `));
  return { top, lines, spots, counters: choices.find((counters) => counters.length <= room) ?? '' };
}

export function drawStatusLine(screen: TextScreen, shell: Shell): void {
  const { top, lines, spots, counters } = statusLayout(shell);
  color(screen, BLACK, CYAN);
  blank(screen.bytes.subarray(offsetOf(screen, top, 1)), screen.attribute);
  for (let row = top; row <= screen.rows; row++) printAt(screen, row, 2, lines[row - top] ?? '');
  for (const { row, column, text } of spots) printAt(screen, row, column, text);
  printAt(screen, screen.rows, screen.columns + 1 - counters.length, counters);
}
