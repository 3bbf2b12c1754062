// An op is one step of a program. A call of a closure costs more than a sum does, so an op that stores a number or
// jumps on one is a chain of simple parts, and one loop does them all. What has no part of its own is a closure.
import type { Machine } from '../machine/machine.ts';
import { NumberFormat, readNumberAt, writeNumberAt } from '../machine/memory.ts';
import type { Base } from '../machine/stack.ts';
import type { Element } from './code.ts';
import { fitted, Operator, operate } from './operation.ts';

/** Where a jump leads. It is set once the compiler gets there. */
export interface Target {
  pc: number;
}

/** The base of an operand that is not in memory, but holds its value: a constant, or the result of an earlier part. */
const HELD: Base = { at: 0 };

export class Operand {
  readonly format: NumberFormat;
  readonly base: Base;
  readonly offset: number;
  /** It starts as no whole number, so that an engine keeps all sums as doubles and does not convert back and forth. */
  value = Number.NaN;

  constructor(format: NumberFormat, base = HELD, offset = 0) {
    this.format = format;
    this.base = base;
    this.offset = offset;
  }
}

/** The order matters: `runOps` takes the first three together, and then the next two. */
export enum PartKind {
  Jump,
  /** The closure is a whole statement, and returns the index of the next op. */
  Run,
  /** `result` holds what the closure returns. */
  Call,
  JumpIfTrue,
  JumpIfFalse,
  /** `result` holds what the operation gives. */
  Calculate,
  /** `result` is pointed at the element, whose first subscript is `right`. */
  Locate,
  /** What the operation gives is written to `result`, or to the element. */
  Store,
  /** NEXT. It stores, and jumps until the counter passes `limit`. */
  Count,
}

const UNUSED = new Operand(NumberFormat.Double);

export class Part {
  readonly kind: PartKind;
  readonly operator: Operator;
  readonly left: Operand;
  readonly right: Operand;
  readonly result: Operand;
  readonly limit: Operand;
  readonly element: Element | null;
  readonly closure: () => number;
  readonly target: Target;
  next: Part | null = null;

  constructor(kind: PartKind, fields: Partial<Part>) {
    this.kind = kind;
    this.operator = fields.operator ?? Operator.None;
    this.left = fields.left ?? UNUSED;
    this.right = fields.right ?? UNUSED;
    this.result = fields.result ?? UNUSED;
    this.limit = fields.limit ?? UNUSED;
    this.element = fields.element ?? null;
    this.closure = fields.closure ?? (() => 0);
    this.target = fields.target ?? { pc: -1 };
  }
}

function read(view: DataView, operand: Operand): number {
  const { base } = operand;
  return base === HELD ? operand.value : readNumberAt(view, operand.format, base.at + operand.offset);
}

/** Runs until the steps that are left of the tick fall to `floor`. */
export function runOps(machine: Machine, ops: readonly Part[], floor: number): void {
  const { clock } = machine;
  const { view } = machine.memory;
  let pc = machine.pc;
  let next: Part | null = null;
  for (;;) {
    if (next === null) {
      machine.pc = pc;
      if (clock.left <= floor) return;
      clock.left -= 1;
      next = ops[pc];
      pc += 1;
    }
    const part: Part = next;
    next = part.next;
    const { kind, result, element } = part;
    if (kind <= PartKind.Call) {
      if (kind === PartKind.Jump) pc = part.target.pc;
      else if (kind === PartKind.Run) pc = part.closure();
      else result.value = part.closure();
      continue;
    }
    const one = read(view, part.left);
    const other = read(view, part.right);
    const value = operate(part.operator, one, other);
    if (kind <= PartKind.JumpIfFalse) {
      if ((value !== 0) === (kind === PartKind.JumpIfTrue)) pc = part.target.pc;
      continue;
    }
    if (kind === PartKind.Calculate) {
      result.value = fitted(result.format, value);
      continue;
    }
    const start = element === null ? result.base.at : element.locate(other);
    if (kind === PartKind.Locate) {
      result.base.at = start;
      continue;
    }
    writeNumberAt(view, result.format, start + result.offset, value);
    if (kind === PartKind.Count) {
      const count = result.format === NumberFormat.Single ? Math.fround(value) : value;
      const last = read(view, part.limit);
      if (other >= 0 ? count <= last : count >= last) pc = part.target.pc;
    }
  }
}
