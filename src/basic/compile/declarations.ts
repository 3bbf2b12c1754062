import { fail, reject } from '../errors.ts';
import { type DataType, type RecordType, sizeOf } from '../machine/memory.ts';
import { SIGN_TYPES } from '../syntax/expressions.ts';
import type { Action, Declaration, Expression, Heading } from '../syntax/tree.ts';
import { type Code, constant, converted, narrowed, numeric, textual } from './code.ts';
import type { Compiler, Procedure } from './compiler.ts';
import { compileExpression } from './expressions.ts';
import { arrayOf } from './places.ts';
import { baseName, isSameType, Scope, type Variable } from './scope.ts';

const TYPE_NAMES = new Map<string, DataType>([
  ['INTEGER', 'integer'],
  ['LONG', 'long'],
  ['SINGLE', 'single'],
  ['DOUBLE', 'double'],
  ['STRING', 'string'],
]);

function constantOf(compiler: Compiler, expression: Expression): Code {
  const code = compileExpression(compiler, expression);
  return code.isConstant ? code : reject('Invalid constant');
}

function typeOf(compiler: Compiler, { as }: Declaration): DataType | null {
  if (!as) return null;
  if (!as.length) {
    return TYPE_NAMES.get(as.name) ?? compiler.types.get(as.name) ?? reject(`Type not defined: ${as.name}`);
  }
  const size = converted(constantOf(compiler, as.length), 'integer')();
  return as.name === 'STRING' && size > 0
    ? { name: `STRING * ${size}`, size, fields: null }
    : reject('Illegal number');
}

export function defineType(compiler: Compiler, name: string, declarations: readonly Declaration[]): void {
  const fields = new Map<string, { type: DataType; offset: number }>();
  let size = 0;
  for (const declaration of declarations) {
    const type = typeOf(compiler, declaration);
    if (!type || type === 'string' || declaration.bounds) {
      fail('Syntax error', `the element ${declaration.written} needs a type of fixed size`);
    }
    fields.set(declaration.name, { type, offset: size });
    size += sizeOf(type);
  }
  if (size === 0 || size > 0xffff) reject(size === 0 ? 'Element not defined' : 'Type more than 65535 bytes');
  if (compiler.types.has(name)) fail('Duplicate definition', name);
  const type: RecordType = { name, size, fields };
  compiler.types.set(name, type);
}

export function defineConstant(compiler: Compiler, name: string, value: Expression): void {
  const code = constantOf(compiler, value);
  const type = baseName(name) === name ? code.type : SIGN_TYPES[name.slice(-1)];
  if (compiler.scope.constants.has(baseName(name))) fail('Duplicate definition', name);
  compiler.scope.constants.set(
    baseName(name),
    type === 'string' ? textual(code) : constant(type, narrowed(type, numeric(code).get())),
  );
}

/** The first four bytes of a frame say where a FUNCTION's value goes. */
export function defineProcedure(compiler: Compiler, heading: Heading): Procedure {
  const scope = new Scope(heading, compiler.main);
  scope.defaults = { ...compiler.main.defaults };
  const result = scope.allocate(heading.written, scope.impliedType(heading.name), false, 'reference');
  const parameters = heading.parameters.map((each) =>
    scope.declare(each.name, each.written, typeOf(compiler, each), each.bounds !== null, 'reference'),
  );
  const procedure = {
    heading,
    scope,
    parameters,
    entry: { pc: -1 },
    exit: { pc: -1 },
    result: heading.form === 'SUB' ? null : result,
  };
  if (compiler.procedures.has(baseName(heading.name))) fail('Duplicate definition', heading.written);
  compiler.procedures.set(baseName(heading.name), procedure);
  return procedure;
}

function variableFor(compiler: Compiler, verb: string, declaration: Declaration): Variable {
  const { scope, main } = compiler;
  const { name, written, bounds } = declaration;
  const type = typeOf(compiler, declaration);
  const isArray = bounds !== null;
  const known =
    verb === 'SHARED'
      ? main.own(name, isArray, scope)
      : verb === 'REDIM'
        ? scope.find(name, isArray)
        : scope.own(name, isArray);
  const isIt = known && (!type || isSameType(type, known.type));
  if (known && !isIt && scope.variables.get(scope.keyOf(name, isArray, true)) === known) {
    fail('Duplicate definition', written);
  }
  if (verb !== 'SHARED') {
    return isIt
      ? known
      : scope.declare(name, written, type, isArray, verb === 'STATIC' ? 'global' : undefined);
  }
  const variable = isIt ? known : main.declare(type ? name : scope.signed(name), written, type, isArray);
  scope.variables.set(
    scope.keyOf(
      name,
      isArray,
      type !== null || main.variables.get(scope.keyOf(name, isArray, true)) === variable,
    ),
    variable,
  );
  return variable;
}

function dimension(
  compiler: Compiler,
  verb: string,
  variable: Variable,
  bounds: NonNullable<Declaration['bounds']>,
): void {
  const { memory } = compiler.machine;
  const codes = bounds.flatMap(({ lower, upper }) => [
    lower ? compileExpression(compiler, lower) : constant('integer', compiler.arrayBase),
    compileExpression(compiler, upper),
  ]);
  const limits = codes.map((code) => converted(code, 'long'));
  const measure = (): { lowers: number[]; counts: number[] } => {
    const values = limits.map((get) => get());
    const lowers = values.filter((_, at) => at % 2 === 0);
    const counts = lowers.map((lower, at) => values[2 * at + 1] - lower + 1);
    return counts.every((count) => count > 0) ? { lowers, counts } : fail('Subscript out of range');
  };
  const isFixed =
    verb === 'DIM' &&
    !compiler.isDynamic &&
    variable.storage === 'global' &&
    codes.every((code) => code.isConstant);
  if (isFixed && variable.bounds) reject(`Array already dimensioned: ${variable.name}`);
  const isStatic = isFixed && variable.bounds === undefined;
  variable.bounds = isStatic ? measure() : null;
  const find = arrayOf(compiler, variable);
  // A static array exists from the start, and its DIM does nothing.
  compiler.run(() => {
    const array = find();
    if (isStatic) return;
    const { lowers, counts } = measure();
    if (array.size > 0 && (verb === 'DIM' || array.isStatic)) fail('Duplicate definition');
    memory.erase(array);
    memory.dimension(array, lowers, counts);
  });
}

export function compileDeclare(
  compiler: Compiler,
  { verb, isShared, names }: Action & { kind: 'declare' },
): void {
  for (const declaration of names) {
    const variable = variableFor(compiler, verb, declaration);
    const { bounds } = declaration;
    variable.isShared ||= isShared;
    if (bounds && (verb === 'DIM' || verb === 'REDIM')) {
      dimension(
        compiler,
        verb,
        variable,
        bounds.length > 0 ? bounds : fail('Syntax error', 'expected a bound'),
      );
    } else if (bounds && verb !== 'SHARED') {
      variable.bounds ??= null;
    }
  }
}
