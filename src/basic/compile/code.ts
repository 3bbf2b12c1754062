// Compiled expressions are closures. The program's text never becomes JavaScript.
import { fail } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import { readNumberAt, writeNumberAt } from '../machine/memory.ts';
import type { Base } from '../machine/stack.ts';
import { type DataType, isNumber } from '../machine/types.ts';
import type { NumberType } from '../syntax/tree.ts';

/** A part of an array. */
interface Element {
  readonly array: Place;
  /** Works the subscripts out, so it must be called once for each use. */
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
    return (this.element ? this.element.find() : this.base.at) + this.offset;
  }

  load(): number {
    return readNumberAt(this.view, this.type, this.address());
  }

  store(value: number): void {
    writeNumberAt(this.view, this.type, this.address(), value);
  }
}

export interface NumberCode {
  readonly type: NumberType;
  readonly read: () => number;
  readonly isConstant?: boolean;
  /** See extended.ts for these two. */
  readonly extended?: () => number;
  readonly isApproximate?: boolean;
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

export function constantNumber(type: NumberType, value: number): NumberCode {
  return { type, read: () => value, isConstant: true };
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
  if (isNumber(type)) return { type, read: () => place.load() };
  if (type === 'string')
    return { type, read: () => strings[place.address() >> 2], isVariable: !place.element };
  if (type.fields) fail('Type mismatch');
  const read = (): string => {
    clock.spendOnEach(type.size);
    return memory.readText(place.address(), type.size);
  };
  return { type: 'string', read };
}
