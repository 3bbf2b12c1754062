import { offsetOf } from '../../../pc/screen.ts';
import { illegal, unsupported, within } from '../../errors.ts';
import type { Machine } from '../../machine/machine.ts';
import { readNumberAt } from '../../machine/memory.ts';
import { isWhole, sizeOf } from '../../machine/types.ts';
import { type Functions, numberOf, type Statements, statement } from '../builtin.ts';

const GRAPHICS_MODES = [1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13];
/** What PALETTE takes for "as it is". */
const UNCHANGED = -1;
const STEPS_OF_A_PALETTE = 10;

function setMode({ video, console, mouse, memory, clock }: Machine, columns: number, rows: number): void {
  clock.spendOnEach(video.memory.length);
  memory.changes += 1;
  video.setMode(columns, rows);
  console.reset();
  mouse.limits[3] = 8 * rows - 1;
}

export function setSize(machine: Machine, columns: number, rows: number): void {
  if (![40, 80].includes(columns) || ![25, 43, 50].includes(rows)) illegal();
  if (columns !== machine.video.columns || rows !== machine.video.rows) setMode(machine, columns, rows);
}

function setPalette({ video, memory, clock }: Machine, colours: readonly number[]): void {
  const { attributes } = video;
  video.attributes = colours.map((colour, at) =>
    colour === UNCHANGED ? attributes[at] : within(colour, 0, 63),
  );
  video.paletteChanged();
  memory.changes += 1;
  clock.spend(STEPS_OF_A_PALETTE);
}

function pageNumber({ video }: Machine, page: number): number {
  return within(page, 0, video.pageCount - 1);
}

export const SCREEN_STATEMENTS: Statements = {
  CLS: statement(['int?'], ({ console, memory }, which = -1) => {
    memory.changes += 1;
    if (which === -1) console.clear('view and last row');
    else if (which === 0) console.clear('all');
    else if (within(which, 1, 2) === 2) console.clear('view');
  }),
  COLOR: statement(['int?', 'int?', 'int?'], ({ console, memory }, ink, paper, border) => {
    const old = console.attribute;
    within(border ?? 0, 0, 15);
    if ((ink ?? paper ?? border) === undefined) illegal();
    // Inks 16 to 31 blink.
    const inkBits = ink === undefined ? old & 0x8f : (within(ink, 0, 31) & 15) | ((ink & 16) << 3);
    console.attribute = inkBits | (paper === undefined ? old & 0x70 : (within(paper, 0, 15) & 7) << 4);
    if (console.attribute !== old) memory.changes += 1;
  }),
  LOCATE: statement(
    ['int?', 'int?', 'int?', 'int?', 'int?'],
    ({ console, video }, row, column, shows, first, last) => {
      const isLastRow = row === video.rows && !console.keyLabels;
      if (row !== undefined && !isLastRow) within(row, console.top, console.bottom);
      if (column !== undefined) within(column, 1, video.columns);
      if (shows !== undefined) console.isCursorOn = within(shows, 0, 1) > 0;
      if (first !== undefined) console.cursorLines = [within(first, 0, 31), within(last ?? first, 0, 31)];
      else if (last !== undefined) illegal();
      console.moveTo(row ?? console.row, column ?? console.column);
    },
  ),
  'VIEW PRINT': statement(['int?', 'int?'], ({ console, video }, top = 1, bottom = video.rows) => {
    console.bottom = within(bottom, within(top, 1, video.rows), video.rows);
    console.top = top;
    console.moveTo(top, 1);
  }),
  SCREEN: statement(['int?', 'int?', 'int?', 'int?'], (machine, mode, burst, active, visible) => {
    const { video, console, memory } = machine;
    if (mode && GRAPHICS_MODES.includes(mode)) unsupported(`The graphics mode SCREEN ${mode}`);
    if (mode || (mode ?? burst ?? active ?? visible) === undefined) illegal();
    const drawn = pageNumber(machine, active ?? video.activePage);
    const shown = pageNumber(machine, visible ?? active ?? video.visiblePage);
    const hasBurst = (mode ?? burst) === undefined ? video.hasColourBurst : burst !== 0;
    if (hasBurst !== video.hasColourBurst) {
      video.hasColourBurst = hasBurst;
      console.attribute = 7;
      setMode(machine, video.columns, video.rows);
    }
    console.turnTo(drawn);
    video.visiblePage = shown;
    memory.changes += 1;
  }),
  PCOPY: statement(['int', 'int'], (machine, from, to) => {
    const { video, memory, clock } = machine;
    video.page(pageNumber(machine, to)).set(video.page(pageNumber(machine, from)));
    clock.spendOnBlock(video.pageSize);
    memory.changes += 1;
  }),
  PALETTE: statement(['int', 'long'], (machine, attribute, colour) => {
    const changed = within(attribute, 0, 15);
    const colours = machine.video.attributes.map((_, at) => (at === changed ? colour : UNCHANGED));
    setPalette(machine, colours);
  }),
  'PALETTE reset': statement([], (machine) => {
    machine.video.resetPalette();
    machine.clock.spend(STEPS_OF_A_PALETTE * 10);
    machine.memory.changes += 1;
  }),
  'PALETTE USING': statement(
    ['array', 'variable?'],
    (machine, slot, first) => {
      const { arrays, view } = machine.memory;
      const { type, address, counts } = arrays[slot >> 2];
      const start = first?.address ?? address;
      const size = sizeOf(type);
      if (start + 16 * size > address + counts.reduce((total, count) => total * count, size)) illegal();
      const colours = Array.from({ length: 16 }, (_, at) => readNumberAt(view, type, start + at * size));
      setPalette(machine, colours);
    },
    ([type]) => isWhole(type),
  ),
};

export const SCREEN_FUNCTIONS: Functions = {
  CSRLIN: numberOf('integer', [], ({ console }) =>
    console.column > console.width ? Math.min(console.row + 1, console.bottom) : console.row,
  ),
  POS: numberOf('integer', ['value'], ({ console }) => (console.column > console.width ? 1 : console.column)),
  SCREEN: numberOf('integer', ['int', 'int', 'int?'], ({ video }, row, column, wantsColour) => {
    const offset = offsetOf(video, within(row, 1, video.rows), within(column, 1, video.columns));
    const at = video.activePage * video.pageSize + offset;
    return wantsColour ? video.memory[at + 1] : video.memory[at] || 32;
  }),
};
