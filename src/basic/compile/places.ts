// Variables, elements of arrays, and fields of records.
import { fail, reject } from '../errors.ts';
import type { Dimensioned } from '../machine/memory.ts';
import { asInteger } from '../machine/numbers.ts';
import { isRecord, sizeOf } from '../machine/types.ts';
import type { Name } from '../syntax/tree.ts';
import { type NumberCode, Place } from './code.ts';
import type { Compiler } from './compiler.ts';
import { baseName, fitsSign, type Variable } from './scope.ts';

/** The upper bound of an array that has no DIM. */
const IMPLIED_BOUND = 10;

/** A variable comes to be where it is first used. One that DEF FN uses belongs to the main program. */
function firstUse(compiler: Compiler, name: Name, isArray: boolean): Variable {
  const { scope, main } = compiler;
  const isOfOtherType = ({ hasAs, type }: Variable): boolean => hasAs && !fitsSign(name.name, type);
  if (scope.namesakes(name.name, false).some(isOfOtherType)) fail('Duplicate definition', name.written);
  if (scope.heading?.form !== 'DEF') return compiler.declare(scope, name, null, isArray);
  return compiler.declare(main, { ...name, name: scope.signed(name.name) }, null, isArray);
}

export function setRank(variable: Variable, rank: number): void {
  variable.rank ??= rank;
  if (variable.rank !== rank) reject(`Wrong number of dimensions: ${variable.name}`);
}

export function lowerBound(compiler: Compiler): number {
  compiler.arrayBase ??= 0;
  return compiler.arrayBase;
}

function impliedArray(compiler: Compiler, name: Name, rank: number): Variable {
  if (compiler.scope.usualStorage === 'local') fail('Array not defined', name.written);
  const variable = firstUse(compiler, name, true);
  const bounds = Array.from({ length: rank }, () => [lowerBound(compiler), IMPLIED_BOUND]).flat();
  compiler.machine.memory.dimension(compiler.placeOf(variable).address(), variable.type, bounds, true);
  return variable;
}

/** The first subscript varies fastest, as programs that BSAVE an array expect. */
function addressIn(
  { lowers, counts, address }: Dimensioned,
  size: number,
  subscripts: readonly NumberCode[],
): number {
  let isInside = counts.length === subscripts.length;
  let found = address;
  let stride = size;
  // Even after one that is out of range, the others are worked out.
  for (let at = 0; at < subscripts.length; at++) {
    const index = asInteger(subscripts[at].read()) - lowers[at];
    isInside &&= index >= 0 && index < counts[at];
    found += index * stride;
    stride *= counts[at];
  }
  return isInside ? found : fail('Subscript out of range');
}

export function elementOf(compiler: Compiler, name: Name, subscripts: readonly NumberCode[]): Place {
  const variable = compiler.scope.find(name.name, true) ?? impliedArray(compiler, name, subscripts.length);
  const { arrays, view } = compiler.machine.memory;
  const array = compiler.placeOf(variable);
  const size = sizeOf(variable.type);
  const find = (): number => addressIn(arrays[array.address() >> 2], size, subscripts);
  setRank(variable, subscripts.length);
  return fieldOf(new Place(view, variable.type, variable.base, 0, { array, find }), name.fields);
}

function fieldOf(record: Place, path: string): Place {
  let { type, offset } = record;
  for (const name of baseName(path).split('.').slice(1)) {
    const field =
      (typeof type === 'object' && type.fields?.get(name)) || reject(`Element not defined: ${name}`);
    type = field.type;
    offset += field.offset;
  }
  return fitsSign(path, type)
    ? new Place(record.view, type, record.base, offset, record.element)
    : fail('Type mismatch');
}

/** A dot names a field only after a record. Otherwise it is a letter like any other. */
export function scalarOf(compiler: Compiler, name: Name): Place {
  const { scope } = compiler;
  const dot = name.name.indexOf('.');
  const record = dot > 0 && scope.find(name.name.slice(0, dot), false);
  if (record && isRecord(record.type)) return fieldOf(compiler.placeOf(record), name.name.slice(dot));
  return compiler.placeOf(scope.find(name.name, false) ?? firstUse(compiler, name, false));
}
