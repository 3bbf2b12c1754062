import { fail, reject } from '../errors.ts';
import { type Dimensioned, sizeOf, undimensioned } from '../machine/memory.ts';
import type { Name } from '../syntax/tree.ts';
import { type Code, converted, type Location, numeric } from './code.ts';
import type { Compiler } from './compiler.ts';
import { baseName, type Variable } from './scope.ts';

/** The array that a variable stands for as the program runs. */
export function arrayOf(compiler: Compiler, variable: Variable): () => Dimensioned {
  const { memory } = compiler.machine;
  const { address, fixed } = compiler.placeOf(variable);
  const at = (where: number): Dimensioned => {
    const array = memory.arrays.get(where) ?? undimensioned(variable.type);
    if (array.size > 0) return array;
    memory.arrays.set(where, array);
    if (!variable.bounds) return array;
    memory.dimension(array, variable.bounds.lowers, variable.bounds.counts);
    array.isStatic = true;
    return array;
  };
  if (!fixed) return () => at(address());
  const array = memory.arrays.get(fixed) ?? undimensioned(variable.type);
  memory.arrays.set(fixed, array);
  return () => (array.size > 0 ? array : at(fixed));
}

function outOfRange(): never {
  return fail('Subscript out of range');
}

/** The first subscript varies fastest, as programs that BSAVE an array expect. */
export function elementOf(compiler: Compiler, variable: Variable, given: readonly Code[]): Location {
  const subscripts = given.map((code) => converted(code, 'long'));
  const { slot } = numeric(given[0]);
  const { type } = variable;
  const size = sizeOf(type);
  const { arrayBase } = compiler;
  if (variable.bounds === undefined && variable.storage !== 'reference') {
    variable.bounds = {
      lowers: subscripts.map(() => arrayBase),
      counts: subscripts.map(() => 11 - arrayBase),
    };
  }
  if (variable.bounds && variable.bounds.counts.length !== subscripts.length) {
    reject('Wrong number of dimensions');
  }
  const array = arrayOf(compiler, variable);
  const [first] = subscripts;
  const ofList = (): number => {
    const { lowers, counts, address } = array();
    const index = first() - lowers[0];
    return index >= 0 && index < counts[0] ? address + index * size : outOfRange();
  };
  const { fixed } = compiler.placeOf(variable);
  const known = fixed ? compiler.machine.memory.arrays.get(fixed) : undefined;
  if (known && slot && subscripts.length === 1) {
    const { view, address: at } = slot;
    const ofVariable = (): number => {
      const { lowers, counts, address } = known.size > 0 ? known : array();
      const index = view.getInt16(at, true) - lowers[0];
      return index >= 0 && index < counts[0] ? address + index * size : outOfRange();
    };
    return { type, address: ofVariable };
  }
  const ofTable = (): number => {
    const { lowers, counts, address } = array();
    let offset = 0;
    let stride = size;
    for (let at = 0; at < subscripts.length; at++) {
      const index = subscripts[at]() - lowers[at];
      if (!(index >= 0 && index < counts[at])) outOfRange();
      offset += index * stride;
      stride *= counts[at];
    }
    return address + offset;
  };
  return { type, address: subscripts.length === 1 ? ofList : ofTable };
}

export function fieldOf(record: Location, path: string): Location {
  let { type } = record;
  let offset = 0;
  for (const name of baseName(path).split('.').slice(1)) {
    const field =
      (typeof type === 'object' && type.fields?.get(name)) || reject(`Element not defined: ${name}`);
    type = field.type;
    offset += field.offset;
  }
  const { address, fixed } = record;
  return { type, address: offset === 0 ? address : () => address() + offset, fixed: fixed && fixed + offset };
}

/** A dot names a field only after a record. Otherwise it is a letter like any other. */
export function scalarOf(compiler: Compiler, { name, written }: Name): Location {
  const { scope } = compiler;
  const dot = name.indexOf('.');
  const record = dot > 0 && scope.find(name.slice(0, dot), false);
  if (record && typeof record.type === 'object' && record.type.fields) {
    return fieldOf(compiler.placeOf(record), name.slice(dot));
  }
  return compiler.placeOf(scope.use(name, written, false));
}
