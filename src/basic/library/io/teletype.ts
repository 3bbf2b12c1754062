// How DOS prints, for CONS: and CON. It knows nothing of COLOR or VIEW PRINT, and QBasic does not see its cursor move.
import { blank, type Cell, offsetOf } from '../../../pc/screen.ts';
import type { Machine } from '../../machine/machine.ts';

const TAB_STOP = 8;

function nextRow({ video, clock }: Machine, { row }: Cell): Cell {
  if (row < video.rows) return { row: row + 1, column: 1 };
  const page = video.page(video.activePage);
  clock.spendOnBlock(page.length);
  page.copyWithin(0, 2 * video.columns);
  blank(page.subarray(-2 * video.columns), 7);
  return { row, column: 1 };
}

/** The cell keeps its colours. */
function put(machine: Machine, cursor: Cell, code: number): Cell {
  const { video } = machine;
  const { row, column } = cursor;
  video.memory[video.activePage * video.pageSize + offsetOf(video, row, column)] = code;
  return column < video.columns ? { row, column: column + 1 } : nextRow(machine, cursor);
}

function tab(machine: Machine, cursor: Cell): Cell {
  const next = put(machine, cursor, 32);
  return next.column % TAB_STOP === 1 ? next : tab(machine, next);
}

/** Returns where the cursor goes. */
function send(machine: Machine, cursor: Cell, code: number): Cell {
  const { row, column } = cursor;
  switch (code) {
    case 7:
      machine.beep();
      return cursor;
    case 8:
      return { row, column: Math.max(1, column - 1) };
    case 9:
      return tab(machine, cursor);
    case 10:
      return nextRow(machine, cursor);
    case 13:
      return { row, column: 1 };
    default:
      return put(machine, cursor, code);
  }
}

export function teletype(machine: Machine, text: string): void {
  const { console, clock } = machine;
  let cursor = console.dosCursor ?? { row: console.row, column: Math.min(console.column, console.width) };
  clock.spendOnEach(text.length);
  for (const character of text) cursor = send(machine, cursor, character.charCodeAt(0));
  console.dosCursor = cursor;
}
