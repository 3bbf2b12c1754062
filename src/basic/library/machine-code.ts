import { callFar } from '../../pc/cpu/call.ts';
import { Cpu } from '../../pc/cpu/cpu.ts';
import { callMouse } from '../../pc/mouse.ts';
import { fail, unsupported } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { DATA_END, DATA_SEGMENT, DATA_START, sizeOf } from '../machine/memory.ts';
import type { Args } from './args.ts';
import { peek, poke, SPARE, word } from './memory.ts';

const MOST_INSTRUCTIONS = 100_000;
/** Room for the routine's own pushes. */
const STACK_BYTES = 256;

function interrupt(machine: Machine, cpu: Cpu, number: number, site: number): void {
  const { words } = cpu;
  const registers = { ax: words[0], cx: words[1], dx: words[2], bx: words[3] };
  const result = number === 0x33 ? callMouse(machine.mouse, machine.video, registers) : 'unknown';
  if (result === 'unknown') {
    unsupported(
      `INT ${number.toString(16).toUpperCase()}h with AX = ${words[0].toString(16).toUpperCase()}h`,
    );
  }
  if (result === 'idle') machine.ask(site + 65536 * words[3]);
  words[0] = registers.ax;
  words[1] = registers.cx;
  words[2] = registers.dx;
  words[3] = registers.bx;
}

/** The routine gets the offset of each variable on its stack, and returns with RETF. */
export function callAbsolute(args: Args): void {
  const { machine, compiler } = args;
  const { bytes } = machine.memory;
  const places = Array.from({ length: args.left - 1 }, () => {
    const { place, code } = args.placeOrCode();
    if (place) return place;
    const value = code();
    const copy = compiler.temporary(value.type);
    compiler.assign(copy, value);
    return copy;
  });
  const entry = word(args);
  const site = compiler.pc;
  const cpu: Cpu = new Cpu({
    read: (address) => (address < DATA_START ? peek(machine, address, site) : bytes[address]),
    write(address, value) {
      if (address >= DATA_START && address < DATA_END - SPARE) bytes[address] = value;
      else poke(machine, address, value);
    },
    interrupt: (number) => interrupt(machine, cpu, number, site),
  });
  args.run(() => {
    // An element of an array lies outside the data segment, so the routine gets a copy.
    let free = machine.stackTop;
    const copies: (() => void)[] = [];
    const offsets = places.map(({ type, address }) => {
      const at = address();
      const size = sizeOf(type);
      const copy = free;
      if (at < DATA_END) return at - DATA_START;
      free += size;
      bytes.copyWithin(copy, at, at + size);
      copies.push(() => bytes.copyWithin(at, copy, copy + size));
      return copy - DATA_START;
    });
    if (free + STACK_BYTES > DATA_END) fail('Out of stack space');
    const stack = free + STACK_BYTES - DATA_START;
    const call = {
      segment: machine.segment,
      entry: entry(),
      dataSegment: DATA_SEGMENT,
      stack,
      args: offsets,
    };
    const { executed, failure } = callFar(cpu, call, MOST_INSTRUCTIONS);
    machine.left -= executed >> 3;
    if (failure) unsupported(failure);
    for (const copyBack of copies) copyBack();
  });
}
