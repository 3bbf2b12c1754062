// The operations that programs spend their time in. Each is a number, so that an op can do one without a call.
import { NumberFormat } from '../machine/memory.ts';
import { asInteger, asLong } from '../machine/numbers.ts';

export enum Operator {
  Plus,
  Minus,
  Times,
  Equal,
  Unequal,
  Less,
  Greater,
  AtMost,
  AtLeast,
  /** Gives its left operand as it is. */
  None,
}

type Operators = Readonly<Record<string, Operator | undefined>>;

export const SUMS: Operators = { '+': Operator.Plus, '-': Operator.Minus, '*': Operator.Times };

export const COMPARISONS: Operators = {
  '=': Operator.Equal,
  '<>': Operator.Unequal,
  '<': Operator.Less,
  '>': Operator.Greater,
  '<=': Operator.AtMost,
  '>=': Operator.AtLeast,
};

export function operate(operator: Operator, one: number, other: number): number {
  switch (operator) {
    case Operator.Plus:
      return one + other;
    case Operator.Minus:
      return one - other;
    case Operator.Times:
      return one * other;
    case Operator.Equal:
      return one === other ? -1 : 0;
    case Operator.Unequal:
      return one !== other ? -1 : 0;
    case Operator.Less:
      return one < other ? -1 : 0;
    case Operator.Greater:
      return one > other ? -1 : 0;
    case Operator.AtMost:
      return one <= other ? -1 : 0;
    case Operator.AtLeast:
      return one >= other ? -1 : 0;
    default:
      return one;
  }
}

/** A single keeps its extra digits within an expression, as on the coprocessor. */
export function fitted(format: NumberFormat, value: number): number {
  if (format === NumberFormat.Integer) return asInteger(value);
  return format === NumberFormat.Long ? asLong(value) : value;
}
