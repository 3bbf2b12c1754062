// ANSI.SYS, as art relies on it. Unlike a terminal, it wraps as soon as the last column is written.
import type { Size } from '../../pc/screen.ts';
import type { Painted } from '../painting.ts';
import { changedPen, PLAIN_PEN, paintedWith } from './pen.ts';

const TAB_WIDTH = 8;
const WRAPPING = 7;
const LAST_TEXT_MODE = 3;

export class AnsiSys {
  /** As far down as anything has been written. A cell that is missing is `ground`. */
  readonly rows: Painted[][] = [];
  ground = paintedWith(PLAIN_PEN, 32);
  hasScrolled = false;
  private row = 1;
  /** One past the last column after a full row. The wrap waits for the next code, so that a full last row does not scroll. */
  private column = 1;
  private saved = [1, 1];
  private wraps = true;
  private pen = PLAIN_PEN;
  private numberedInk = 7;
  private readonly size: Size;

  constructor(size: Size) {
    this.size = size;
  }

  private moveTo(row: number, column: number): void {
    this.row = Math.max(1, Math.min(this.size.rows, row));
    this.column = Math.max(1, Math.min(this.size.columns, column));
  }

  private newLine(): void {
    if (this.row === this.size.rows) {
      this.hasScrolled = true;
      this.rows.shift();
    }
    this.moveTo(this.row + 1, 1);
  }

  private wrapIfDue(): void {
    if (this.column <= this.size.columns) return;
    if (this.wraps) this.newLine();
    else this.column = this.size.columns;
  }

  private paint(row: number, first: number, last: number, code: number): void {
    while (this.rows.length < row) this.rows.push([]);
    for (let column = first; column <= last; column++)
      this.rows[row - 1][column - 1] = paintedWith(this.pen, code);
  }

  /** Every control code but these three is a glyph. */
  put(code: number): void {
    this.wrapIfDue();
    if (code === 10) this.newLine();
    else if (code === 13) this.column = 1;
    else if (code === 9) this.moveTo(this.row, this.column + TAB_WIDTH - ((this.column - 1) % TAB_WIDTH));
    else this.paint(this.row, this.column, this.column++, code);
  }

  private clear(): void {
    this.rows.length = 0;
    this.ground = paintedWith(this.pen, 32);
    this.moveTo(1, 1);
  }

  /** ESC, a bracket, numbers and a letter. One that ANSI.SYS does not know is passed over. */
  sequence(letter: string, numbers: readonly number[]): void {
    const [first, second = 0, third = 0, fourth = 0] = numbers;
    if (letter === 'm') {
      // In PabloDraw's art, bold also ends a 24-bit ink.
      const ink = numbers[0] === 1 ? this.numberedInk : this.pen.ink;
      this.pen = changedPen({ ...this.pen, ink }, numbers);
      if (typeof this.pen.ink === 'number') this.numberedInk = this.pen.ink;
    } else if (letter === 't' && numbers.length === 4) {
      // PabloDraw's 24-bit colours.
      this.pen = changedPen(this.pen, [first === 0 ? 48 : 38, 2, second, third, fourth]);
    } else {
      this.wrapIfDue();
      this.act(letter, first, second);
    }
  }

  private act(letter: string, first: number, second: number): void {
    const { row, column } = this;
    const { columns } = this.size;
    const count = first || 1;
    if (letter === 'A') this.moveTo(row - count, column);
    else if (letter === 'B') this.moveTo(row + count, column);
    // Art editors write a run of blanks as a move, also where it fills the row.
    else if (letter === 'C') this.column = Math.min(column + count, columns + 1);
    else if (letter === 'D') this.moveTo(row, column - count);
    else if (letter === 'H' || letter === 'f') this.moveTo(count, second);
    else if (letter === 's') this.saved = [row, column];
    else if (letter === 'u') this.moveTo(this.saved[0], this.saved[1]);
    else if (letter === 'K') this.paint(row, first === 0 ? column : 1, first === 1 ? column : columns, 32);
    else if (letter === 'J' && first === 2) this.clear();
    else if ((letter === 'h' || letter === 'l') && first === WRAPPING) this.wraps = letter === 'h';
    else if (letter === 'h' && first <= LAST_TEXT_MODE) this.clear();
  }
}
