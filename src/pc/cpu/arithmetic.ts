import type { Cpu, Operand } from './cpu.ts';

interface Operation {
  result(one: number, other: number, carry: number): number;
  /** Whether it adds or subtracts, and so can overflow. */
  readonly kind?: 'sum' | 'difference';
  /** It only sets the flags. */
  readonly isTest?: boolean;
}

export const ADD: Operation = { result: (one, other) => one + other, kind: 'sum' };
export const SUB: Operation = { result: (one, other) => one - other, kind: 'difference' };
export const TEST: Operation = { result: (one, other) => one & other, isTest: true };

/** ADD, OR, ADC, SBB, AND, SUB, XOR and CMP, by their numbers in an instruction. */
export const OPERATIONS: readonly Operation[] = [
  ADD,
  { result: (one, other) => one | other },
  { result: (one, other, carry) => one + other + carry, kind: 'sum' },
  { result: (one, other, carry) => one - other - carry, kind: 'difference' },
  { result: (one, other) => one & other },
  SUB,
  { result: (one, other) => one ^ other },
  { ...SUB, isTest: true },
];

function signBit({ width }: Operand): number {
  return width === 2 ? 0x8000 : 0x80;
}

export function calculate(cpu: Cpu, operation: Operation, target: Operand, given: number): void {
  const sign = signBit(target);
  const mask = 2 * sign - 1;
  const one = target.get();
  const other = given & mask;
  const result = operation.result(one, other, Number(cpu.flags.carry));
  const haveSameSign = ((one ^ other) & sign) === 0;
  const mayOverflow = operation.kind === (haveSameSign ? 'sum' : 'difference');
  cpu.flags = {
    carry: result < 0 || result > mask,
    zero: (result & mask) === 0,
    sign: (result & sign) !== 0,
    overflow: mayOverflow && ((one ^ result) & sign) !== 0,
  };
  if (!operation.isTest) target.set(result);
}

/** INC and DEC leave the carry alone. */
export function count(cpu: Cpu, operation: Operation, target: Operand): void {
  const { carry } = cpu.flags;
  calculate(cpu, operation, target, 1);
  cpu.flags.carry = carry;
}

const SHL = 4;
const SHR = 5;
const SAR = 7;

/** Returns false for the rotations, which are not built. */
export function shift(cpu: Cpu, kind: number, target: Operand, times: number): boolean {
  if (![SHL, SHR, SAR].includes(kind)) return false;
  const sign = signBit(target);
  for (let done = 0; done < (times & 31); done++) {
    const value = target.get();
    const keptSign = kind === SAR ? value & sign : 0;
    target.set(kind === SHL ? value << 1 : (value >> 1) | keptSign);
    calculate(cpu, TEST, target, 0xffff);
    cpu.flags.carry = (value & (kind === SHL ? sign : 1)) !== 0;
  }
  return true;
}

/** The conditions of the jumps 70h to 7Fh. Each odd one is the opposite of the one before. */
export function holds({ flags: { carry, zero, sign, overflow } }: Cpu, condition: number): boolean {
  const isLess = sign !== overflow;
  const conditions = [overflow, carry, zero, carry || zero, sign, false, isLess, isLess || zero];
  return conditions[condition >> 1] === (condition % 2 === 0);
}
