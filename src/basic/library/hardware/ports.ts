// The ports of the palette, the retrace, the keyboard and the speaker.
import { unsupported } from '../../errors.ts';
import type { Machine } from '../../machine/machine.ts';
import { type Functions, numberOf, perMachine, type Statements, statement, waiting } from '../builtin.ts';

interface Latches {
  /** Which level of the palette is read and written next. */
  reading: number;
  writing: number;
  /** The register that port 3C0h writes next, or null when it wants an index. */
  attribute: number | null;
  statusReads: number;
  /** The speaker's divisor comes as its low byte, and then its high one. */
  lowByte: number | null;
}

const latchesOf = perMachine(
  (): Latches => ({ reading: 0, writing: 0, attribute: null, statusReads: 0, lowByte: null }),
);

/** They acknowledge a key, and set the palette's mask. */
const IDLE_PORTS = [0x20, 0x3c6];

function refuse(verb: string, port: number): never {
  return unsupported(`${verb} of port &H${port.toString(16).toUpperCase()}`);
}

function readPort(machine: Machine, port: number): number {
  const { clock } = machine;
  const latches = latchesOf(machine);
  switch (port) {
    // The timer chip's count, which programs use for chance.
    case 0x40:
      return (clock.left * 12) & 255;
    case 0x60:
      machine.ask();
      return machine.scanCode;
    case 0x61:
      return machine.speaker.gate;
    case 0x64:
      return 0;
    case 0x3c9:
      return machine.video.levels[latches.reading++ % 768];
    // Every other look finds the beam in retrace, and the two take a seventieth of a second.
    case 0x3da:
      latches.attribute = null;
      clock.spend(clock.pace >> 3);
      return latches.statusReads++ % 2 === 0 ? 0 : 9;
    default:
      return refuse('INP', port);
  }
}

function writeAttribute({ video }: Machine, latches: Latches, value: number): void {
  const { attribute } = latches;
  if (attribute !== null && attribute < 16) video.attributes[attribute] = value & 63;
  else if (attribute === 0x10 && (value & 8) === 0) unsupported('Turning blinking off');
  latches.attribute = attribute === null && value !== 0x20 ? value & 31 : null;
}

function writePort(machine: Machine, port: number, value: number): void {
  const { video, speaker } = machine;
  const latches = latchesOf(machine);
  switch (port) {
    case 0x42:
      if (latches.lowByte !== null) speaker.divisor = latches.lowByte + 256 * value;
      latches.lowByte = latches.lowByte === null ? value : null;
      break;
    case 0x43:
      latches.lowByte = null;
      break;
    case 0x61:
      speaker.gate = value & 15;
      break;
    case 0x3c0:
      writeAttribute(machine, latches, value);
      break;
    case 0x3c7:
      latches.reading = 3 * value;
      break;
    case 0x3c8:
      latches.writing = 3 * value;
      break;
    case 0x3c9:
      video.levels[latches.writing++ % 768] = value & 63;
      break;
    default:
      if (!IDLE_PORTS.includes(port)) refuse('OUT', port);
  }
  machine.memory.changes += 1;
  video.paletteChanged();
}

export const PORT_FUNCTIONS: Functions = {
  INP: numberOf('integer', ['word'], readPort),
};

export const PORT_STATEMENTS: Statements = {
  OUT: statement(['word', 'int'], (machine, port, value) => writePort(machine, port, value & 255)),
  WAIT: waiting(['word', 'int', 'int?'], function* (machine, port, mask, flip = 0) {
    const isSet = (): boolean => ((readPort(machine, port) ^ flip) & mask) !== 0;
    // The retrace's bit changes with each look, so it gets two.
    while (!isSet() && !isSet()) yield;
  }),
};
