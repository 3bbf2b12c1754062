import { offsetOf } from '../../pc/screen.ts';
import { illegal, unsupported } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { sizeOf } from '../machine/memory.ts';
import { type Args, type Functions, integer, type Statements, within } from './args.ts';

/** Up to `count` whole numbers, any of which may be left out. */
function optionalInts(args: Args, count: number): (() => number | undefined)[] {
  return Array.from({ length: count }, () => args.optional(args.int) ?? (() => undefined));
}

/** For a statement that changes what is shown. A whole screen costs the time of `cost` statements. */
function change(args: Args, action: (machine: Machine) => void, cost = 0): void {
  const { machine } = args;
  args.compiler.emit((next) => () => {
    machine.memory.changes += 1;
    machine.left -= cost;
    action(machine);
    return next;
  });
}

function setMode({ video, console, mouse }: Machine, columns: number, rows: number): void {
  video.setMode(columns, rows);
  console.reset();
  mouse.limits[3] = 8 * rows - 1;
}

export const SCREEN_STATEMENTS: Statements = {
  CLS(args) {
    const [which] = optionalInts(args, 1);
    change(
      args,
      ({ console }) =>
        which() === 1 ||
        console.clear(within(which() ?? 2, 0, 2) === 0 || (which() === undefined && !console.hasViewPrint)),
      10,
    );
  },
  COLOR(args) {
    const [getInk, getPaper, border] = optionalInts(args, 3);
    change(args, ({ console }) => {
      const ink = getInk();
      const paper = getPaper();
      const old = console.attribute;
      within(border() ?? 0, 0, 255);
      // Inks 16 to 31 blink.
      const inkBits = ink === undefined ? old & 0x8f : (within(ink, 0, 31) & 15) | ((ink & 16) << 3);
      console.attribute = inkBits | (paper === undefined ? old & 0x70 : (within(paper, 0, 255) & 7) << 4);
    });
  },
  LOCATE(args) {
    const [getRow, getColumn, shows, first, last] = optionalInts(args, 5);
    const { console, video } = args.machine;
    args.compiler.emit((next) => () => {
      const row = getRow();
      const column = getColumn();
      const isOn = shows();
      const start = first();
      if (row !== undefined && row !== video.rows) within(row, console.top, console.bottom);
      if (row === video.rows && console.hasViewPrint) within(row, console.top, console.bottom);
      if (column !== undefined) within(column, 1, video.columns);
      if (row !== undefined) console.row = row;
      if (row !== undefined || column !== undefined) {
        console.column = column ?? Math.min(console.column, video.columns);
      }
      if (isOn !== undefined) console.isCursorOn = within(isOn, 0, 255) > 0;
      if (start !== undefined) console.cursorLines = [within(start, 0, 255), last() ?? start];
      return next;
    });
  },
  'VIEW PRINT'(args) {
    const [getTop, getBottom] = optionalInts(args, 2);
    change(args, ({ console, video }) => {
      const top = within(getTop() ?? 1, 1, video.rows);
      const bottom = within(getBottom() ?? video.rows, top, video.rows);
      console.top = top;
      console.bottom = bottom;
      console.row = top;
      console.column = 1;
      console.hasViewPrint = true;
    });
  },
  WIDTH(args) {
    const first = args.optional(args.code);
    const second = args.optional(args.int);
    const isFile = args.words.includes('#');
    change(
      args,
      (machine) => {
        const { video, disk } = machine;
        if (first?.type === 'string') unsupported('WIDTH of a device');
        const columns = Math.round(first?.get() ?? video.columns);
        const rows = second?.() ?? video.rows;
        if (isFile) disk.file(columns).width = within(rows, 1, 255) === 255 ? Number.POSITIVE_INFINITY : rows;
        else if (![40, 80].includes(columns) || ![25, 43, 50].includes(rows)) illegal();
        else if (columns !== video.columns || rows !== video.rows) setMode(machine, columns, rows);
      },
      100,
    );
  },
  SCREEN(args) {
    const [getMode, colours, getActive, getVisible] = optionalInts(args, 4);
    change(args, ({ video, console }) => {
      const mode = getMode() ?? 0;
      if (mode !== 0) {
        [1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13].includes(mode)
          ? unsupported(`The graphics mode SCREEN ${mode}`)
          : illegal();
      }
      colours();
      const active = getActive();
      const pages = [active ?? video.activePage, getVisible() ?? active ?? video.visiblePage];
      const [drawn, shown] = pages.map((page) => within(page, 0, video.pageCount - 1));
      console.turnTo(drawn);
      video.visiblePage = shown;
    });
  },
  PCOPY(args) {
    const pages = [args.int(), args.int()];
    change(
      args,
      ({ video }) => {
        const [from, to] = pages.map((get) => video.page(within(get(), 0, video.pageCount - 1)));
        to.set(from);
      },
      5,
    );
  },
  PALETTE(args) {
    const [attribute, colour] = args.left > 0 ? [args.int(), args.long()] : [];
    change(
      args,
      ({ video }) => {
        if (!attribute || !colour) video.resetPalette();
        else if (colour() !== -1) video.attributes[within(attribute(), 0, 15)] = within(colour(), 0, 63);
        video.paletteChanged();
      },
      10,
    );
  },
  'PALETTE USING'(args) {
    const { type, address } = args.place();
    change(args, ({ video, memory }) => {
      const colours = video.attributes.map((_, at) =>
        memory.view.getInt16(address() + at * sizeOf(type), true),
      );
      video.attributes = colours.map((colour, at) =>
        colour === -1 ? video.attributes[at] : within(colour, 0, 63),
      );
      video.paletteChanged();
    });
  },
};

export const SCREEN_FUNCTIONS: Functions = {
  CSRLIN: ({ machine: { console } }) =>
    integer(() =>
      console.column > console.width && console.row < console.bottom ? console.row + 1 : console.row,
    ),
  POS(args) {
    const { console } = args.machine;
    args.code();
    return integer(() => (console.column > console.width ? 1 : console.column));
  },
  SCREEN(args) {
    const { video } = args.machine;
    const row = args.int();
    const column = args.int();
    const wantsColour = args.optional(args.int);
    return integer(() => {
      const offset =
        video.activePage * video.pageSize +
        offsetOf(video, within(row(), 1, video.rows), within(column(), 1, video.columns));
      return wantsColour?.() ? video.memory[offset + 1] : video.memory[offset] || 32;
    });
  },
};
