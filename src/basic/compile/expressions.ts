// A call of a FUNCTION becomes ops of its own before the expression, so a program can pause inside one.
import { fail, reject, unsupported } from '../errors.ts';
import { Args, type Resolver } from '../library/args.ts';
import { FUNCTIONS } from '../library/index.ts';
import { SPARE } from '../library/memory.ts';
import type { Call } from '../machine/machine.ts';
import { DATA_END, type DataType, type Dimensioned, sizeOf } from '../machine/memory.ts';
import { KEYWORDS } from '../syntax/keywords.ts';
import type { Expression, Name } from '../syntax/tree.ts';
import { type Code, constant, type Location, load, text } from './code.ts';
import type { Compiler, Procedure } from './compiler.ts';
import { binary, inverted, negated } from './operators.ts';
import { arrayOf, elementOf, fieldOf, scalarOf } from './places.ts';
import { baseName, isSameType } from './scope.ts';

/** Above it there is room for machine code's stack, and for what SADD lays out. */
const STACK_END = DATA_END - SPARE - 0x400;

function functionNamed({ procedures }: Compiler, name: string): Procedure | undefined {
  const procedure = procedures.get(baseName(name));
  return procedure?.result ? procedure : undefined;
}

function hasCall(compiler: Compiler, expression: Expression | null): boolean {
  if (!expression || expression.kind === 'number' || expression.kind === 'string') return false;
  if (expression.kind === 'binary') {
    return hasCall(compiler, expression.left) || hasCall(compiler, expression.right);
  }
  if (expression.kind !== 'name') return hasCall(compiler, expression.inner);
  const { name, args } = expression;
  return (
    name === 'INPUT$' ||
    functionNamed(compiler, name) !== undefined ||
    (args ?? []).some((arg) => hasCall(compiler, arg))
  );
}

/** Null for what is not a variable, an element or a field. */
function placeOrNull(compiler: Compiler, expression: Expression): Location | null {
  if (expression.kind !== 'name') return null;
  const { name, written, args, fields } = expression;
  if (KEYWORDS.has(name) || functionNamed(compiler, name) || (!args && compiler.scope.constant(name))) {
    return null;
  }
  if (name.startsWith('FN')) fail('Function not defined', written);
  if (!args) return scalarOf(compiler, expression);
  if (args.length === 0) reject(`Expected a subscript: ${written}`);
  const list = argsOf(compiler, args);
  const subscripts = args.map(() => list.code());
  return fieldOf(elementOf(compiler, compiler.scope.use(name, written, true), subscripts), fields);
}

export function compilePlace(compiler: Compiler, expression: Expression): Location {
  const isTaken = expression.kind === 'name' && !KEYWORDS.has(expression.name);
  return (
    placeOrNull(compiler, expression) ??
    (isTaken ? fail('Duplicate definition', expression.written) : fail('Variable required'))
  );
}

function wholeArray(compiler: Compiler, expression: Expression): () => Dimensioned {
  if (expression.kind !== 'name') return fail('Array not defined');
  return arrayOf(
    compiler,
    compiler.scope.find(expression.name, true) ?? fail('Array not defined', expression.written),
  );
}

export function argsOf(
  compiler: Compiler,
  list: readonly (Expression | null)[],
  words: readonly string[] = [],
): Args {
  const resolver: Resolver = {
    code: (expression) => compileExpression(compiler, expression),
    place: (expression) => placeOrNull(compiler, expression),
    array: (expression) => wholeArray(compiler, expression),
    hasCall: (expression) => hasCall(compiler, expression),
  };
  return new Args(compiler, resolver, list, words);
}

/** The address that a parameter gets: the caller's own variable, or a copy of the value. */
function argumentFor(
  compiler: Compiler,
  expression: Expression,
  type: DataType,
  isArray: boolean,
  after: (() => void)[],
): () => number {
  if (isArray) {
    if (expression.kind !== 'name' || expression.args?.length !== 0) reject('Parameter type mismatch');
    const variable = compiler.scope.use(expression.name, expression.written, true);
    if (!isSameType(variable.type, type)) reject('Parameter type mismatch');
    const array = arrayOf(compiler, variable);
    const { address } = compiler.placeOf(variable);
    return () => array() && address();
  }
  const place = placeOrNull(compiler, expression);
  if (place && isSameType(place.type, type)) return place.address;
  const isFixedString = typeof place?.type === 'object' && !place.type.fields;
  if ((place && !isFixedString) || typeof type === 'object') reject('Parameter type mismatch');
  const copy = compiler.temporary(type);
  compiler.assign(copy, place ? load(compiler.machine, place) : compileExpression(compiler, expression));
  if (place) after.push(() => compiler.assign(place, load(compiler.machine, copy)));
  return copy.address;
}

/** Returns where a FUNCTION's value is after the call. */
export function compileCall(
  compiler: Compiler,
  procedure: Procedure,
  args: readonly Expression[],
): Location | null {
  const { machine } = compiler;
  const { memory } = machine;
  const { heading, parameters, scope, entry, result } = procedure;
  if (args.length !== parameters.length) fail('Argument-count mismatch', heading.written);
  const after: (() => void)[] = [];
  const addresses = parameters.map(({ type, isArray }, at) =>
    argumentFor(
      compiler,
      heading.form === 'DEF' ? { kind: 'group', inner: args[at] } : args[at],
      type,
      isArray,
      after,
    ),
  );
  const value = result && compiler.temporary(result.type);
  const release = (): void => {
    const { frame } = machine;
    for (const { type, isArray, storage, offset } of scope.locals) {
      if (storage !== 'local') continue;
      const array = isArray && memory.arrays.get(frame + offset);
      if (array) memory.erase(array);
      if (array) memory.arrays.delete(frame + offset);
      else if (type === 'string') memory.setString(frame + offset, '');
    }
    machine.stackTop = frame;
  };
  compiler.emit((back) => () => {
    const top = machine.stackTop;
    // A frame is never empty, so that endless recursion always runs out of room.
    const end = top + scope.size + 8;
    if (end > STACK_END) fail('Out of stack space');
    for (let at = top; at < end; at += 4) memory.view.setInt32(at, 0);
    for (let at = 0; at < addresses.length; at++) {
      memory.view.setInt32(top + parameters[at].offset, addresses[at](), true);
    }
    if (value) memory.view.setInt32(top, value.address(), true);
    const call: Call = { back, frame: machine.frame, gosubs: machine.returns.length, release };
    machine.calls.push(call);
    machine.frame = top;
    machine.stackTop = end;
    return entry.pc;
  });
  for (const copyBack of after) copyBack();
  return value;
}

function compileName(compiler: Compiler, expression: Name): Code {
  const { name, args, written } = expression;
  const builtin = FUNCTIONS.get(name);
  if (builtin) {
    const list = argsOf(compiler, args ?? []);
    return list.finish(builtin(list));
  }
  if (/^(POINT|PMAP|LPOS|PEN|IOCTL\$|ERDEV\$?|VARPTR\$|SETMEM)$/.test(name)) {
    return name.endsWith('$')
      ? text(() => unsupported(name))
      : { type: 'integer', get: () => unsupported(name) };
  }
  if (KEYWORDS.has(name)) fail('Syntax error', `${written} is a keyword`);
  const procedure = functionNamed(compiler, name);
  const place = procedure ? compileCall(compiler, procedure, args ?? []) : placeOrNull(compiler, expression);
  return place ? load(compiler.machine, place) : (compiler.scope.constant(name) ?? fail('Syntax error'));
}

export function compileExpression(compiler: Compiler, expression: Expression): Code {
  switch (expression.kind) {
    case 'number':
      return constant(expression.type, expression.value);
    case 'string':
      return { ...text(() => expression.value), isConstant: true };
    case 'name':
      return compileName(compiler, expression);
    case 'binary': {
      const left = compileExpression(compiler, expression.left);
      const settled =
        compiler.procedures.size > 0 && hasCall(compiler, expression.right) ? compiler.settle(left) : left;
      return binary(expression.operator, settled, compileExpression(compiler, expression.right));
    }
    default: {
      const inner = compileExpression(compiler, expression.inner);
      return expression.kind === 'group'
        ? inner
        : expression.kind === 'not'
          ? inverted(inner)
          : negated(inner);
    }
  }
}

export function compileAssignment(compiler: Compiler, target: Name, value: Expression): void {
  const { scope, machine } = compiler;
  const own = scope.heading && !target.args && functionNamed(compiler, target.name);
  const result = own && own.scope === scope && own.result;
  const source = value.kind === 'name' && !hasCall(compiler, value) ? placeOrNull(compiler, value) : null;
  if (source && typeof source.type === 'object' && source.type.fields) {
    const { type, address } = compilePlace(compiler, target);
    if (!isSameType(type, source.type)) fail('Type mismatch');
    compiler.run(() =>
      machine.memory.bytes.copyWithin(address(), source.address(), source.address() + sizeOf(type)),
    );
    return;
  }
  const code = source ? load(machine, source) : compileExpression(compiler, value);
  const settled = !result && hasCall(compiler, target) ? compiler.settle(code) : code;
  compiler.assign(result ? compiler.placeOf(result) : compilePlace(compiler, target), settled);
}
