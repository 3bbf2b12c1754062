// The one way into the library. Each argument is worked out once, from left to right, and the clock is charged for
// the size of what goes in and what comes out. A built-in gets plain values, so it cannot get either wrong.
import { fail } from '../errors.ts';
import type { Builtin, Kind, LibraryFunction, LibraryStatement, Waiting } from '../library/builtin.ts';
import type { Machine } from '../machine/machine.ts';
import { DATA_START } from '../machine/memory.ts';
import { asInteger, asLong, asWord } from '../machine/numbers.ts';
import { type DataType, isNumber, isRecord, isText, sizeOf } from '../machine/types.ts';
import type { Expression, NumberType, Step } from '../syntax/tree.ts';
import { type Code, load, numeric, type Place, textual } from './code.ts';
import type { Compiler } from './compiler.ts';
import { compileExpression, compilePlace, lastCallIn, placeOrNull } from './expressions.ts';
import { sharpened } from './extended.ts';
import { realType } from './operators.ts';

interface Argument {
  readonly type: DataType;
  readonly read: () => unknown;
  /** No call can change it, or QBasic reads it only after the calls. */
  readonly isLate?: boolean;
}

const LEFT_OUT: Argument = { type: 'integer', read: () => undefined, isLate: true };
const ZERO: Expression = { kind: 'number', value: 0, type: 'integer' };

function ofCode(code: Code, read: () => unknown): Argument {
  return { type: code.type, read, isLate: code.isConstant || (code.type === 'string' && code.isVariable) };
}

function ofText({ clock }: Machine, code: Code): Argument {
  const { read } = textual(code);
  return ofCode(code, () => {
    const text = read();
    clock.spendOnEach(text.length);
    return text;
  });
}

function ofValue(machine: Machine, code: Code): Argument {
  const { type } = code;
  const { read } = type === 'string' ? ofText(machine, code) : code;
  return ofCode(code, () => ({ type, value: read() }));
}

function ofRounded(given: Code, narrow: (value: number) => number): Argument {
  const code = sharpened(numeric(given));
  return ofCode(code, () => narrow(code.read()));
}

function ofPlace({ memory, clock }: Machine, place: Place, isRight: (type: DataType) => boolean): Argument {
  const { type, element } = place;
  const read = (): unknown => {
    const address = place.address();
    clock.spendOnEach(type === 'string' ? memory.strings[address >> 2].length : sizeOf(type));
    const start = element ? memory.arrays[element.array.address() >> 2].address : DATA_START;
    return { type, address, start };
  };
  return isRight(type) ? { type, read } : fail('Type mismatch');
}

/** LEN and LSET take a string, or a variable that is none. */
function ofBytes(compiler: Compiler, expression: Expression, isSize: boolean): Argument {
  const { machine } = compiler;
  const place = placeOrNull(compiler, expression);
  if (place && isSize && place.type !== 'string') {
    const size = sizeOf(place.type);
    return { type: place.type, read: () => place.address() && size };
  }
  if (place && isRecord(place.type)) {
    const { type } = place;
    return { type, read: () => machine.memory.readText(place.address(), sizeOf(type)) };
  }
  const code = place ? load(machine, place) : compileExpression(compiler, expression);
  if (!isSize) return ofText(machine, code);
  const { read } = code.type === 'string' ? code : fail('Variable required');
  return ofCode(code, () => read().length);
}

function ofArray(compiler: Compiler, expression: Expression): Argument {
  if (expression.kind !== 'name' || expression.args) fail('Syntax error', 'expected the name of an array');
  const variable =
    compiler.scope.find(expression.name, true) ?? fail('Array not defined', expression.written);
  const place = compiler.placeOf(variable);
  return { type: variable.type, read: () => place.address() };
}

function compileArgument(compiler: Compiler, kind: Kind, expression: Expression): Argument {
  const { machine } = compiler;
  const code = (): Code => compileExpression(compiler, expression);
  switch (kind) {
    case 'int':
      return ofRounded(code(), asInteger);
    case 'long':
      return ofRounded(code(), asLong);
    case 'word':
      return ofRounded(code(), asWord);
    case 'sharp':
      return ofRounded(code(), Number);
    case 'real': {
      const number = numeric(code());
      return ofCode(number, number.read);
    }
    case 'text':
      return ofText(machine, code());
    case 'textPart': {
      const text = textual(code());
      return ofCode(text, text.read);
    }
    case 'number':
      return ofValue(machine, numeric(code()));
    case 'value':
      return ofValue(machine, code());
    case 'size':
    case 'bytes':
      return ofBytes(compiler, expression, kind === 'size');
    case 'variable':
      return ofPlace(machine, compilePlace(compiler, expression), () => true);
    case 'scalar':
      return ofPlace(machine, compilePlace(compiler, expression), (type) => !isRecord(type));
    case 'string':
      return ofPlace(machine, compilePlace(compiler, expression), isText);
    case 'array':
      return ofArray(compiler, expression);
    case 'type': {
      const plain =
        expression.kind === 'name' ? { ...expression, args: expression.args?.map(() => ZERO) ?? null } : ZERO;
      const { type } = compilePlace(compiler, plain);
      return { type, read: () => type, isLate: true };
    }
  }
}

/** Returns the types of the arguments, and what calls `run` with their values. */
function compileUse<T>(
  compiler: Compiler,
  { parameters, accepts, run }: Builtin<T>,
  { name, args }: Step,
): { types: DataType[]; call: () => T } {
  const { machine } = compiler;
  const last = parameters.at(-1);
  const count = last?.isRepeated ? Math.max(args.length, parameters.length) : parameters.length;
  const lastCall = args.length > 1 ? lastCallIn(compiler, args) : -1;
  const keyword = name.split(' ')[0];
  if (args.length > count) fail('Syntax error', `too many arguments for ${keyword}`);
  const given = Array.from({ length: count }, (_, at): Argument => {
    const { kind, isOptional } = parameters[Math.min(at, parameters.length - 1)];
    const expression = args[at];
    if (!expression)
      return isOptional ? LEFT_OUT : fail('Syntax error', `expected argument ${at + 1} of ${keyword}`);
    const argument = compileArgument(compiler, kind, expression);
    return at < lastCall && !argument.isLate ? { ...argument, read: compiler.keep(argument.read) } : argument;
  });
  const types = given.map(({ type }) => type);
  if (accepts && !accepts(types)) fail('Type mismatch');
  const reads = given.map(({ read }) => read);
  const [first, second, third] = reads;
  const calls = [
    () => run(machine),
    () => run(machine, first()),
    () => run(machine, first(), second()),
    () => run(machine, first(), second(), third()),
  ];
  return { types, call: calls[count] ?? (() => run(machine, ...reads.map((read) => read()))) };
}

/** The program stands at the second op, tick after tick, until the task is done. Returns what reads its result. */
function compileWaiting<T>(compiler: Compiler, start: () => Waiting<T>): () => T {
  const { clock } = compiler.machine;
  let task: Waiting<T>;
  let result: T;
  compiler.run(() => {
    task = start();
  });
  compiler.emit((next) => () => {
    const progress = task.next();
    if (progress.done) {
      result = progress.value;
      return next;
    }
    clock.wait();
    return next - 1;
  });
  return () => result;
}

function resultType(result: NumberType | 'same' | 'real', given: DataType | undefined): NumberType {
  if (result !== 'same' && result !== 'real') return result;
  const type = given && isNumber(given) ? given : fail('Type mismatch');
  return result === 'same' ? type : realType(type);
}

export function compileFunction(compiler: Compiler, builtin: LibraryFunction, step: Step): Code {
  const { clock } = compiler.machine;
  if (builtin.result === 'awaited') {
    const read = compileWaiting(compiler, compileUse(compiler, builtin, step).call);
    return { type: 'string', read: compiler.keep(read), isVariable: true };
  }
  if (builtin.result === 'string') {
    const { call } = compileUse(compiler, builtin, step);
    const read = (): string => {
      const text = call();
      clock.spendOnBlock(text.length);
      return text;
    };
    return { type: 'string', read };
  }
  const { types, call } = compileUse(compiler, builtin, step);
  const type = resultType(builtin.result, types[0]);
  // ABS of the least whole number does not fit its type.
  const narrow =
    builtin.result === 'same' && { integer: asInteger, long: asLong, single: null, double: null }[type];
  const read = narrow ? (): number => narrow(call()) : call;
  return { type, read, isApproximate: builtin.result === 'real' };
}

export function compileStep(compiler: Compiler, builtin: LibraryStatement, step: Step): void {
  if (builtin.waits) compileWaiting(compiler, compileUse(compiler, builtin, step).call);
  else compiler.run(compileUse(compiler, builtin, step).call);
}
