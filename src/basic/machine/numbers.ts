// What a number becomes when it must fit one of QBasic's four types.
import { fail } from '../errors.ts';
import type { NumberType } from '../syntax/tree.ts';

/** Halves go to the even number: 2.5 gives 2, and 3.5 gives 4. */
function roundedWithin(value: number, limit: number): number {
  const up = Math.round(value);
  const whole = up - value === 0.5 && up % 2 !== 0 ? up - 1 : up;
  return whole >= -limit && whole < limit ? whole | 0 : fail('Overflow');
}

export function asInteger(value: number): number {
  return roundedWithin(value, 2 ** 15);
}

export function asLong(value: number): number {
  return roundedWithin(value, 2 ** 31);
}

export function asDouble(value: number): number {
  return Number.isFinite(value) ? value : fail('Overflow');
}

export function asSingle(value: number): number {
  return asDouble(Math.fround(value));
}

/** An address or a segment, which a program may write with or without a sign. */
export function asWord(value: number): number {
  const whole = asLong(value);
  return whole >= -32768 && whole <= 65535 ? whole & 0xffff : fail('Overflow');
}

export const NARROWERS: Readonly<Record<NumberType, (value: number) => number>> = {
  integer: asInteger,
  long: asLong,
  single: asSingle,
  double: asDouble,
};
