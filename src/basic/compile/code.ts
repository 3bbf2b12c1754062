// Compiled expressions are closures. The program's text never becomes JavaScript.
// A call of a closure costs more than the sum in it. So a constant or a variable is read where it is used, and a
// statement does its own outermost operation and finds its own element.
import { fail } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { type Dimensioned, readNumberAt, writeNumberAt } from '../machine/memory.ts';
import { asInteger } from '../machine/numbers.ts';
import type { Base } from '../machine/stack.ts';
import { type DataType, isNumber, sizeOf } from '../machine/types.ts';
import type { NumberType } from '../syntax/tree.ts';
import { Operation } from './operation.ts';

/** A part of an array. */
export class Element {
  readonly array: Place;
  private readonly arrays: readonly Dimensioned[];
  private readonly first: NumberCode;
  private readonly subscripts: readonly NumberCode[];
  private readonly size: number;

  constructor(arrays: readonly Dimensioned[], array: Place, subscripts: readonly NumberCode[]) {
    this.arrays = arrays;
    this.array = array;
    this.first = subscripts[0];
    this.subscripts = subscripts;
    this.size = sizeOf(array.type);
  }

  /** Works the subscripts out, so it must be called once for each use. */
  find(): number {
    const { array } = this;
    const dimensioned = this.arrays[(array.base.at + array.offset) >> 2];
    const { lowers, counts, address } = dimensioned;
    if (counts.length !== 1 || this.subscripts.length !== 1) return this.findInTable(dimensioned);
    const index = asInteger(this.first.read()) - lowers[0];
    return index >= 0 && index < counts[0] ? address + index * this.size : fail('Subscript out of range');
  }

  /** The first subscript varies fastest, as programs that BSAVE an array expect. */
  private findInTable({ lowers, counts, address }: Dimensioned): number {
    const { subscripts } = this;
    let isInside = counts.length === subscripts.length;
    let found = address;
    let stride = this.size;
    // Even after one that is out of range, the others are worked out.
    for (let at = 0; at < subscripts.length; at++) {
      const index = asInteger(subscripts[at].read()) - lowers[at];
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
  readonly base: Base;
  readonly offset: number;
  readonly element: Element | null;

  constructor(view: DataView, type: DataType, base: Base, offset: number, element: Element | null = null) {
    this.view = view;
    this.type = type;
    this.base = base;
    this.offset = offset;
    this.element = element;
  }

  address(): number {
    return (this.element === null ? this.base.at : this.element.find()) + this.offset;
  }

  load(): number {
    return readNumberAt(this.view, this.type, this.address());
  }

  store(value: number): void {
    writeNumberAt(this.view, this.type, this.address(), value);
  }
}

export class NumberCode {
  readonly type: NumberType;
  readonly value: number;
  readonly variable: Place | null;
  readonly operation: Operation | null;
  readonly calculate: (() => number) | null;
  /** See extended.ts for these two. */
  extended: (() => number) | null = null;
  isApproximate = false;

  constructor(type: NumberType, source: number | Place | Operation | (() => number)) {
    this.type = type;
    this.value = typeof source === 'number' ? source : 0;
    this.variable = source instanceof Place && !source.element ? source : null;
    this.operation = source instanceof Operation ? source : null;
    this.calculate = typeof source === 'number' || this.variable ? null : closureOf(source);
  }

  get isConstant(): boolean {
    return !this.variable && !this.calculate;
  }

  read(): number {
    const { variable, calculate } = this;
    if (variable !== null)
      return readNumberAt(variable.view, variable.type, variable.base.at + variable.offset);
    return calculate === null ? this.value : calculate();
  }
}

function closureOf(source: Place | Operation | (() => number)): () => number {
  if (source instanceof Place) return () => source.load();
  return source instanceof Operation ? () => source.result() : source;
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
