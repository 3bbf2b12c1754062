// A call of a FUNCTION becomes ops of its own before the expression, so a program can pause inside one.
// Whatever stands to the left of such a call is worked out first, and kept.
import { fail } from '../errors.ts';
import { FUNCTIONS } from '../library/index.ts';
import { isRecord, isSameType, sizeOf } from '../machine/types.ts';
import { KEYWORDS } from '../syntax/keywords.ts';
import { type Expression, mentions, type Name } from '../syntax/tree.ts';
import {
  type Code,
  constantNumber,
  constantText,
  load,
  type NumberCode,
  numeric,
  type Place,
} from './code.ts';
import type { Compiler, Procedure } from './compiler.ts';
import { sharpened } from './extended.ts';
import { binary, inverted, negated } from './operators.ts';
import { elementOf, scalarOf } from './places.ts';
import { baseName, fitsSign } from './scope.ts';

/** A parameter hides a procedure of the same name. */
function procedureNamed({ procedures, scope }: Compiler, { name, args }: Name): Procedure | undefined {
  const procedure = procedures.get(name.startsWith('FN') ? scope.signed(name) : baseName(name));
  return procedure && scope.own(name, args !== null) ? undefined : procedure;
}

/** The index of the last of these that needs ops of its own, or -1. */
export function lastCallIn(compiler: Compiler, list: readonly (Expression | null)[]): number {
  const isCall = (name: Name): boolean =>
    name.name === 'INPUT$' || procedureNamed(compiler, name) !== undefined;
  return list.findLastIndex((expression) => mentions(expression, isCall));
}

/** Numbers that will be rounded, from left to right. */
export function compileWholes(compiler: Compiler, list: readonly Expression[]): NumberCode[] {
  const lastCall = list.length > 1 ? lastCallIn(compiler, list) : -1;
  return list.map((expression, at) => {
    const code = numeric(compileExpression(compiler, expression));
    return at < lastCall ? numeric(compiler.settle(sharpened(code))) : sharpened(code);
  });
}

/** Null for what is not a variable, an element or a field. */
export function placeOrNull(compiler: Compiler, expression: Expression): Place | null {
  if (expression.kind !== 'name') return null;
  const { name, written, args } = expression;
  const procedure = procedureNamed(compiler, expression);
  const isCall = name.startsWith('FN') || procedure?.result || compiler.missing.has(baseName(name));
  if (KEYWORDS.has(name) || isCall || (!args && compiler.scope.constant(name))) return null;
  if (!args) return scalarOf(compiler, expression);
  if (args.length === 0) fail('Syntax error', `expected a subscript of ${written}`);
  return elementOf(compiler, expression, compileWholes(compiler, args));
}

/** Inside a FUNCTION its own name, as something to assign to, is its result. */
export function compilePlace(compiler: Compiler, expression: Expression): Place {
  if (expression.kind !== 'name' || KEYWORDS.has(expression.name)) return fail('Variable required');
  const own = procedureNamed(compiler, expression);
  if (
    own?.result &&
    own.scope === compiler.scope &&
    !expression.args &&
    fitsSign(expression.name, own.result.type)
  ) {
    return compiler.placeOf(own.result);
  }
  return placeOrNull(compiler, expression) ?? fail('Duplicate definition', expression.written);
}

function compileName(compiler: Compiler, expression: Name): Code {
  const { name, args, written } = expression;
  const builtin = FUNCTIONS.get(name === 'INSTR' && args?.length === 3 ? 'INSTR from' : name);
  if (builtin) return compiler.calls.builtin(compiler, builtin, { name, args: args ?? [] });
  if (KEYWORDS.has(name)) fail('Syntax error', `${written} is a keyword`);
  const place = placeOrNull(compiler, expression);
  if (place) return load(compiler.machine, place);
  const procedure = procedureNamed(compiler, expression);
  if (name.startsWith('FN')) {
    const isDefined = procedure && procedure.scope !== compiler.scope && !compiler.isTooEarlyFor(procedure);
    if (!isDefined) fail('Function not defined', written);
  }
  if (procedure) return compiler.calls.procedure(compiler, procedure, expression);
  const constant = compiler.scope.constant(name) ?? fail('Subprogram not defined', written);
  const isIt = fitsSign(name, constant.code.type) && !compiler.isTooEarlyFor(constant);
  return isIt ? constant.code : fail('Duplicate definition', written);
}

export function compileExpression(compiler: Compiler, expression: Expression): Code {
  const { clock } = compiler.machine;
  switch (expression.kind) {
    case 'number':
      return constantNumber(expression.type, expression.value);
    case 'string':
      return constantText(expression.value);
    case 'name':
      return compileName(compiler, expression);
    case 'group':
      return compileExpression(compiler, expression.inner);
    case 'not':
      return inverted(clock, compileExpression(compiler, expression.inner));
    case 'negate':
      return negated(clock, compileExpression(compiler, expression.inner));
    case 'binary': {
      const { operator, left, right } = expression;
      const first = compileExpression(compiler, left);
      const settled = lastCallIn(compiler, [right]) < 0 ? first : compiler.settle(first);
      return binary(clock, operator, settled, compileExpression(compiler, right));
    }
  }
}

function copyRecord(compiler: Compiler, target: Name, source: Place): void {
  const { memory, clock } = compiler.machine;
  const size = sizeOf(source.type);
  const find = (): number => source.address();
  const findSource = lastCallIn(compiler, target.args ?? []) < 0 ? find : compiler.keep(find);
  const place = compilePlace(compiler, target);
  if (!isSameType(place.type, source.type)) fail('Type mismatch');
  compiler.run(() => {
    const from = findSource();
    clock.spendOnBlock(size);
    memory.bytes.copyWithin(place.address(), from, from + size);
  });
}

export function compileAssignment(compiler: Compiler, target: Name, value: Expression): void {
  const source = placeOrNull(compiler, value);
  if (source && isRecord(source.type)) {
    copyRecord(compiler, target, source);
    return;
  }
  const code = source ? load(compiler.machine, source) : compileExpression(compiler, value);
  const settled = lastCallIn(compiler, target.args ?? []) < 0 ? code : compiler.settle(code);
  compiler.assign(compilePlace(compiler, target), settled);
}
