import type { NumberType } from '../syntax/tree.ts';

export interface RecordType {
  readonly name: string;
  readonly size: number;
  /** Null for a string of fixed length. */
  readonly fields: ReadonlyMap<string, { readonly type: DataType; readonly offset: number }> | null;
}

export type DataType = NumberType | 'string' | RecordType;

/** A record's value is its bytes, as a string. */
export type Value = number | string;

export interface Reference {
  readonly type: DataType;
  readonly address: number;
}

const SIZES = { integer: 2, long: 4, single: 4, double: 8, string: 4 };

export function sizeOf(type: DataType): number {
  return typeof type === 'object' ? type.size : SIZES[type];
}

export function isNumber(type: DataType): type is NumberType {
  return typeof type === 'string' && type !== 'string';
}

export function isWhole(type: DataType): boolean {
  return type === 'integer' || type === 'long';
}

export function isRecord(type: DataType): boolean {
  return typeof type === 'object' && type.fields !== null;
}

/** Of fixed length or not. */
export function isText(type: DataType): boolean {
  return !isNumber(type) && !isRecord(type);
}

export function isSameType(one: DataType, other: DataType): boolean {
  return one === other || (typeof one === 'object' && typeof other === 'object' && one.name === other.name);
}
