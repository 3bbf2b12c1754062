// A paused program's variables.
import type { Scope, Variable } from './compile/scope.ts';
import type { Dimensioned } from './machine/memory.ts';
import { type Reference, sizeOf } from './machine/types.ts';
import type { Program } from './program.ts';

/** An array is a list from its lowest subscript, with a list inside for each further dimension. */
export type Value = number | string | Value[] | { [field: string]: Value };

function valueAt(program: Program, { type, address }: Reference): Value {
  const { machine } = program;
  if (typeof type === 'object' && type.fields) {
    const fields = [...type.fields].map(([name, field]) => [
      name.toLowerCase(),
      valueAt(program, { type: field.type, address: address + field.offset }),
    ]);
    return Object.fromEntries(fields);
  }
  const value = machine.memory.read({ type, address });
  return typeof value === 'number'
    ? value
    : value.replace(/[\x80-\xff]/g, (byte) => machine.codePage.glyphs[byte.charCodeAt(0)]);
}

function elements(
  program: Program,
  array: Dimensioned,
  start: number,
  given: readonly number[],
  most: number,
  depth = 0,
): Value | undefined {
  const { type, lowers, counts } = array;
  if (depth === counts.length) {
    return given.length > depth || depth === 0 ? undefined : valueAt(program, { type, address: start });
  }
  const stride = counts.slice(0, depth).reduce((total, count) => total * count, sizeOf(type));
  const at = (index: number): Value | undefined =>
    elements(program, array, start + index * stride, given, most, depth + 1);
  if (depth >= given.length) {
    return Array.from({ length: Math.min(most, counts[depth]) }, (_, index) => at(index) ?? 0);
  }
  const index = given[depth] - lowers[depth];
  return index >= 0 && index < counts[depth] ? at(index) : undefined;
}

/** `most` cuts each dimension of an array short. Undefined for an array that has no such element. */
export function valueOfVariable(
  program: Program,
  variable: Variable,
  subscripts: readonly number[] = [],
  most = Number.POSITIVE_INFINITY,
): Value | undefined {
  const { type, isArray, base, offset } = variable;
  const address = base.at + offset;
  if (!isArray) return valueAt(program, { type, address });
  const array = program.machine.memory.arrays[address >> 2];
  return elements(program, array, array.address, subscripts, most);
}

/** Sets a number, or an element of an array of numbers that has room for it. */
export function writeVariable(
  { machine }: Program,
  variable: Variable,
  subscripts: readonly number[],
  value: number,
): void {
  const { type, base, offset } = variable;
  let address = base.at + offset;
  if (variable.isArray) {
    const { lowers, counts, address: start } = machine.memory.arrays[address >> 2];
    const indices = subscripts.map((subscript, at) => subscript - lowers[at]);
    if (!indices.every((index, at) => index >= 0 && index < counts[at])) return;
    address = start + sizeOf(type) * indices.reduceRight((inner, index, at) => index + counts[at] * inner, 0);
  }
  machine.memory.write({ type, address }, value);
}

/** The procedure that is running, or the main program. */
export function currentScope(program: Program): Scope {
  return program.machine.stack.calls.length > 0 ? program.site.scope : program.compiled.main;
}

/** A name such as `row%`, `ptrs`, `stacks(1, 1)` or `hero.x`: the running procedure's if it has one, else the main program's. */
export function readVariable(program: Program, text: string): Value | undefined {
  const [, name = '', list] = /^([^(]+)(?:\(([^)]*)\))?$/.exec(text.replace(/\s/g, '').toUpperCase()) ?? [];
  const subscripts = list ? list.split(',').map(Number) : [];
  for (const scope of [currentScope(program), program.compiled.main]) {
    const variable = (list === undefined && scope.find(name, false)) || scope.find(name, true);
    if (variable) return valueOfVariable(program, variable, subscripts);
    if (scope.constant(name)) return scope.constant(name)?.code.read();
  }
  const dot = text.lastIndexOf('.');
  const record = dot > 0 && readVariable(program, text.slice(0, dot));
  return typeof record === 'object'
    ? new Map(Object.entries(record)).get(text.slice(dot + 1).toLowerCase())
    : undefined;
}
