// Compiled expressions are closures. The program's text never becomes JavaScript.
// A call of a closure costs more than the sum in it, so a constant or a variable is read where it is used.
import { fail } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import {
  type Dimensioned,
  formatOf,
  type NumberFormat,
  readNumberAt,
  writeNumberAt,
} from '../machine/memory.ts';
import { asInteger } from '../machine/numbers.ts';
import type { Base } from '../machine/stack.ts';
import { type DataType, isNumber, sizeOf } from '../machine/types.ts';
import type { NumberType } from '../syntax/tree.ts';
import { fitted, type Operator, operate } from './operation.ts';

/** A part of an array. */
export class Element {
  readonly first: NumberCode;
  private readonly arrays: readonly Dimensioned[];
  private readonly base: Base;
  private readonly offset: number;
  private readonly subscripts: readonly NumberCode[];
  private readonly rank: number;
  private readonly size: number;

  constructor(arrays: readonly Dimensioned[], array: Place, subscripts: readonly NumberCode[]) {
    this.first = subscripts[0];
    this.arrays = arrays;
    this.base = array.base;
    this.offset = array.offset;
    this.subscripts = subscripts;
    this.rank = subscripts.length;
    this.size = sizeOf(array.type);
  }

  /** Where its array starts. */
  get start(): number {
    return this.arrays[(this.base.at + this.offset) >> 2].address;
  }

  /** Given the first subscript, it works the others out. So it must be called once for each use. */
  locate(first: number): number {
    const array = this.arrays[(this.base.at + this.offset) >> 2];
    const index = asInteger(first) - array.lower;
    const isInList = this.rank === 1 && index >= 0 && index < array.count;
    return isInList ? array.address + index * this.size : this.findInTable(array, first);
  }

  /** The first subscript varies fastest, as programs that BSAVE an array expect. */
  private findInTable({ lowers, counts, address }: Dimensioned, first: number): number {
    const { subscripts } = this;
    let isInside = counts.length === subscripts.length;
    let found = address;
    let stride = this.size;
    // Even after one that is out of range, the others are worked out.
    for (let at = 0; at < subscripts.length; at++) {
      const index = asInteger(at === 0 ? first : subscripts[at].read()) - lowers[at];
      isInside &&= index >= 0 && index < counts[at];
      found += index * stride;
      stride *= counts[at];
    }
    return isInside ? found : fail('Subscript out of range');
  }
}

/** Something that can be assigned to. */
export class Place {
  readonly view: DataView;
  readonly type: DataType;
  readonly format: NumberFormat;
  readonly base: Base;
  readonly offset: number;
  readonly element: Element | null;

  constructor(view: DataView, type: DataType, base: Base, offset: number, element: Element | null = null) {
    this.view = view;
    this.type = type;
    this.format = formatOf(type);
    this.base = base;
    this.offset = offset;
    this.element = element;
  }

  address(): number {
    const { element } = this;
    return (element === null ? this.base.at : element.locate(element.first.read())) + this.offset;
  }

  load(): number {
    return readNumberAt(this.view, this.format, this.address());
  }

  store(value: number): void {
    writeNumberAt(this.view, this.format, this.address(), value);
  }
}

export interface Operation {
  readonly operator: Operator;
  readonly left: NumberCode;
  readonly right: NumberCode;
}

type NumberSource = number | Place | Operation | (() => number);

export class NumberCode {
  readonly type: NumberType;
  readonly source: NumberSource;
  private readonly value: number;
  private readonly variable: Place | null;
  private readonly calculate: (() => number) | null;
  /** See extended.ts for these two. */
  extended: (() => number) | null = null;
  isApproximate = false;

  constructor(type: NumberType, source: NumberSource) {
    this.type = type;
    this.source = source;
    this.value = typeof source === 'number' ? source : 0;
    this.variable = source instanceof Place && !source.element ? source : null;
    this.calculate = typeof source === 'number' || this.variable ? null : closureOf(type, source);
  }

  get isConstant(): boolean {
    return !this.variable && !this.calculate;
  }

  get operation(): Operation | null {
    return typeof this.source === 'object' && 'operator' in this.source ? this.source : null;
  }

  read(): number {
    const { variable } = this;
    if (variable !== null)
      return readNumberAt(variable.view, variable.format, variable.base.at + variable.offset);
    return this.calculate === null ? this.value : this.calculate();
  }
}

function closureOf(type: NumberType, source: Place | Operation | (() => number)): () => number {
  if (typeof source === 'function') return source;
  if (source instanceof Place) return () => source.load();
  const { operator, left, right } = source;
  const format = formatOf(type);
  return () => fitted(format, operate(operator, left.read(), right.read()));
}

export interface TextCode {
  readonly type: 'string';
  readonly read: () => string;
  readonly isConstant?: boolean;
  /** QBasic holds a string variable by its address, and so reads it only when it uses it. */
  readonly isVariable?: boolean;
}

export type Code = NumberCode | TextCode;

const RANKS: readonly NumberType[] = ['integer', 'long', 'single', 'double'];

/** A single has too few digits for a long, so the two make a double. */
export function widest(one: NumberType, other: NumberType): NumberType {
  const types = [one, other];
  if (types.includes('long') && types.includes('single')) return 'double';
  return RANKS.indexOf(one) > RANKS.indexOf(other) ? one : other;
}

export function constantText(value: string): TextCode {
  return { type: 'string', read: () => value, isConstant: true };
}

export function numeric(code: Code): NumberCode {
  return code.type === 'string' ? fail('Type mismatch') : code;
}

export function textual(code: Code): TextCode {
  return code.type === 'string' ? code : fail('Type mismatch');
}

export function load({ memory, clock }: Machine, place: Place): Code {
  const { type } = place;
  const { strings } = memory;
  if (isNumber(type)) return new NumberCode(type, place);
  if (type === 'string')
    return { type, read: () => strings[place.address() >> 2], isVariable: !place.element };
  if (type.fields) fail('Type mismatch');
  const read = (): string => {
    clock.spendOnEach(type.size);
    return memory.readText(place.address(), type.size);
  };
  return { type: 'string', read };
}
