import { Fault, fail, illegal } from '../errors.ts';
import { LONGEST_STRING } from '../machine/memory.ts';
import type { NumberType } from '../syntax/tree.ts';
import {
  asDouble,
  asInteger,
  asLong,
  type Code,
  constant,
  converted,
  isWhole,
  type NumberCode,
  numeric,
  text,
  textual,
  widest,
} from './code.ts';
import { extended } from './extended.ts';
import { shortcut } from './shortcuts.ts';

type Get = () => number;

function compared<T extends number | string>(operator: string, left: () => T, right: () => T): Get | null {
  if (operator === '=') return () => (left() === right() ? -1 : 0);
  if (operator === '<>') return () => (left() !== right() ? -1 : 0);
  if (operator === '<') return () => (left() < right() ? -1 : 0);
  if (operator === '>') return () => (left() > right() ? -1 : 0);
  if (operator === '<=') return () => (left() <= right() ? -1 : 0);
  return operator === '>=' ? () => (left() >= right() ? -1 : 0) : null;
}

function divisor(value: number): number {
  return value === 0 ? fail('Division by zero') : value;
}

function quotient(dividend: number, by: number): number {
  return by !== 0 ? dividend / by : fail(dividend === 0 ? 'Overflow' : 'Division by zero');
}

function power(base: number, exponent: number): number {
  const result = base ** exponent;
  return Number.isNaN(result) || (base === 0 && exponent < 0) ? illegal() : asDouble(result);
}

const REAL = new Map<string, (one: number, other: number) => number>([
  ['+', (one, other) => one + other],
  ['-', (one, other) => one - other],
  ['*', (one, other) => one * other],
  ['/', quotient],
  ['^', power],
]);

function arithmetic(operator: string, type: NumberType, left: Get, right: Get): Get | null {
  if (type === 'integer') {
    if (operator === '+') return () => asInteger(left() + right());
    if (operator === '-') return () => asInteger(left() - right());
    return operator === '*' ? () => asInteger(left() * right()) : null;
  }
  if (type === 'long') {
    if (operator === '+') return () => asLong(left() + right());
    if (operator === '-') return () => asLong(left() - right());
    return operator === '*' ? () => asLong(left() * right()) : null;
  }
  if (operator === '+') return () => left() + right();
  if (operator === '-') return () => left() - right();
  return operator === '*' ? () => left() * right() : null;
}

function bitwise(operator: string, type: NumberType, left: Get, right: Get): Get {
  if (operator === 'AND') return () => left() & right();
  if (operator === 'OR') return () => left() | right();
  if (operator === 'MOD') return () => (left() % divisor(right())) | 0;
  if (operator === 'XOR') return () => left() ^ right();
  if (operator === 'EQV') return () => ~(left() ^ right());
  if (operator === 'IMP') return () => ~left() | right();
  const fit = type === 'integer' ? asInteger : asLong;
  return () => fit(Math.trunc(left() / divisor(right())));
}

/** What `/` and the functions of real numbers give. */
export function realType(type: NumberType): NumberType {
  return widest(type, 'single');
}

function ofNumbers(operator: string, left: NumberCode, right: NumberCode): NumberCode {
  const type = widest(left.type, right.type);
  const one = left.get;
  const other = right.get;
  const test = compared(operator, one, other);
  if (test) return { type: 'integer', get: test };
  const real = REAL.get(operator);
  if (real) {
    const sum = arithmetic(operator, type, one, other);
    const result = { type: sum ? type : realType(type), get: sum ?? (() => real(one(), other())) };
    return result.type === 'double' ? extended(operator, left, right, result.get, real) : result;
  }
  const whole = type === 'integer' ? type : 'long';
  return { type: whole, get: bitwise(operator, whole, converted(left, whole), converted(right, whole)) };
}

function joined(one: string, other: string): string {
  return one.length + other.length > LONGEST_STRING ? fail('Out of string space') : one + other;
}

/** Works a constant out now. One that fails is left to fail when it is reached. */
function folded(code: Code, isConstant: boolean | undefined): Code {
  if (!isConstant) return code;
  try {
    if (code.type !== 'string') return constant(code.type, code.get());
    const value = code.get();
    return { ...text(() => value), isConstant };
  } catch (error) {
    if (error instanceof Fault) return code;
    throw error;
  }
}

export function binary(operator: string, left: Code, right: Code): Code {
  const isConstant = left.isConstant && right.isConstant;
  if (left.type !== 'string') {
    return folded(
      shortcut(operator, left, numeric(right)) ?? ofNumbers(operator, left, numeric(right)),
      isConstant,
    );
  }
  const one = left.get;
  const other = textual(right).get;
  if (operator === '+') {
    return folded(
      text(() => joined(one(), other())),
      isConstant,
    );
  }
  return folded(
    { type: 'integer', get: compared(operator, one, other) ?? fail('Type mismatch') },
    isConstant,
  );
}

export function negated(code: Code): Code {
  const { type, get, isConstant } = numeric(code);
  return folded(
    { type, get: isWhole(type) ? (arithmetic('-', type, () => 0, get) ?? get) : () => -get() },
    isConstant,
  );
}

export function inverted(code: Code): Code {
  const type = numeric(code).type === 'integer' ? 'integer' : 'long';
  const get = converted(code, type);
  return folded({ type, get: () => ~get() }, code.isConstant);
}
