// QBasic's cursor on the active page: what PRINT does at the edges, and with control codes.
import { blank, type Cell } from '../../pc/screen.ts';
import type { Clock } from './clock.ts';
import type { Video } from './video.ts';

/** Where PRINT and WRITE go: the screen, or a file. */
export interface Printer {
  /** From 1. It is one past the width after the last cell of a row, until more is printed. */
  readonly column: number;
  readonly width: number;
  write(text: string): void;
  newLine(): void;
}

const TAB_STOP = 8;

export class Console implements Printer {
  row = 1;
  column = 1;
  attribute = 7;
  /** The rows that scroll. Without VIEW PRINT the last row stands outside them. */
  top = 1;
  bottom = 24;
  isCursorOn = false;
  cursorLines = [6, 7];
  /** The texts of the function keys, while KEY ON shows them in the last row. */
  keyLabels: readonly string[] | null = null;
  /** What WIDTH has given to SCRN:. */
  deviceWidth = 80;
  /** Where DOS has printed to. QBasic takes the cursor back whenever it prints or moves its own. */
  dosCursor: Cell | null = null;
  private readonly cursors = new Map<number, number[]>();
  private readonly video: Video;
  private readonly clock: Clock;
  private readonly beep: () => void;

  constructor(video: Video, clock: Clock, beep: () => void) {
    this.video = video;
    this.clock = clock;
    this.beep = beep;
  }

  get width(): number {
    return this.video.columns;
  }

  moveTo(row: number, column: number): void {
    this.row = row;
    this.column = column;
    this.dosCursor = null;
  }

  /** Each page keeps its own cursor, and the colours start anew. */
  turnTo(page: number): void {
    if (page !== this.video.activePage) this.attribute = 7;
    this.cursors.set(this.video.activePage, [this.row, this.column]);
    this.video.activePage = page;
    const [row, column] = this.cursors.get(page) ?? [this.top, 1];
    this.moveTo(row, column);
  }

  /** After a change of mode. */
  reset(): void {
    this.cursors.clear();
    this.moveTo(1, 1);
    this.deviceWidth = this.width;
    this.top = 1;
    this.bottom = this.video.rows - 1;
    if (this.keyLabels) this.clearLastRow();
  }

  private rowsOf(first: number, last: number): Uint8Array {
    return this.video
      .page(this.video.activePage)
      .subarray((first - 1) * 2 * this.width, last * 2 * this.width);
  }

  clearLastRow(): void {
    const row = this.rowsOf(this.video.rows, this.video.rows);
    const standingOut = this.attribute & 0x70 ? 0x07 : 0x70;
    blank(row, this.attribute);
    for (const [index, label] of (this.keyLabels ?? []).slice(0, this.width / 8).entries()) {
      const number = String(index + 1);
      const ofLabel = label === '' ? this.attribute : standingOut;
      for (const [at, character] of [...(number + label.padEnd(6).slice(0, 6))].entries()) {
        row.set(
          [character.charCodeAt(0), at < number.length ? this.attribute : ofLabel],
          2 * (8 * index + at),
        );
      }
    }
  }

  /** The rows that scroll, those and the last row, or all. */
  clear(what: 'view' | 'view and last row' | 'all'): void {
    this.clock.spendOnBlock(this.video.pageSize);
    blank(
      what === 'all' ? this.rowsOf(1, this.video.rows) : this.rowsOf(this.top, this.bottom),
      this.attribute,
    );
    if (what !== 'view') this.clearLastRow();
    this.moveTo(this.top, 1);
  }

  newLine(): void {
    this.moveTo(this.row, 1);
    if (this.row < this.bottom) {
      this.row += 1;
      return;
    }
    this.clock.spend(1);
    this.rowsOf(this.top, this.bottom).copyWithin(0, 2 * this.width);
    blank(this.rowsOf(this.bottom, this.bottom), this.attribute);
    this.row = this.bottom;
  }

  /** Shows any code as its glyph. */
  put(code: number, margin = this.width): void {
    if (this.column > margin) this.newLine();
    this.dosCursor = null;
    const { memory, activePage, pageSize, columns } = this.video;
    const offset = activePage * pageSize + ((this.row - 1) * columns + this.column++ - 1) * 2;
    memory[offset] = code;
    memory[offset + 1] = this.attribute;
  }

  /** A row is full after the column `margin`. */
  write(text: string, margin = this.width): void {
    const { memory, activePage, pageSize, columns } = this.video;
    const { attribute } = this;
    if (text !== '') this.dosCursor = null;
    for (let index = 0; index < text.length; ) {
      let offset = activePage * pageSize + ((this.row - 1) * columns + this.column - 1) * 2;
      const end = Math.min(text.length, index + margin + 1 - this.column);
      const start = index;
      for (; index < end && text.charCodeAt(index) >= 32; index++, offset += 2) {
        memory[offset] = text.charCodeAt(index);
        memory[offset + 1] = attribute;
      }
      this.column += index - start;
      if (index < text.length) this.control(text.charCodeAt(index++), margin);
    }
  }

  private control(code: number, margin: number): void {
    if (code === 7) {
      this.beep();
    } else if (code === 9) {
      do this.put(32, margin);
      while (this.column % TAB_STOP !== 1);
    } else if (code === 10 || code === 13) {
      this.newLine();
    } else if (code === 11) {
      this.row = this.top;
      this.column = 1;
    } else if (code === 12) {
      this.clear('view and last row');
    } else if (code === 28) {
      if (this.column > margin) this.newLine();
      this.column += 1;
    } else if (code === 29 && this.column === 1 && this.row > this.top) {
      this.row = this.row - 1;
      this.column = this.width;
    } else if (code === 29) {
      this.column = Math.max(1, this.column - 1);
    } else if (code === 30) {
      this.row = Math.max(this.top, this.row - 1);
    } else if (code === 31) {
      this.row = Math.min(this.bottom, this.row + 1);
    } else {
      this.put(code, margin);
    }
  }
}
