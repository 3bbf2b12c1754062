// The operations that programs spend their time in. They are data, so that a statement can do one without a call.
import { asInteger, asLong } from '../machine/numbers.ts';
import type { NumberType } from '../syntax/tree.ts';

export const SUMS = ['+', '-', '*'] as const;
export const COMPARISONS = ['=', '<>', '<', '>', '<=', '>='] as const;

type Operator = (typeof SUMS)[number] | (typeof COMPARISONS)[number];

interface Operand {
  read(): number;
}

export class Operation {
  private readonly operator: Operator;
  private readonly type: NumberType;
  private readonly left: Operand;
  private readonly right: Operand;

  constructor(operator: Operator, type: NumberType, left: Operand, right: Operand) {
    this.operator = operator;
    this.type = type;
    this.left = left;
    this.right = right;
  }

  /** A single keeps its extra digits within an expression, as on the coprocessor. */
  private fitted(value: number): number {
    if (this.type === 'integer') return asInteger(value);
    return this.type === 'long' ? asLong(value) : value;
  }

  result(): number {
    const one = this.left.read();
    const other = this.right.read();
    switch (this.operator) {
      case '+':
        return this.fitted(one + other);
      case '-':
        return this.fitted(one - other);
      case '*':
        return this.fitted(one * other);
      case '=':
        return one === other ? -1 : 0;
      case '<>':
        return one !== other ? -1 : 0;
      case '<':
        return one < other ? -1 : 0;
      case '>':
        return one > other ? -1 : 0;
      case '<=':
        return one <= other ? -1 : 0;
      case '>=':
        return one >= other ? -1 : 0;
    }
  }
}
