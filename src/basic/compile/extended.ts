// QBasic works a whole expression out with the coprocessor's 64 bits, and rounds to a double's 53 only at the end.
// Here a value is a double, and `low` holds the 11 bits below it.
import type { NumberCode } from './code.ts';

let low = 0;

function joined(high: number, rest: number): number {
  const sum = high + rest;
  const grid = sum / 2048;
  low = rest - (sum - high) + grid - grid;
  return Number.isFinite(low) ? sum : high;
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

/** An operation on doubles. The extra bits are worked out only where one operation feeds another. */
export function extended(
  operator: string,
  left: NumberCode,
  right: NumberCode,
  plain: () => number,
  calculate: (one: number, other: number) => number,
): NumberCode {
  const first = left.getExtended ?? left.get;
  const second = right.getExtended ?? right.get;
  const getExtended = (): number => {
    const one = first();
    const oneLow = left.getExtended ? low || 0 : 0;
    const other = second();
    const result = calculate(one, other);
    return joined(result, restOf(operator, result, one, oneLow, other, right.getExtended ? low || 0 : 0));
  };
  return { type: 'double', get: left.getExtended || right.getExtended ? getExtended : plain, getExtended };
}
