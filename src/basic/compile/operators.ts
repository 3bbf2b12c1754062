import { Fault, fail, illegal } from '../errors.ts';
import type { Clock } from '../machine/clock.ts';
import { LONGEST_STRING } from '../machine/memory.ts';
import { asDouble, asLong } from '../machine/numbers.ts';
import { isWhole } from '../machine/types.ts';
import type { NumberType } from '../syntax/tree.ts';
import { type Code, NumberCode, numeric, type TextCode, textual, widest } from './code.ts';
import { extended, hasLowBits, sharpened } from './extended.ts';
import { COMPARISONS, SUMS } from './operation.ts';

type Operators = Readonly<Record<string, (left: NumberCode, right: NumberCode) => () => number>>;

const ZERO = new NumberCode('integer', 0);

function divisor(value: number): number {
  return value === 0 ? fail('Division by zero') : value;
}

function quotient(dividend: number, by: number): number {
  return by !== 0 ? dividend / by : fail(dividend === 0 ? 'Overflow' : 'Division by zero');
}

/** The processor traps the one quotient that does not fit as it does a division by zero. */
function wholeQuotient(dividend: number, by: number, limit: number): number {
  const whole = Math.trunc(dividend / divisor(by));
  return whole === limit ? fail('Division by zero') : whole + 0;
}

function power(base: number, exponent: number): number {
  const result = base ** exponent;
  return Number.isNaN(result) || (base === 0 && exponent < 0) ? illegal() : asDouble(result);
}

const CALCULATIONS: Readonly<Record<string, (one: number, other: number) => number>> = {
  '+': (one, other) => one + other,
  '-': (one, other) => one - other,
  '*': (one, other) => one * other,
  '/': quotient,
  '^': power,
};

const ON_BITS: Operators = {
  AND: (left, right) => () => asLong(left.read()) & asLong(right.read()),
  OR: (left, right) => () => asLong(left.read()) | asLong(right.read()),
  XOR: (left, right) => () => asLong(left.read()) ^ asLong(right.read()),
  EQV: (left, right) => () => ~(asLong(left.read()) ^ asLong(right.read())),
  IMP: (left, right) => () => ~asLong(left.read()) | asLong(right.read()),
};

function onWholeNumbers(operator: string, left: NumberCode, right: NumberCode): NumberCode {
  const type = widest(left.type, right.type) === 'integer' ? 'integer' : 'long';
  const limit = type === 'integer' ? 2 ** 15 : 2 ** 31;
  if (operator in ON_BITS) return new NumberCode(type, ON_BITS[operator](left, right));
  if (operator === '\\') {
    return new NumberCode(type, () => wholeQuotient(asLong(left.read()), asLong(right.read()), limit));
  }
  return new NumberCode(type, () => {
    const dividend = asLong(left.read());
    const by = asLong(right.read());
    return (dividend - by * wholeQuotient(dividend, by, limit)) | 0;
  });
}

/** What `/` and the functions of real numbers give. */
export function realType(type: NumberType): NumberType {
  return widest(type, 'single');
}

function onReals(operator: string, type: NumberType, left: NumberCode, right: NumberCode): NumberCode {
  const exactly = extended(operator, left, right, CALCULATIONS[operator]);
  const isFed = left.extended !== null || right.extended !== null;
  const calculate = CALCULATIONS[operator];
  const sum = SUMS[operator];
  const plainly =
    sum === undefined ? (): number => calculate(left.read(), right.read()) : { operator: sum, left, right };
  const code = new NumberCode(type, isFed ? exactly : plainly);
  // A double holds the sum or the product of two singles.
  if (isFed || type === 'double' || operator === '/') code.extended = exactly;
  code.isApproximate = operator === '^' || left.isApproximate || right.isApproximate;
  return code;
}

function onNumbers(operator: string, left: NumberCode, right: NumberCode): NumberCode {
  const type = widest(left.type, right.type);
  const comparison = COMPARISONS[operator];
  const sum = SUMS[operator];
  if (comparison !== undefined) {
    const isByDifference = left.extended || right.extended;
    const operands = isByDifference
      ? { left: onReals('-', type, left, right), right: ZERO }
      : { left, right };
    return new NumberCode('integer', { operator: comparison, ...operands });
  }
  if (sum !== undefined && isWhole(type)) return new NumberCode(type, { operator: sum, left, right });
  if (operator in CALCULATIONS) return onReals(operator, realType(type), left, right);
  return onWholeNumbers(operator, sharpened(left), sharpened(right));
}

/** Works a constant out now. One that fails is left to fail when it is reached. */
function folded(code: NumberCode): NumberCode {
  try {
    const constant = new NumberCode(code.type, code.read());
    code.extended?.();
    constant.extended = hasLowBits() ? code.extended : null;
    constant.isApproximate = code.isApproximate;
    return constant;
  } catch (error) {
    if (error instanceof Fault) return code;
    throw error;
  }
}

function onTexts(clock: Clock, operator: string, left: TextCode, right: TextCode): Code {
  if (operator === '+') {
    const read = (): string => {
      const joined = left.read() + right.read();
      if (joined.length > LONGEST_STRING) fail('Out of string space');
      clock.spendOnBlock(joined.length);
      return joined;
    };
    return { type: 'string', read };
  }
  const order = new NumberCode('integer', () => {
    const one = left.read();
    const other = right.read();
    clock.spendOnBlock(Math.max(one.length, other.length));
    if (one === other) return 0;
    return one < other ? -1 : 1;
  });
  if (!(operator in COMPARISONS)) fail('Type mismatch');
  const code = onNumbers(operator, order, ZERO);
  return left.isConstant && right.isConstant ? folded(code) : code;
}

export function binary(clock: Clock, operator: string, left: Code, right: Code): Code {
  if (left.type === 'string') return onTexts(clock, operator, left, textual(right));
  const code = onNumbers(operator, left, numeric(right));
  return left.isConstant && right.isConstant ? folded(code) : code;
}

export function negated(clock: Clock, code: Code): Code {
  return binary(clock, '-', ZERO, code);
}

export function inverted(clock: Clock, code: Code): Code {
  return binary(clock, 'EQV', ZERO, code);
}
