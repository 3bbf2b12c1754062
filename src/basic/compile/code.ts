// Compiled expressions are closures. The program's text never becomes JavaScript.
import { fail } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import type { DataType } from '../machine/memory.ts';
import type { NumberType } from '../syntax/tree.ts';

export interface NumberCode {
  readonly type: NumberType;
  readonly get: () => number;
  /** See extended.ts. */
  readonly getExtended?: () => number;
  /** Where it lies, if it is an integer variable that never moves. */
  readonly slot?: { readonly view: DataView; readonly address: number };
  /** See shortcuts.ts. These make a whole op: a jump on the value, and a store of it in an integer. */
  readonly jumpUnless?: (next: number, target: { readonly pc: number }) => () => number;
  readonly storeAt?: (address: number, next: number) => () => number;
  readonly isConstant?: boolean;
}

export interface TextCode {
  readonly type: 'string';
  readonly get: () => string;
  readonly isConstant?: boolean;
}

export type Code = NumberCode | TextCode;

/** Something that can be assigned to. `fixed` is its address where that never changes. */
export interface Location {
  readonly type: DataType;
  readonly address: () => number;
  readonly fixed?: number;
}

const RANKS: readonly NumberType[] = ['integer', 'long', 'single', 'double'];

/** A single has too few digits for a long, so the two make a double. */
export function widest(one: NumberType, other: NumberType): NumberType {
  const [low, high] = [RANKS.indexOf(one), RANKS.indexOf(other)].sort();
  return low === 1 && high === 2 ? 'double' : RANKS[high];
}

export function isWhole(type: DataType): boolean {
  return type === 'integer' || type === 'long';
}

export function constant(type: NumberType, value: number): NumberCode {
  return { type, get: () => value, isConstant: true };
}

export function text(get: () => string): TextCode {
  return { type: 'string', get };
}

export function numeric(code: Code): NumberCode {
  return code.type === 'string' ? fail('Type mismatch') : code;
}

export function textual(code: Code): TextCode {
  return code.type === 'string' ? code : fail('Type mismatch');
}

/** Halves go to the even number: 2.5 gives 2, and 3.5 gives 4. */
function rounded(value: number): number {
  const up = Math.round(value);
  return up - value === 0.5 && up % 2 !== 0 ? up - 1 : up + 0;
}

export function asInteger(value: number): number {
  return value >= -32768 && value <= 32767 ? value | 0 : fail('Overflow');
}

export function asLong(value: number): number {
  return value >= -2147483648 && value <= 2147483647 ? value | 0 : fail('Overflow');
}

export function asSingle(value: number): number {
  const single = Math.fround(value);
  return single - single === 0 ? single : fail('Overflow');
}

export function asDouble(value: number): number {
  return value - value === 0 ? value : fail('Overflow');
}

export function narrowed(type: NumberType, value: number): number {
  if (type === 'integer') return asInteger(rounded(value));
  return type === 'long' ? asLong(rounded(value)) : type === 'single' ? asSingle(value) : asDouble(value);
}

/** Singles keep their extra digits within an expression, as on the coprocessor, and lose them here. */
export function converted(code: Code, type: NumberType): () => number {
  const { get, type: from, isConstant } = numeric(code);
  if (from === 'integer' || (from === 'long' && (type === 'long' || type === 'double'))) return get;
  if (isConstant && Math.abs(get()) < 32767) return constant(type, narrowed(type, get())).get;
  if (type === 'integer') return from === 'long' ? () => asInteger(get()) : () => asInteger(rounded(get()));
  if (type === 'long') return () => asLong(rounded(get()));
  return type === 'single' ? () => asSingle(get()) : () => asDouble(get());
}

export function load({ memory }: Machine, { type, address, fixed }: Location): Code {
  const { view, strings } = memory;
  if (typeof type === 'object') {
    return type.fields ? fail('Type mismatch') : text(() => memory.readText(address(), type.size));
  }
  if (type === 'string') return text(fixed ? () => strings[fixed >> 2] : () => strings[address() >> 2]);
  if (type === 'integer' && fixed) {
    return { type, get: () => view.getInt16(fixed, true), slot: { view, address: fixed } };
  }
  if (type === 'integer') return { type, get: () => view.getInt16(address(), true) };
  if (type === 'long') {
    return { type, get: fixed ? () => view.getInt32(fixed, true) : () => view.getInt32(address(), true) };
  }
  if (type === 'single') {
    return { type, get: fixed ? () => view.getFloat32(fixed, true) : () => view.getFloat32(address(), true) };
  }
  return { type, get: fixed ? () => view.getFloat64(fixed, true) : () => view.getFloat64(address(), true) };
}

/** Stores a value, and returns `next`, so that it can serve as an op. */
export function store(
  { memory }: Machine,
  { type, address, fixed }: Location,
  code: Code,
  next = 0,
): () => number {
  const { view } = memory;
  if (typeof type === 'object' || type === 'string') {
    const { get } = typeof type === 'object' && type.fields ? fail('Type mismatch') : textual(code);
    if (type === 'string' && fixed) return () => after(memory.setString(fixed, get()), next);
    if (type === 'string') return () => after(memory.setString(address(), get()), next);
    return () => after(memory.writeText(address(), get().slice(0, type.size).padEnd(type.size)), next);
  }
  // Each closure is written out, so that the engine sees one kind of store in each.
  const get = converted(code, type);
  if (fixed) {
    if (type === 'integer') {
      return numeric(code).storeAt?.(fixed, next) ?? (() => after(view.setInt16(fixed, get(), true), next));
    }
    if (type === 'long') return () => after(view.setInt32(fixed, get(), true), next);
    if (type === 'single') return () => after(view.setFloat32(fixed, get(), true), next);
    return () => after(view.setFloat64(fixed, get(), true), next);
  }
  if (type === 'integer' && code.isConstant && code.type === type) {
    const value = get();
    return () => after(view.setInt16(address(), value, true), next);
  }
  if (type === 'integer') return () => after(view.setInt16(address(), get(), true), next);
  if (type === 'long') return () => after(view.setInt32(address(), get(), true), next);
  if (type === 'single') return () => after(view.setFloat32(address(), get(), true), next);
  return () => after(view.setFloat64(address(), get(), true), next);
}

function after(_done: unknown, next: number): number {
  return next;
}

/** For READ and INPUT, which get their values as the program runs. */
export function setter(machine: Machine, place: Location): (value: number | string) => void {
  let number = 0;
  let string = '';
  const isText = place.type === 'string' || typeof place.type === 'object';
  const set = store(machine, place, isText ? text(() => string) : { type: 'double', get: () => number });
  return (value) => {
    if (typeof value === 'string') string = value;
    else number = value;
    set();
  };
}
