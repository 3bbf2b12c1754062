// Calls of SUBs, FUNCTIONs and machine code.
import { fail, reject, unsupported } from '../errors.ts';
import { runMachineCode } from '../library/hardware/machine-code.ts';
import { asWord } from '../machine/numbers.ts';
import { type DataType, isNumber, isSameType, isText, isWhole, sizeOf } from '../machine/types.ts';
import type { Action, Expression, Name } from '../syntax/tree.ts';
import { type Code, numeric, textual } from './code.ts';
import type { Compiler, Procedure } from './compiler.ts';
import { compileExpression, compileWholes, lastCallIn, placeOrNull } from './expressions.ts';
import { sharpened } from './extended.ts';
import { fitsSign, type Variable } from './scope.ts';

/** Puts one argument on the stack. */
type Pass = () => void;

function passArray(compiler: Compiler, expression: Expression, type: DataType): Pass {
  if (expression.kind !== 'name' || expression.args?.length !== 0) reject('Parameter type mismatch');
  const variable =
    compiler.scope.find(expression.name, true) ?? fail('Array not defined', expression.written);
  const place = isSameType(variable.type, type)
    ? compiler.placeOf(variable)
    : reject('Parameter type mismatch');
  return () => compiler.machine.stack.passAddress(type, place.address());
}

function passValue(compiler: Compiler, expression: Expression, wanted: DataType | null): Pass {
  const given = compileExpression(compiler, expression);
  const type = wanted ?? given.type;
  if (typeof type === 'object') reject('Parameter type mismatch');
  const typed = isNumber(type) ? numeric(given) : textual(given);
  const code = isWhole(type) ? sharpened(numeric(typed)) : typed;
  return () => compiler.machine.stack.passCopy(type, code.read(), null);
}

/** A variable goes by its address. An element or a fixed string goes as a copy, which is written back. */
function passArgument(compiler: Compiler, expression: Expression, wanted: DataType | null): Pass {
  const { stack, memory, clock } = compiler.machine;
  const place = placeOrNull(compiler, expression);
  if (!place) return passValue(compiler, expression, wanted);
  const type = wanted ?? place.type;
  const isSame = isSameType(place.type, type);
  if (isSame && !place.element) return () => stack.passAddress(type, place.address());
  if (!isSame && !(type === 'string' && isText(place.type))) reject('Parameter type mismatch');
  return () => {
    const home = { type: place.type, address: place.address() };
    clock.spendOnEach(sizeOf(home.type));
    stack.passCopy(type, memory.read(home), home);
  };
}

/** Those that stand before the last call in `args` are passed by ops of their own. Returns the rest. */
function passInOrder(
  compiler: Compiler,
  args: readonly Expression[],
  count: number,
  compile: (at: number) => Pass,
): Pass[] {
  const lastCall = lastCallIn(compiler, args);
  const late: Pass[] = [];
  for (let at = 0; at < count; at++) {
    if (at < lastCall) compiler.run(compile(at));
    else late.push(compile(at));
  }
  return late;
}

function passFor(
  compiler: Compiler,
  { heading }: Procedure,
  { type, isArray }: Variable,
  arg: Expression,
): Pass {
  if (isArray) return passArray(compiler, arg, type);
  return heading.form === 'DEF' ? passValue(compiler, arg, type) : passArgument(compiler, arg, type);
}

function compileCall(compiler: Compiler, procedure: Procedure, args: readonly Expression[]): void {
  const { stack } = compiler.machine;
  const { heading, parameters, scope, entry } = procedure;
  if (args.length !== parameters.length) fail('Argument-count mismatch', heading.written);
  const passes = passInOrder(compiler, args, args.length, (at) =>
    passFor(compiler, procedure, parameters[at], args[at]),
  );
  const bases = parameters.map(({ base }) => base);
  // The call may come round to this very statement again.
  const savers = [...compiler.savers];
  compiler.emit((back) => () => {
    for (const pass of passes) pass();
    const restorers = savers.map((save) => save());
    stack.enter(scope, bases, back, restorers);
    return entry.pc;
  });
}

export function compileFunctionCall(
  compiler: Compiler,
  procedure: Procedure,
  { name, written, args }: Name,
): Code {
  const { result, returned } = procedure;
  if (!result || !fitsSign(name, result.type)) return fail('Duplicate definition', written);
  if (args?.length === 0) fail('Syntax error', `expected an argument of ${written}`);
  compileCall(compiler, procedure, args ?? []);
  if (!isNumber(result.type))
    return { type: 'string', read: compiler.keep(() => returned.text), isVariable: true };
  return { type: result.type, read: compiler.keep(() => returned.number) };
}

/** The last argument is where the code starts. */
function compileAbsolute(compiler: Compiler, args: readonly Expression[]): void {
  const { machine } = compiler;
  if (args.length === 0) fail('Argument-count mismatch', 'ABSOLUTE');
  const bases = args.slice(1).map(() => ({ at: 0 }));
  const passes = passInOrder(compiler, args, bases.length, (at) => passArgument(compiler, args[at], null));
  const [entry] = compileWholes(compiler, args.slice(-1));
  compiler.run(() => {
    for (const pass of passes) pass();
    runMachineCode(machine, bases, asWord(entry.read()));
  });
}

export function compileSubCall(
  compiler: Compiler,
  { name, args, isExplicit }: Action & { kind: 'call' },
): void {
  const procedure = compiler.procedures.get(name);
  if (procedure?.result) fail('Duplicate definition', name);
  if (procedure) compileCall(compiler, procedure, args);
  else if (name === 'ABSOLUTE') compileAbsolute(compiler, args);
  else if (/^INT(ERRUPTX?|86X?OLD)$/.test(name)) compiler.run(() => unsupported(`CALL ${name}`));
  else if (isExplicit || compiler.missing.has(name)) fail('Subprogram not defined', name);
  else fail('Syntax error', `${name} is no statement and no SUB`);
}
