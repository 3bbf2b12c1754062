import type { Key } from '../../../pc/keyboard.ts';
import type { Machine } from '../../machine/machine.ts';
import { showKeyTexts } from './keys.ts';

const LONGEST_LINE = 255;
const TAB_STOP = 8;
const WORD_START = /(?<![a-z\d])[a-z\d]/gi;

type Command =
  | 'enter'
  | 'backspace'
  | 'delete'
  | 'clear'
  | 'cut'
  | 'tab'
  | 'insert'
  | 'left'
  | 'right'
  | 'word left'
  | 'word right'
  | 'home'
  | 'end'
  | 'stay'
  | 'labels'
  | 'nothing';

/** Any other character is typed, even a control code. */
const BY_CODE: ReadonlyMap<number, Command> = new Map([
  [2, 'word left'], // Ctrl+B
  [5, 'cut'], // Ctrl+E
  [6, 'word right'], // Ctrl+F
  [7, 'nothing'], // Ctrl+G
  [8, 'backspace'],
  [9, 'tab'],
  [10, 'stay'], // Ctrl+J
  [11, 'home'], // Ctrl+K
  [12, 'nothing'], // Ctrl+L
  [13, 'enter'],
  [14, 'end'], // Ctrl+N
  [18, 'insert'], // Ctrl+R
  [20, 'labels'], // Ctrl+T
  [21, 'clear'], // Ctrl+U
  [27, 'clear'], // Esc
  [28, 'right'], // Ctrl+\
  [29, 'left'], // Ctrl+]
  [30, 'nothing'], // Ctrl+^
  [31, 'nothing'], // Ctrl+_
]);

/** Any other key without a character does nothing. */
const BY_SCAN: ReadonlyMap<number, Command> = new Map([
  [71, 'home'],
  [75, 'left'],
  [77, 'right'],
  [79, 'end'],
  [82, 'insert'],
  [83, 'delete'],
  [115, 'word left'], // Ctrl+Left
  [116, 'word right'], // Ctrl+Right
  [117, 'cut'], // Ctrl+End
]);

const KEEP_INSERTING: readonly Command[] = ['backspace', 'delete', 'tab', 'insert', 'labels', 'nothing'];

/**
 * The line that is being typed in answer to INPUT. Like QBasic, it knows only where the cursor is and not where the
 * line starts. So a line that wraps from below the rows that scroll is edited on the wrong row, as it is in DOS.
 */
export class LineEditor {
  text = '';
  private at = 0;
  private isInserting = false;
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
    this.leaveFullRow();
  }

  /** Unlike CHR$(29), it does not stop at the top of VIEW PRINT. */
  private back(): void {
    const { console } = this.machine;
    if (console.column > 1) {
      console.column -= 1;
    } else if (console.row > 1) {
      console.row -= 1;
      console.column = console.width;
    }
  }

  /** A cursor that shows cannot stand past a full row. QBasic gets it to the next by printing a space. */
  private leaveFullRow(): void {
    const { console } = this.machine;
    if (console.column <= console.width) return;
    console.write(' ');
    this.back();
  }

  private show(text: string): void {
    for (const character of text) this.machine.console.put(character.charCodeAt(0));
    this.at += text.length;
  }

  /** The cursor goes forward by printing what it passes. */
  private moveTo(at: number): void {
    this.show(this.text.slice(this.at, at));
    for (; this.at > at; this.at--) this.back();
  }

  /** Puts `added` in place of `count` characters at the cursor, and shows the rest of the line anew. */
  private replace(count: number, added: string): void {
    const { text, at } = this;
    const rest = added + text.slice(at + count);
    if (at + rest.length > LONGEST_LINE) return;
    this.text = text.slice(0, at) + rest;
    this.show(rest.padEnd(text.length - at));
    this.moveTo(at + added.length);
  }

  /** The cursor returns to its cell of the screen, even if the line has scrolled from under it. */
  private showRest(): void {
    const { at } = this;
    const { console } = this.machine;
    const { row, column } = console;
    this.moveTo(this.text.length);
    this.leaveFullRow();
    this.at = at;
    console.moveTo(row, column);
  }

  private type(text: string): void {
    this.replace(this.isInserting ? 0 : text.length, text);
  }

  private wordStarts(): number[] {
    return Array.from(this.text.matchAll(WORD_START), ({ index }) => index);
  }

  private obey(command: Command): void {
    const { machine, text, at } = this;
    switch (command) {
      case 'enter':
        this.showRest();
        break;
      case 'backspace':
        this.moveTo(Math.max(0, at - 1));
        this.replace(1, '');
        break;
      case 'delete':
        this.replace(1, '');
        break;
      case 'clear':
        this.moveTo(0);
        this.replace(text.length, '');
        break;
      case 'cut':
        this.replace(text.length, '');
        break;
      case 'tab':
        this.type(' '.repeat(TAB_STOP - (at % TAB_STOP)));
        break;
      case 'insert':
        this.isInserting = !this.isInserting;
        break;
      case 'left':
        this.moveTo(Math.max(0, at - 1));
        break;
      case 'right':
        if (at < text.length) this.moveTo(at + 1);
        else this.type(' ');
        break;
      case 'word left':
        this.moveTo(this.wordStarts().findLast((start) => start < at) ?? 0);
        break;
      case 'word right':
        this.moveTo(this.wordStarts().find((start) => start > at) ?? text.length);
        break;
      case 'home':
        // QBasic goes by way of the end, which shows where the line has lost its row.
        this.moveTo(text.length);
        this.moveTo(0);
        break;
      case 'end':
        this.moveTo(text.length);
        break;
      case 'labels':
        showKeyTexts(machine, !machine.console.keyLabels);
        break;
    }
    if (!KEEP_INSERTING.includes(command)) this.isInserting = false;
  }

  /** Returns whether the key ends the line. Enter leaves the cursor where it is, even in the middle. */
  take({ code, scan }: Key): boolean {
    const command = code === 0 ? (BY_SCAN.get(scan) ?? 'nothing') : BY_CODE.get(code);
    if (command) this.obey(command);
    else this.type(String.fromCharCode(code));
    this.leaveFullRow();
    return command === 'enter';
  }
}
