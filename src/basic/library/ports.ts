// The ports of the palette, the retrace and the keyboard.
import { unsupported } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { type Functions, integer, type Statements } from './args.ts';
import { word } from './memory.ts';

interface Latches {
  /** Which level of the palette is read and written next. */
  reading: number;
  writing: number;
  /** The register that port 3C0h writes next, or null when it wants an index. */
  attribute: number | null;
  statusReads: number;
}

const latchesOf = new WeakMap<Machine, Latches>();

function latches(machine: Machine): Latches {
  const state = latchesOf.get(machine) ?? { reading: 0, writing: 0, attribute: null, statusReads: 0 };
  latchesOf.set(machine, state);
  return state;
}

function refuse(verb: string, port: number): never {
  return unsupported(`${verb} of port &H${port.toString(16).toUpperCase()}`);
}

function readPort(machine: Machine, port: number, site: number): number {
  const state = latches(machine);
  if (port === 0x3c9) return machine.video.levels[state.reading++ % 768];
  if (port === 0x60) {
    machine.ask(site);
    return machine.scanCode;
  }
  // The timer chip's count, which programs use for chance.
  if (port === 0x40) return (machine.left * 12) & 255;
  if (port === 0x61 || port === 0x64) return 0;
  if (port !== 0x3da) refuse('INP', port);
  // Every other look finds the beam in retrace, and the two take a seventieth of a second.
  state.attribute = null;
  machine.left -= machine.pace >> 3;
  return state.statusReads++ % 2 === 0 ? 0 : 9;
}

function writePort(machine: Machine, port: number, value: number): void {
  const { video } = machine;
  const state = latches(machine);
  if (port === 0x3c7) {
    state.reading = 3 * value;
  } else if (port === 0x3c8) {
    state.writing = 3 * value;
  } else if (port === 0x3c9) {
    video.levels[state.writing++ % 768] = value & 63;
  } else if (port === 0x3c0) {
    if (state.attribute !== null && state.attribute < 16) video.attributes[state.attribute] = value & 63;
    else if (state.attribute === 0x10 && (value & 8) === 0) unsupported('Turning blinking off');
    state.attribute = state.attribute === null && value !== 0x20 ? value & 31 : null;
    // The rest only acknowledge a key, or set the palette's mask.
  } else if (![0x20, 0x61, 0x3c6].includes(port)) {
    refuse('OUT', port);
  }
  machine.memory.changes += 1;
  video.paletteChanged();
}

export const PORT_FUNCTIONS: Functions = {
  INP(args) {
    const port = word(args);
    const { pc } = args.compiler;
    return integer(() => readPort(args.machine, port(), pc));
  },
};

export const PORT_STATEMENTS: Statements = {
  OUT(args) {
    const port = word(args);
    const value = args.int();
    args.run(() => writePort(args.machine, port(), value() & 255));
  },
  WAIT(args) {
    const { machine, compiler } = args;
    const port = word(args);
    const mask = args.int();
    const flip = args.optional(args.int);
    const { pc } = compiler;
    const isSet = (): boolean => ((readPort(machine, port(), pc) ^ (flip?.() ?? 0)) & mask()) !== 0;
    compiler.waitUntil(() => isSet() || isSet());
  },
};
