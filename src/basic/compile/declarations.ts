// TYPE, CONST, and DIM with its kin.
import { fail, illegal, reject } from '../errors.ts';
import { asInteger, NARROWERS } from '../machine/numbers.ts';
import { type DataType, isRecord, isSameType, sizeOf } from '../machine/types.ts';
import { SIGN_TYPES } from '../syntax/expressions.ts';
import { KEYWORDS } from '../syntax/keywords.ts';
import { type Action, type Declaration, type Expression, mentions } from '../syntax/tree.ts';
import { type Code, constantNumber, numeric, textual } from './code.ts';
import type { Compiler } from './compiler.ts';
import { compileExpression, compileWholes } from './expressions.ts';
import { lowerBound, setRank } from './places.ts';
import { baseName, fitsSign, type Variable } from './scope.ts';

const TYPE_NAMES = new Map<string, DataType>([
  ['INTEGER', 'integer'],
  ['LONG', 'long'],
  ['SINGLE', 'single'],
  ['DOUBLE', 'double'],
  ['STRING', 'string'],
]);

function isConstant({ scope }: Compiler, expression: Expression): boolean {
  return !mentions(
    expression,
    ({ name, args }) => args !== null || KEYWORDS.has(name) || !scope.constant(name),
  );
}

function hasPower(expression: Expression): boolean {
  if (expression.kind !== 'binary') return 'inner' in expression && hasPower(expression.inner);
  return expression.operator === '^' || hasPower(expression.left) || hasPower(expression.right);
}

function constantOf(compiler: Compiler, expression: Expression): Code {
  if (!isConstant(compiler, expression)) reject('Invalid constant');
  const code = compileExpression(compiler, expression);
  return hasPower(expression) || (code.type === 'string' && !code.isConstant) ? illegal() : code;
}

export function typeOf(compiler: Compiler, { as }: Declaration): DataType | null {
  if (!as) return null;
  if (as.length) {
    const size = asInteger(numeric(constantOf(compiler, as.length)).read());
    return size > 0 ? { name: `STRING * ${size}`, size, fields: null } : reject('Illegal number');
  }
  const record = compiler.types.get(as.name);
  if (record && !compiler.isTooEarlyFor(record)) return record;
  return TYPE_NAMES.get(as.name) ?? reject(`Type not defined: ${as.name}`);
}

export function defineType(compiler: Compiler, name: string, declarations: readonly Declaration[]): void {
  const fields = new Map<string, { type: DataType; offset: number }>();
  let size = 0;
  for (const declaration of declarations) {
    const type = typeOf(compiler, declaration) ?? fail('Syntax error');
    if (fields.has(declaration.name)) fail('Duplicate definition', declaration.written);
    fields.set(declaration.name, { type, offset: size });
    size += sizeOf(type);
  }
  if (size === 0) reject('Element not defined');
  if (size > 0xffff) reject('Type more than 65535 bytes');
  if (compiler.types.has(name)) fail('Duplicate definition', name);
  compiler.types.set(name, { name, size, fields, line: compiler.site.line });
}

export function defineConstant(compiler: Compiler, name: string, value: Expression): void {
  const { scope, site, procedures } = compiler;
  const given = constantOf(compiler, value);
  const type = SIGN_TYPES[name.slice(-1)] ?? given.type;
  const isTaken = scope.constants.has(baseName(name)) || procedures.has(baseName(name));
  if (isTaken || scope.own(name, false)) fail('Duplicate definition', name);
  const code =
    type === 'string' ? textual(given) : constantNumber(type, NARROWERS[type](numeric(given).read()));
  scope.constants.set(baseName(name), { code, line: site.line });
}

/** A name that has an AS clause anywhere has it everywhere, whatever sign or brackets follow it. */
function checkAgrees(
  known: Variable,
  verb: string,
  as: DataType | null,
  { name, written }: Declaration,
): void {
  if (as ? !isSameType(as, known.type) : known.hasAs && !fitsSign(name, known.type)) {
    fail('Duplicate definition', written);
  }
  if (as && !known.hasAs) reject(`AS clause required on first declaration: ${written}`);
  if (!as && known.hasAs && verb !== 'REDIM') reject(`AS clause required: ${written}`);
}

/** SHARED gives a procedure a variable of the main program. */
function share(compiler: Compiler, declaration: Declaration, as: DataType | null): Variable {
  const { scope, main } = compiler;
  const { name, written, bounds } = declaration;
  const isArray = bounds !== null;
  const outerName = as
    ? name + (Object.keys(SIGN_TYPES).find((sign) => fitsSign(sign, as)) ?? '')
    : scope.signed(name);
  const known = main.own(name, isArray, scope)?.hasAs
    ? main.own(name, isArray)
    : main.own(outerName, isArray);
  if (scope.own(name, isArray)) fail('Duplicate definition', written);
  if (isArray && !known) fail('Array not defined', written);
  for (const other of main.namesakes(name, true)) checkAgrees(other, 'SHARED', as, declaration);
  return scope.add(
    name,
    known ?? compiler.declare(main, { name: as ? name : outerName, written }, as, isArray),
  );
}

function variableFor(compiler: Compiler, verb: string, declaration: Declaration): Variable {
  const { scope } = compiler;
  const { name, written, bounds } = declaration;
  const as = typeOf(compiler, declaration);
  const isArray = bounds !== null;
  if (verb === 'SHARED') return share(compiler, declaration, as);
  if (as && isRecord(as) && name.includes('.')) reject('Identifier cannot include period');
  const isStatic = verb === 'STATIC';
  const known = isStatic ? scope.own(name, isArray) : scope.find(name, isArray);
  if (known && (!isArray || isStatic)) fail('Duplicate definition', written);
  for (const other of scope.namesakes(name, isStatic)) checkAgrees(other, verb, as, declaration);
  return known ?? compiler.declare(scope, declaration, as, isArray, isStatic ? 'global' : undefined);
}

function dimension(
  compiler: Compiler,
  verb: string,
  variable: Variable,
  isNew: boolean,
  list: Expression[],
): void {
  const { memory } = compiler.machine;
  const { type, storage } = variable;
  const slot = compiler.placeOf(variable);
  const isFixed = list.every((bound) => isConstant(compiler, bound)) && !compiler.isDynamic;
  const codes = compileWholes(compiler, list);
  const bounds = (): number[] => codes.map((code) => asInteger(code.read()));
  if (storage === 'global' && memory.arrays[slot.address() >> 2].isStatic) {
    reject(`Array already dimensioned: ${variable.name}`);
  }
  setRank(variable, list.length / 2);
  // A static array exists from the start, and its DIM does nothing.
  if (verb === 'DIM' && isNew && isFixed && storage === 'global') {
    memory.dimension(slot.address(), type, bounds(), true);
    return;
  }
  compiler.run(() => {
    const wanted = bounds();
    const { size, isStatic, counts } = memory.arrays[slot.address() >> 2];
    if (size > 0 && 2 * counts.length !== wanted.length) fail('Subscript out of range');
    if (size > 0 && (verb === 'DIM' || isStatic)) fail('Duplicate definition');
    memory.erase(slot.address());
    memory.dimension(slot.address(), type, wanted, false);
  });
}

function checkPlace(compiler: Compiler, { verb, isShared }: Action & { kind: 'declare' }): void {
  const form = compiler.scope.heading?.form;
  if (isShared) compiler.checkInMain();
  if (verb === 'COMMON') compiler.checkNothingRunsBefore();
  if (verb === 'STATIC' && !form) reject('Illegal outside of SUB, FUNCTION or DEF FN');
  if (verb === 'SHARED' && (form ?? 'DEF') === 'DEF') reject('Illegal outside of SUB/FUNCTION');
}

export function compileDeclare(compiler: Compiler, action: Action & { kind: 'declare' }): void {
  const { verb, isShared, names } = action;
  checkPlace(compiler, action);
  for (const declaration of names) {
    const before = compiler.scope.variables.size;
    const variable = variableFor(compiler, verb, declaration);
    const isNew = compiler.scope.variables.size > before;
    const bounds = (declaration.bounds ?? []).flatMap(({ lower, upper }): Expression[] => [
      lower ?? { kind: 'number', value: lowerBound(compiler), type: 'integer' },
      upper,
    ]);
    variable.isShared ||= isShared;
    if (bounds.length > 0) dimension(compiler, verb, variable, isNew, bounds);
  }
}
