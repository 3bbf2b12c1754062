// FOR and NEXT.
import { fail } from '../../errors.ts';
import { isNumber } from '../../machine/types.ts';
import { type Action, mentions, type Statement } from '../../syntax/tree.ts';
import { type Code, constantNumber, load, type NumberCode, numeric, type Place } from '../code.ts';
import type { Compiler, Target } from '../compiler.ts';
import { compileExpression, compilePlace } from '../expressions.ts';

export interface Counting {
  readonly counter: Place;
  readonly last: NumberCode;
  readonly step: NumberCode;
}

/** A value that is worked out once, when its block is entered. */
export function kept(compiler: Compiler, code: Code, type = code.type): Code {
  if (code.isConstant && (code.type === type || (code.type === 'integer' && type !== 'string'))) return code;
  const place = compiler.hidden(type);
  compiler.assign(place, code);
  return load(compiler.machine, place);
}

function readsTimer(statement: Statement | undefined): boolean {
  const action = statement?.action;
  if (action?.kind !== 'let' && action?.kind !== 'builtin') return false;
  const values = action.kind === 'let' ? [action.value] : action.steps.flatMap(({ args }) => args);
  return values.some((value) => mentions(value, ({ name }) => name === 'TIMER'));
}

/** Whether the FOR at `at` is empty, with TIMER read just before it and just after. */
export function isTimedLoop(statements: readonly Statement[], at: number): boolean {
  return (
    statements[at + 1]?.action.kind === 'next' &&
    readsTimer(statements[at - 1]) &&
    readsTimer(statements[at + 2])
  );
}

/**
 * A program that times an empty loop divides by the result, and then waits by such loops.
 * So a timed one is made to last a tick at least, and from then on all empty loops go at its speed.
 */
export function compileFor(
  compiler: Compiler,
  action: Action & { kind: 'for' },
  end: Target,
  isTimed: boolean,
): Counting {
  const counter = compilePlace(compiler, action.counter);
  const type = isNumber(counter.type) ? counter.type : fail('Type mismatch');
  const first = numeric(kept(compiler, compileExpression(compiler, action.first), type));
  const last = numeric(kept(compiler, compileExpression(compiler, action.last), type));
  const by = action.step ? compileExpression(compiler, action.step) : constantNumber(type, 1);
  const step = numeric(kept(compiler, by, type));
  const { clock } = compiler.machine;
  compiler.emit((next) => () => {
    const start = first.read();
    counter.store(start);
    if (isTimed) clock.emptyRound = 1 / Math.max(1, Math.floor((last.read() - start) / step.read()));
    return (step.read() >= 0 ? start > last.read() : start < last.read()) ? end.pc : next;
  });
  return { counter, last, step };
}

export function compileNext(compiler: Compiler, { counter, last, step }: Counting, body: number): void {
  const { clock } = compiler.machine;
  const isEmpty = body === compiler.pc;
  compiler.emit((next) => () => {
    if (isEmpty && clock.emptyRound > 0) clock.spend(Math.ceil(clock.emptyRound * clock.pace) - 1);
    const by = step.read();
    counter.store(counter.load() + by);
    // Read back, because the store rounds a SINGLE, and the limit is tested against what was stored.
    const count = counter.load();
    const isInRange = by >= 0 ? count <= last.read() : count >= last.read();
    return isInRange ? body : next;
  });
}
