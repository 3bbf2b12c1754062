// Compiled expressions are closures. The program's text never becomes JavaScript.
// A call of a closure costs more than the sum in it, so a constant or a variable is read where it is used.
import { fail } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { readNumberAt, writeNumberAt } from '../machine/memory.ts';
import type { Base } from '../machine/stack.ts';
import { type DataType, isNumber } from '../machine/types.ts';
import type { NumberType } from '../syntax/tree.ts';

/** A part of an array. `find` works its subscripts out, so it must be called once for each use. */
export interface Element {
  readonly array: Place;
  readonly find: () => number;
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
  readonly place: Place | null;
  readonly calculate: (() => number) | null;
  /** See extended.ts for these two. */
  extended: (() => number) | null = null;
  isApproximate = false;

  constructor(type: NumberType, source: number | Place | (() => number)) {
    this.type = type;
    this.value = typeof source === 'number' ? source : 0;
    this.place = source instanceof Place ? source : null;
    this.calculate = typeof source === 'function' ? source : null;
  }

  get isConstant(): boolean {
    return !this.place && !this.calculate;
  }

  read(): number {
    if (this.place !== null) return this.place.load();
    return this.calculate === null ? this.value : this.calculate();
  }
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
