import type { Key } from '../../../pc/keyboard.ts';
import type { Machine } from '../../machine/machine.ts';

const LONGEST_LINE = 255;
const SCANS = { home: 71, left: 75, right: 77, end: 79, insert: 82, delete: 83 };

/** The line that is being typed in answer to INPUT. */
export class LineEditor {
  text = '';
  private at = 0;
  private isInserting = false;
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
    // The cursor may stand past the end of a full row.
    if (machine.console.column > machine.console.width) machine.console.newLine();
  }

  private back(count: number): void {
    const { console } = this.machine;
    const cell = Math.max(0, (console.row - 1) * console.width + console.column - 1 - count);
    console.row = Math.floor(cell / console.width) + 1;
    console.column = (cell % console.width) + 1;
  }

  /** Shows the new text over the old, and puts the cursor at `at`. */
  private change(text: string, at: number): void {
    const shown = text.padEnd(this.text.length);
    this.back(this.at);
    for (const character of shown) this.machine.console.put(character.charCodeAt(0));
    this.back(shown.length - at);
    this.text = text;
    this.at = at;
  }

  /** Returns whether the key ends the line. */
  take({ code, scan }: Key): boolean {
    const { text, at } = this;
    const without = (index: number): string => text.slice(0, index) + text.slice(index + 1);
    if (code === 13 || (code === 0 && scan === SCANS.end)) {
      this.change(text, text.length);
    } else if (code === 27) {
      this.change('', 0);
    } else if (code === 8) {
      this.change(at > 0 ? without(at - 1) : text, Math.max(0, at - 1));
    } else if (code === 9) {
      this.change(text.padEnd(Math.min(LONGEST_LINE, (at | 7) + 1)), Math.min(LONGEST_LINE, (at | 7) + 1));
    } else if (code !== 0) {
      const longer =
        text.slice(0, at) + String.fromCharCode(code) + text.slice(at + Number(!this.isInserting));
      if (longer.length <= LONGEST_LINE) this.change(longer, at + 1);
    } else if (scan === SCANS.left) {
      this.change(text, Math.max(0, at - 1));
    } else if (scan === SCANS.right) {
      this.change(text.padEnd(Math.min(LONGEST_LINE, at + 1)), Math.min(LONGEST_LINE, at + 1));
    } else if (scan === SCANS.home) {
      this.change(text, 0);
    } else if (scan === SCANS.delete) {
      this.change(without(at), at);
    }
    if (code === 0 && scan !== SCANS.delete) this.isInserting = scan === SCANS.insert && !this.isInserting;
    return code === 13;
  }
}
