import { ADD, calculate, count, holds, OPERATIONS, SUB, shift, TEST } from './arithmetic.ts';
import { AX, type Cpu, CS, CX, type Operand, SP, type Width } from './cpu.ts';

/** It gives false for a form of itself that is not built. */
type Instruction = (cpu: Cpu, opcode: number) => unknown;

export const INSTRUCTIONS = new Map<number, Instruction>();

function define(opcodes: readonly number[], instruction: Instruction): void {
  for (const opcode of opcodes) INSTRUCTIONS.set(opcode, instruction);
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** In most opcodes bit 0 says whether words are meant. */
function widthOf(opcode: number): Width {
  return opcode & 1 ? 2 : 1;
}

/** Bit 1 says whether the register is the target. */
function directed(cpu: Cpu, opcode: number): { target: Operand; source: Operand } {
  const { register, other } = cpu.decode(widthOf(opcode));
  return opcode & 2 ? { target: register, source: other } : { target: other, source: register };
}

function exchange(one: Operand, other: Operand): void {
  const value = one.get();
  one.set(other.get());
  other.set(value);
}

function jumpIf(cpu: Cpu, isTaken: boolean, distance = cpu.fetchSigned()): void {
  if (isTaken) cpu.ip = (cpu.ip + distance) & 0xffff;
}

// MOV, LEA, XCHG and CBW
define(range(0x88, 0x8b), (cpu, opcode) => {
  const { target, source } = directed(cpu, opcode);
  target.set(source.get());
});
define(range(0xa0, 0xa3), (cpu, opcode) => {
  const memory = cpu.data(cpu.fetch(2), widthOf(opcode));
  const accumulator = cpu.register(AX, widthOf(opcode));
  if (opcode & 2) memory.set(accumulator.get());
  else accumulator.set(memory.get());
});
define(range(0xb0, 0xb7), (cpu, opcode) => cpu.register(opcode & 7, 1).set(cpu.fetch(1)));
define(range(0xb8, 0xbf), (cpu, opcode) => cpu.register(opcode & 7, 2).set(cpu.fetch(2)));
define([0xc6, 0xc7], (cpu, opcode) => cpu.decode(widthOf(opcode)).other.set(cpu.fetch(widthOf(opcode))));
define([0x8c, 0x8e], (cpu, opcode) => {
  const { field, other } = cpu.decode(2);
  if (opcode & 2) cpu.segments[field & 3] = other.get();
  else other.set(cpu.segments[field & 3]);
});
define([0x8d], (cpu) => {
  const { register, offset } = cpu.decode(2);
  register.set(offset);
});
define([0x86, 0x87], (cpu, opcode) => {
  const { target, source } = directed(cpu, opcode);
  exchange(target, source);
});
define(range(0x90, 0x97), (cpu, opcode) => exchange(cpu.register(AX, 2), cpu.register(opcode & 7, 2)));
define([0x98], (cpu) => cpu.register(AX, 2).set((cpu.words[AX] << 24) >> 24));

// PUSH and POP
define(range(0x50, 0x57), (cpu, opcode) => cpu.push(cpu.words[opcode & 7]));
define(range(0x58, 0x5f), (cpu, opcode) => cpu.register(opcode & 7, 2).set(cpu.pop()));
define([0x06, 0x0e, 0x16, 0x1e], (cpu, opcode) => cpu.push(cpu.segments[opcode >> 3]));
define([0x07, 0x17, 0x1f], (cpu, opcode) => {
  cpu.segments[opcode >> 3] = cpu.pop();
});
define([0x8f], (cpu) => cpu.decode(2).other.set(cpu.pop()));

// Arithmetic, TEST, INC, DEC and the shifts
for (const [number, operation] of OPERATIONS.entries()) {
  define(range(8 * number, 8 * number + 3), (cpu, opcode) => {
    const { target, source } = directed(cpu, opcode);
    calculate(cpu, operation, target, source.get());
  });
  define([8 * number + 4, 8 * number + 5], (cpu, opcode) =>
    calculate(cpu, operation, cpu.register(AX, widthOf(opcode)), cpu.fetch(widthOf(opcode))));
}
define(range(0x80, 0x83), (cpu, opcode) => {
  const { field, other } = cpu.decode(widthOf(opcode));
  calculate(cpu, OPERATIONS[field], other, opcode === 0x83 ? cpu.fetchSigned() : cpu.fetch(other.width));
});
define([0x84, 0x85], (cpu, opcode) => {
  const { target, source } = directed(cpu, opcode);
  calculate(cpu, TEST, target, source.get());
});
define([0xa8, 0xa9], (cpu, opcode) =>
  calculate(cpu, TEST, cpu.register(AX, widthOf(opcode)), cpu.fetch(widthOf(opcode))));
define(range(0x40, 0x47), (cpu, opcode) => count(cpu, ADD, cpu.register(opcode & 7, 2)));
define(range(0x48, 0x4f), (cpu, opcode) => count(cpu, SUB, cpu.register(opcode & 7, 2)));
define([0xfe, 0xff], (cpu, opcode) => {
  const { field, other } = cpu.decode(widthOf(opcode));
  if (field < 2) return count(cpu, field === 0 ? ADD : SUB, other);
  if (opcode !== 0xff || field !== 6) return false;
  return cpu.push(other.get());
});
define([0xc0, 0xc1], (cpu, opcode) => {
  const { field, other } = cpu.decode(widthOf(opcode));
  return shift(cpu, field, other, cpu.fetch(1));
});
define(range(0xd0, 0xd3), (cpu, opcode) => {
  const { field, other } = cpu.decode(widthOf(opcode));
  return shift(cpu, field, other, opcode & 2 ? cpu.words[CX] & 255 : 1);
});

// Jumps, LOOP, CALL, RET and INT
define(range(0x70, 0x7f), (cpu, opcode) => jumpIf(cpu, holds(cpu, opcode & 15)));
define([0xeb], (cpu) => jumpIf(cpu, true));
define([0xe9], (cpu) => jumpIf(cpu, true, cpu.fetch(2)));
define([0xe3], (cpu) => jumpIf(cpu, cpu.words[CX] === 0));
define([0xe2], (cpu) => {
  cpu.words[CX] -= 1;
  jumpIf(cpu, cpu.words[CX] !== 0);
});
define([0xe8], (cpu) => {
  const distance = cpu.fetch(2);
  cpu.push(cpu.ip);
  jumpIf(cpu, true, distance);
});
define([0xc2, 0xc3, 0xca, 0xcb], (cpu, opcode) => {
  const dropped = opcode & 1 ? 0 : cpu.fetch(2);
  const isFar = opcode >= 0xca;
  cpu.ip = cpu.pop();
  if (isFar) cpu.segments[CS] = cpu.pop();
  cpu.words[SP] += dropped;
});
define([0xcd], (cpu) => cpu.bus.interrupt(cpu.fetch(1)));

// CLI, STI and CLD change nothing here.
define([0xfa, 0xfb, 0xfc], () => undefined);
