import { Fault, fail, illegal } from '../errors.ts';
import type { Clock } from '../machine/clock.ts';
import { LONGEST_STRING } from '../machine/memory.ts';
import { asDouble, asLong, NARROWERS } from '../machine/numbers.ts';
import { isWhole } from '../machine/types.ts';
import type { NumberType } from '../syntax/tree.ts';
import {
  type Code,
  constantNumber,
  type NumberCode,
  numeric,
  type TextCode,
  textual,
  widest,
} from './code.ts';
import { extended, hasLowBits, sharpened } from './extended.ts';

type Operators<Result> = Readonly<Record<string, (one: number, other: number) => Result>>;

const ZERO = constantNumber('integer', 0);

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

const SUMS: Operators<number> = {
  '+': (one, other) => one + other,
  '-': (one, other) => one - other,
  '*': (one, other) => one * other,
};

const CALCULATIONS: Operators<number> = { ...SUMS, '/': quotient, '^': power };

const COMPARISONS: Operators<boolean> = {
  '=': (one, other) => one === other,
  '<>': (one, other) => one !== other,
  '<': (one, other) => one < other,
  '>': (one, other) => one > other,
  '<=': (one, other) => one <= other,
  '>=': (one, other) => one >= other,
};

const ON_WHOLE_NUMBERS: Readonly<Record<string, (one: number, other: number, limit: number) => number>> = {
  AND: (one, other) => one & other,
  OR: (one, other) => one | other,
  XOR: (one, other) => one ^ other,
  EQV: (one, other) => ~(one ^ other),
  IMP: (one, other) => ~one | other,
  '\\': wholeQuotient,
  MOD: (one, other, limit) => (one - other * wholeQuotient(one, other, limit)) | 0,
};

function onWholeNumbers(operator: string, left: NumberCode, right: NumberCode): NumberCode {
  const type = widest(left.type, right.type) === 'integer' ? 'integer' : 'long';
  const limit = type === 'integer' ? 2 ** 15 : 2 ** 31;
  const calculate = ON_WHOLE_NUMBERS[operator];
  return { type, read: () => calculate(asLong(left.read()), asLong(right.read()), limit) };
}

/** What `/` and the functions of real numbers give. */
export function realType(type: NumberType): NumberType {
  return widest(type, 'single');
}

/** A single keeps its extra digits within an expression, as on the coprocessor. */
function onReals(operator: string, type: NumberType, left: NumberCode, right: NumberCode): NumberCode {
  const calculate = CALCULATIONS[operator];
  const exactly = extended(operator, left, right, calculate);
  const isFed = left.extended || right.extended;
  return {
    type,
    read: isFed ? exactly : () => calculate(left.read(), right.read()),
    // A double holds the sum or the product of two singles.
    extended: isFed || type === 'double' || operator === '/' ? exactly : undefined,
    isApproximate: operator === '^' || left.isApproximate || right.isApproximate,
  };
}

/** A whole result overflows at once, even if the rest of its expression would bring it back into range. */
function wholeSum(operator: string, type: NumberType, left: NumberCode, right: NumberCode): NumberCode {
  const calculate = SUMS[operator];
  const narrow = NARROWERS[type];
  return { type, read: () => narrow(calculate(left.read(), right.read())) };
}

function comparison(operator: string, left: NumberCode, right: NumberCode): NumberCode {
  const holds = COMPARISONS[operator];
  return { type: 'integer', read: () => (holds(left.read(), right.read()) ? -1 : 0) };
}

function onNumbers(operator: string, left: NumberCode, right: NumberCode): NumberCode {
  const type = widest(left.type, right.type);
  if (operator in COMPARISONS) {
    const isByDifference = left.extended || right.extended;
    if (isByDifference) return comparison(operator, onReals('-', type, left, right), ZERO);
    return comparison(operator, left, right);
  }
  if (operator in SUMS && isWhole(type)) return wholeSum(operator, type, left, right);
  if (operator in CALCULATIONS) return onReals(operator, realType(type), left, right);
  return onWholeNumbers(operator, sharpened(left), sharpened(right));
}

/** Works a constant out now. One that fails is left to fail when it is reached. */
function folded(code: NumberCode): NumberCode {
  try {
    const constant = constantNumber(code.type, code.read());
    code.extended?.();
    return {
      ...constant,
      extended: hasLowBits() ? code.extended : undefined,
      isApproximate: code.isApproximate,
    };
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
  const order = (): number => {
    const one = left.read();
    const other = right.read();
    clock.spendOnBlock(Math.max(one.length, other.length));
    if (one === other) return 0;
    return one < other ? -1 : 1;
  };
  if (!(operator in COMPARISONS)) fail('Type mismatch');
  const code = comparison(operator, { type: 'integer', read: order }, ZERO);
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
