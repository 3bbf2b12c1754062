import type { Cell, Size } from './screen.ts';

export interface Registers {
  ax: number;
  bx: number;
  cx: number;
  dx: number;
}

interface Events {
  count: number;
  x: number;
  y: number;
}

/** A DOS mouse driver. It counts 640 dots across the screen, and 8 down each row. */
export interface Mouse {
  x: number;
  y: number;
  /** Bit 0 is the left button, 1 the right and 2 the middle. */
  buttons: number;
  /** The pointer shows at 0. Each hiding takes one off. */
  visibility: number;
  /** Left, right, top and bottom. */
  limits: number[];
  /** The program has asked for a count of presses. */
  isCounted: boolean;
  presses: Events[];
  releases: Events[];
}

export function freshMouse({ rows }: Size): Mouse {
  const none = (): Events[] => [0, 1, 2].map(() => ({ count: 0, x: 0, y: 0 }));
  return {
    x: 320,
    y: 96,
    buttons: 0,
    visibility: -1,
    limits: [0, 639, 0, 8 * rows - 1],
    isCounted: false,
    presses: none(),
    releases: none(),
  };
}

function reset(mouse: Mouse, size: Size): void {
  const fresh = freshMouse(size);
  mouse.x = fresh.x;
  mouse.y = fresh.y;
  mouse.buttons = fresh.buttons;
  mouse.visibility = fresh.visibility;
  mouse.limits = fresh.limits;
  mouse.presses = fresh.presses;
  mouse.releases = fresh.releases;
}

function moveTo(mouse: Mouse, x: number, y: number): void {
  const [left, right, top, bottom] = mouse.limits;
  mouse.x = Math.max(left, Math.min(right, x)) & ~7;
  mouse.y = Math.max(top, Math.min(bottom, y)) & ~7;
}

export function pointAt(mouse: Mouse, { columns }: Size, { row, column }: Cell): void {
  moveTo(mouse, ((column - 1) * 640) / columns, (row - 1) * 8);
}

export function pointerCell({ x, y }: Mouse, { columns }: Size): Cell {
  return { row: (y >> 3) + 1, column: Math.floor((x * columns) / 640) + 1 };
}

export function setButton(mouse: Mouse, button: number, isDown: boolean): void {
  if (Boolean(mouse.buttons & (1 << button)) === isDown) return;
  const events = isDown ? mouse.presses : mouse.releases;
  events[button] = { count: events[button].count + 1, x: mouse.x, y: mouse.y };
  mouse.buttons ^= 1 << button;
}

/** The pointer's shape and speed, which change nothing that a program can read. */
const LOOKS = [0x09, 0x0a, 0x0f, 0x10, 0x13, 0x1a, 0x1d];

/** INT 33h. `idle`: the program asked for news and there was none. */
export function callMouse(mouse: Mouse, size: Size, registers: Registers): 'idle' | 'done' | 'unknown' {
  const { ax, bx } = registers;
  // A place may lie left of the screen, or above it.
  const [cx, dx] = Int16Array.of(registers.cx, registers.dx);
  if (ax === 0 || ax === 0x21) {
    reset(mouse, size);
    registers.ax = 0xffff;
    registers.bx = 3;
  } else if (ax === 1) {
    mouse.visibility = Math.min(0, mouse.visibility + 1);
  } else if (ax === 2) {
    mouse.visibility -= 1;
  } else if (ax === 3) {
    registers.bx = mouse.buttons;
    registers.cx = mouse.x;
    registers.dx = mouse.y;
    return 'idle';
  } else if (ax === 4) {
    moveTo(mouse, cx, dx);
  } else if (ax === 5 || ax === 6) {
    const events = (ax === 5 ? mouse.presses : mouse.releases)[Math.min(bx, 2)];
    mouse.isCounted ||= ax === 5;
    registers.ax = mouse.buttons;
    registers.bx = events.count;
    registers.cx = events.x;
    registers.dx = events.y;
    if (events.count === 0) return 'idle';
    events.count = 0;
  } else if (ax === 7 || ax === 8) {
    mouse.limits.splice(2 * (ax - 7), 2, Math.min(cx, dx), Math.max(cx, dx));
    moveTo(mouse, mouse.x, mouse.y);
  } else if (ax === 0x0b) {
    registers.cx = 0;
    registers.dx = 0;
  } else if (ax === 0x24) {
    registers.bx = 0x0805;
    registers.cx = 0x0400;
  } else if (!LOOKS.includes(ax)) {
    return 'unknown';
  }
  return 'done';
}
