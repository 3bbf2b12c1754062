// QBasic works a whole expression out with the coprocessor's 64 bits, and rounds to a double's 53 only at the end.
// Here a value is a double, and `low` holds the 11 bits below it.
import type { NumberCode } from './code.ts';

let low = 0;

function joined(high: number, rest: number): number {
  const sum = high + rest;
  const grid = sum / 2048;
  low = rest - (sum - high) + grid - grid;
  if (Number.isFinite(low)) return sum;
  low = 0;
  return high;
}

/** What rounding took from a product, by Dekker's splitting of each factor in two. */
function productError(one: number, other: number): number {
  const oneSplit = 134217729 * one;
  const otherSplit = 134217729 * other;
  const a = oneSplit - (oneSplit - one);
  const c = otherSplit - (otherSplit - other);
  const b = one - a;
  const d = other - c;
  return a * c - one * other + a * d + b * c + b * d;
}

function restOf(
  operator: string,
  result: number,
  one: number,
  oneLow: number,
  other: number,
  otherLow: number,
): number {
  if (operator === '*') return productError(one, other) + one * otherLow + other * oneLow;
  if (operator === '/') {
    return (one - result * other - productError(result, other) + oneLow - result * otherLow) / other;
  }
  if (operator === '^') return one === 0 ? 0 : result * Math.expm1((other * oneLow) / one);
  const sign = operator === '+' ? 1 : -1;
  const taken = result - one;
  return one - (result - taken) + (sign * other - taken) + oneLow + sign * otherLow;
}

/** An operation whose result a double may not hold. The extra bits are worked out only where something uses them. */
export function extended(
  operator: string,
  left: NumberCode,
  right: NumberCode,
  calculate: (one: number, other: number) => number,
): () => number {
  return () => {
    const one = left.extended ? left.extended() : left.read();
    const oneLow = left.extended ? low : 0;
    const other = right.extended ? right.extended() : right.read();
    const result = calculate(one, other);
    return joined(result, restOf(operator, result, one, oneLow, other, right.extended ? low : 0));
  };
}

/** Whether the operation that has just run needed more bits than a double has. */
export function hasLowBits(): boolean {
  return low !== 0;
}

/** Four times the gap between two doubles. */
const HAIR = 2 ** -50;

function snapped(value: number): number {
  return Math.abs(value - Math.round(value)) <= HAIR * Math.abs(value) ? Math.round(value) : value;
}

/** `value` must come from the operation that has just run, because `low` says which way to move it. */
function offEdge(value: number): number {
  const isOnEdge = Number.isInteger(2 * value) && Math.abs(value) < 2 ** 40;
  return isOnEdge ? value + Math.sign(low) * HAIR * Math.abs(value) : value;
}

/**
 * For what rounds to a whole number: a value that lies a hair off a whole or a half is moved to the right side of it.
 * The last bits of LOG and its kin are not known here, so their results count as the whole number that they nearly are.
 */
export function sharpened(code: NumberCode): NumberCode {
  const { type, extended: exactly } = code;
  if (code.isApproximate) return { type, read: () => snapped(code.read()) };
  return exactly ? { type, read: () => offEdge(exactly()) } : code;
}
