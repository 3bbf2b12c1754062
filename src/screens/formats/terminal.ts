// As much of ANSI.SYS and of a VT100 as screens are drawn with. It must answer at once, which xterm.js does not.
import type { Palette } from '../../pc/palette.ts';
import { blank, offsetOf, type Screen } from '../../pc/screen.ts';
import { attributeOf, changedPen, PLAIN_PEN } from './pen.ts';

/**
 * `vt`: a terminal, which wraps only when more follows a full row.
 * `dos`: the same with ANSI.SYS's clearing and glyphs, for plain ASCII that could come from either.
 * `art`: ANSI.SYS as art relies on it. It wraps as soon as the last column is written.
 */
export type Dialect = 'vt' | 'dos' | 'art';

const TAB_WIDTH = 8;

export class Terminal {
  row = 1;
  /** One past the last column after a full row, until more comes. */
  column = 1;
  /** The lowest row that has been written to. */
  lowest = 1;
  hasScrolled = false;
  wraps = true;
  private readonly addedTabStops = new Set<number>();
  private top = 1;
  private bottom: number;
  private saved = [1, 1];
  private last = 32;
  private attribute = 7;
  private pen = PLAIN_PEN;
  private readonly screen: Screen;
  private readonly palette: Palette;
  private readonly dialect: Dialect;

  constructor(screen: Screen, palette: Palette, dialect: Dialect) {
    this.screen = screen;
    this.palette = palette;
    this.dialect = dialect;
    this.bottom = screen.rows;
  }

  private at(row: number, column = 1): number {
    return offsetOf(this.screen, row, column);
  }

  private erase(start: number, end: number): void {
    if (end > start) blank(this.screen.bytes.subarray(start, end), this.attribute);
  }

  /** Moves the bytes from `start` to `end` by `distance`, and blanks what that frees. */
  private shift(start: number, end: number, distance: number): void {
    const size = Math.min(Math.abs(distance), end - start);
    if (distance > 0) this.screen.bytes.copyWithin(start + size, start, end - size);
    else this.screen.bytes.copyWithin(start, start + size, end);
    this.erase(distance > 0 ? start : end - size, distance > 0 ? start + size : end);
  }

  private scroll(first: number, rows: number): void {
    if (first >= this.top && first <= this.bottom) {
      this.shift(this.at(first), this.at(this.bottom + 1), 2 * this.screen.columns * rows);
    }
  }

  private moveTo(row: number, column: number): void {
    this.row = Math.max(1, Math.min(this.screen.rows, row));
    this.column = Math.max(1, Math.min(this.screen.columns, column));
  }

  private lineFeed(): void {
    this.hasScrolled ||= this.row === this.bottom;
    if (this.row === this.bottom) this.scroll(this.top, -1);
    else this.row = Math.min(this.screen.rows, this.row + 1);
  }

  newLine(): void {
    this.lineFeed();
    this.column = 1;
    if (this.dialect !== 'art') this.lowest = Math.max(this.lowest, this.row);
  }

  /** Art's wrap is put off until the next code comes, so that a full last row does not scroll. */
  wrapIfDue(): void {
    if (this.dialect === 'art' && this.wraps && this.column > this.screen.columns) this.newLine();
  }

  private tab(count: number, step: 1 | -1): void {
    const isStop = (column: number): boolean => column % TAB_WIDTH === 1 || this.addedTabStops.has(column);
    let { column } = this;
    for (
      let left = count;
      left > 0 && column >= 1 && column <= this.screen.columns;
      left -= Number(isStop(column))
    ) {
      column += step;
    }
    this.moveTo(this.row, column);
  }

  put(code: number): void {
    if (this.column > this.screen.columns && this.wraps) this.newLine();
    this.column = Math.min(this.column, this.screen.columns);
    const offset = this.at(this.row, this.column++);
    this.screen.bytes[offset] = code;
    this.screen.bytes[offset + 1] = this.attribute;
    this.last = code;
    this.lowest = Math.max(this.lowest, this.row);
  }

  /** Returns false for a code that is a glyph. */
  control(code: number): boolean {
    if (code === 10) this.newLine();
    else if (code === 13) this.column = 1;
    else if (code === 9) this.tab(1, 1);
    else if (this.dialect === 'art') return false;
    else if (code === 8) this.moveTo(this.row, Math.min(this.column, this.screen.columns) - 1);
    else return code === 7 || (this.dialect === 'vt' && (code < 32 || code === 127));
    return true;
  }

  /** ESC and one letter. */
  escape(letter: string): void {
    if (letter === '7' || letter === '8') this.sequence(letter === '7' ? 's' : 'u', [0]);
    else if (letter === 'H') this.addedTabStops.add(this.column);
    else if (letter === 'D') this.lineFeed();
    else if (letter === 'E') this.newLine();
    else if (letter === 'M' && this.row === this.top) this.scroll(this.top, 1);
    else if (letter === 'M') this.moveTo(this.row - 1, this.column);
    else if (letter === 'c') for (const step of 'mrJ') this.sequence(step, [0]);
  }

  /** ESC, a bracket, numbers and a letter. One that draws nothing is passed over. */
  sequence(letter: string, numbers: readonly number[]): void {
    const { columns, rows } = this.screen;
    if (letter === 'm') {
      this.pen = changedPen(this.pen, numbers, this.palette);
      this.attribute = attributeOf(this.pen);
      return;
    }
    if (this.column > columns && this.wraps && this.dialect === 'dos' && 'ABCDs'.includes(letter))
      this.newLine();
    const [first, second = 0] = numbers;
    const count = first || 1;
    const { row } = this;
    const column = Math.min(this.column, columns);
    const here = this.at(row, column);
    const rowEnd = this.at(row + 1);
    const move = {
      A: [row - count, column],
      B: [row + count, column],
      C: [row, column + count],
      D: [row, column - count],
      E: [row + count, 1],
      F: [row - count, 1],
      G: [row, count],
      '`': [row, count],
      a: [row, column + count],
      e: [row + count, column],
      d: [count, column],
      H: [count, second],
      f: [count, second],
      u: this.saved,
    }[letter];
    if (move) {
      this.moveTo(move[0], move[1]);
      // Art editors write a run of blanks as a move, also where it fills the row.
      if (letter === 'C' && move[1] > columns && this.dialect === 'art') this.column += 1;
    } else if (letter === 'I' || letter === 'Z') {
      this.tab(count, letter === 'I' ? 1 : -1);
    } else if (letter === 's') {
      this.saved = [row, column];
    } else if (letter === 'K' && (first > 0 || this.column <= columns)) {
      this.erase(first === 0 ? here : this.at(row), first === 1 ? here + 2 : rowEnd);
    } else if (letter === 'J' && first < 3) {
      this.erase(first === 0 ? here : 0, first === 1 ? here + 2 : this.at(rows + 1));
    } else if (letter === 'X') {
      this.erase(here, Math.min(rowEnd, here + 2 * count));
    } else if (letter === '@' || letter === 'P') {
      this.shift(here, rowEnd, letter === '@' ? 2 * count : -2 * count);
    } else if (letter === 'L' || letter === 'M') {
      this.scroll(row, letter === 'L' ? count : -count);
    } else if (letter === 'S' || letter === 'T') {
      this.scroll(this.top, letter === 'T' ? count : -count);
    } else if (letter === 'b') {
      for (let left = Math.min(count, columns); left > 0; left--) this.put(this.last);
    } else if (letter === 'r' && count < Math.min(second || rows, rows)) {
      this.top = count;
      this.bottom = Math.min(second || rows, rows);
      this.moveTo(1, 1);
    }
    if (letter === 'J' && first === 2 && this.dialect !== 'vt') this.moveTo(1, 1);
    if (letter === 'J' && first === 2) this.lowest = 1;
  }
}
