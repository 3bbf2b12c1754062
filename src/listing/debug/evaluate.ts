// An expression's value in a paused program. It is worked out on a spare machine, so it can change nothing.

import type { Scope } from '../../basic/compile/scope.ts';
import { Fault, fail } from '../../basic/errors.ts';
import { isNumber } from '../../basic/machine/types.ts';
import { Program } from '../../basic/program.ts';
import { KEYWORDS } from '../../basic/syntax/keywords.ts';
import { parse } from '../../basic/syntax/parser.ts';
import type { Expression, Name, NumberType } from '../../basic/syntax/tree.ts';
import { currentScope, readVariable, type Value } from '../../basic/variables.ts';
import { codeOf } from '../../pc/code-pages/code-page.ts';

/** These read nothing but their arguments, so the spare machine gives the same answer. */
const PURE = new Set(
  `ABS ASC ATN CDBL CHR$ CINT CLNG COS CSNG EXP FIX HEX$ INSTR INT LCASE$ LEFT$ LEN LOG LTRIM$ MID$ OCT$ RIGHT$ RTRIM$
  SGN SIN SPACE$ SQR STR$ STRING$ TAN UCASE$ VAL`.split(/\s+/),
);

/** The type of the number that a name such as `x`, `a(1)`, `hero.x` or a constant's stands for. */
function numberTypeOf(scope: Scope, { name, args, fields }: Name): NumberType {
  const [head, ...path] = scope.find(name, args !== null)
    ? [name, ...fields.split('.').slice(1)]
    : name.split('.');
  let type = (
    scope.find(head, args !== null) ??
    scope.main.find(head, args !== null) ??
    scope.constant(name)?.code
  )?.type;
  for (const field of path) type = typeof type === 'object' ? type.fields?.get(field)?.type : undefined;
  return type && isNumber(type) ? type : 'double';
}

function literalOf(program: Program, value: Value | undefined, name: Name): Expression {
  const { machine } = program;
  const { written } = name;
  if (typeof value === 'number')
    return { kind: 'number', value, type: numberTypeOf(currentScope(program), name) };
  if (typeof value !== 'string') return fail('Type mismatch', written);
  const byteOf = (glyph: string): string =>
    String.fromCharCode(codeOf(machine.codePage, glyph.charCodeAt(0)));
  return { kind: 'string', value: value.replace(/[^\0-~]/g, byteOf) };
}

function variableIn(program: Program, name: Name): Expression {
  const scope = currentScope(program);
  const isWholeArray = !name.args?.length && scope.find(name.name, true) && !scope.find(name.name, false);
  if (isWholeArray) fail('Type mismatch', name.written);
  const subscripts = name.args?.map((each) => Math.round(Number(workOut(program, each))));
  const value = readVariable(program, `${name.name}${subscripts ? `(${subscripts})` : ''}${name.fields}`);
  if (value === undefined) fail(subscripts ? 'Subscript out of range' : 'Variable required', name.written);
  return literalOf(program, value, name);
}

/** To call one would run the program. Inside a FUNCTION, its bare name is the value so far. */
function isOwnFunction(program: Program, { name, args }: Name): boolean {
  const isProcedure = program.compiled.procedures.has(name.replace(/[%&!#$]$/, ''));
  return isProcedure && !currentScope(program).find(name, args !== null);
}

/** The same expression, with its value in the place of each variable. */
function filledIn(program: Program, expression: Expression): Expression {
  const fill = (inner: Expression): Expression => filledIn(program, inner);
  if (expression.kind === 'number' || expression.kind === 'string') return expression;
  if (expression.kind === 'binary')
    return { ...expression, left: fill(expression.left), right: fill(expression.right) };
  if (expression.kind !== 'name') return { ...expression, inner: fill(expression.inner) };
  if (isOwnFunction(program, expression))
    fail('Illegal function call', `the watch cannot call ${expression.written}`);
  if (!KEYWORDS.has(expression.name)) return variableIn(program, expression);
  if (!PURE.has(expression.name)) fail('Illegal function call', `${expression.written} cannot be watched`);
  return { ...expression, args: expression.args?.map(fill) ?? null };
}

function workOut(program: Program, expression: Expression): Value | undefined {
  const source = { text: '', codePage: program.machine.codePage };
  const value = filledIn(program, expression);
  const assignedTo = (name: string): Value | undefined => {
    const target: Name = { kind: 'name', name, written: name, args: null, fields: '' };
    const spare = new Program(source, [{ line: 1, column: 1, action: { kind: 'let', target, value } }]);
    spare.runTick();
    if (spare.machine.fault) throw spare.machine.fault;
    return readVariable(spare, name);
  };
  try {
    return assignedTo('A#');
  } catch (error) {
    if (error instanceof Fault && error.message.startsWith('Type mismatch')) return assignedTo('A$');
    throw error;
  }
}

/** Gives the Fault if the text is no expression, or has no value here. */
export function evaluate(program: Program, text: string): Value | Fault | undefined {
  try {
    const [statement, other] = parse({ text: `A = ${text}`, codePage: program.machine.codePage });
    return statement.action.kind === 'let' && !other
      ? workOut(program, statement.action.value)
      : fail('Syntax error');
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}
