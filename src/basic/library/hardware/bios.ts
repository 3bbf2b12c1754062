// PEEK and POKE, with what the BIOS keeps in low memory.
import { TICKS_A_SECOND } from '../../machine/clock.ts';
import { KEY_BUFFER, SHIFT_FLAGS } from '../../machine/keys.ts';
import type { Machine } from '../../machine/machine.ts';
import { DATA_END, SPARE_START } from '../../machine/memory.ts';
import { perMachine } from '../builtin.ts';
import { secondsToday } from './time.ts';

const BIOS_START = 0x400;
const BIOS_END = 0x500;
const KEYS_HEAD = 0x41a;
const KEYS_TAIL = 0x41c;
const KEYS_START = 0x41e;
/** Programs look for the mouse driver at its interrupt's vector. */
const MOUSE_VECTOR = 0x33 * 4;
const MOUSE_DRIVER = [0x10, 0, 0, 0xc8];

/** Where SADD has laid out each string variable. */
export const laidOutOf = perMachine(() => new Map<number, number>());

/** The BIOS's bytes are filled in when they are read. */
function refreshBios(machine: Machine): void {
  const { memory, video, console, keys } = machine;
  const { view, bytes } = memory;
  const waiting = keys.slice(0, KEY_BUFFER).flatMap(({ code, scan }) => [code, scan]);
  view.setUint16(0x410, 0x0026, true); // a colour card, a mouse and a coprocessor
  view.setUint16(0x413, 640, true);
  view.setUint16(KEYS_HEAD, KEYS_START - BIOS_START, true);
  view.setUint16(KEYS_TAIL, KEYS_START - BIOS_START + waiting.length, true);
  bytes.set(waiting, KEYS_START);
  bytes.set([video.columns === 80 ? 3 : 1, video.columns], 0x449);
  view.setUint16(0x44c, video.pageSize, true);
  bytes.set([console.column - 1, console.row - 1], 0x450);
  bytes.set([video.visiblePage, 0xd4, 0x03], 0x462);
  view.setUint32(0x46c, Math.round(secondsToday(machine) * TICKS_A_SECOND), true);
  bytes.set([video.rows - 1, video.rows === 25 ? 16 : 8], 0x484);
}

export function peek(machine: Machine, address: number): number {
  if (address >= BIOS_START && address < BIOS_END) {
    refreshBios(machine);
    if (address >= SHIFT_FLAGS && address <= KEYS_TAIL && machine.keys.length === 0) machine.ask(address);
    else machine.poll(address);
  }
  return address >> 2 === MOUSE_VECTOR >> 2 ? MOUSE_DRIVER[address & 3] : machine.memory.bytes[address];
}

export function poke(machine: Machine, address: number, value: number): void {
  const { memory, clock } = machine;
  if (memory.bytes[address] !== value) memory.changes += 1;
  memory.bytes[address] = value;
  // Making the buffer's head and tail equal is how programs empty it.
  if (address === KEYS_HEAD || address === KEYS_TAIL) machine.keys.length = 0;
  if (address < SPARE_START || address >= DATA_END) return;
  for (const [variable, start] of laidOutOf(machine)) {
    const { length } = memory.strings[variable >> 2];
    if (address < start || address >= start + length) continue;
    clock.spendOnEach(length);
    memory.setString(variable, memory.readText(start, length));
  }
}
