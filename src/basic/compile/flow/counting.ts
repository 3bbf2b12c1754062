// FOR and NEXT.
import { fail } from '../../errors.ts';
import { NARROWERS } from '../../machine/numbers.ts';
import { isNumber, isWhole } from '../../machine/types.ts';
import {
  type Action,
  type Expression,
  mentions,
  type NumberType,
  type Statement,
} from '../../syntax/tree.ts';
import { type NumberCode, numeric, type Place } from '../code.ts';
import type { Compiler, Target } from '../compiler.ts';
import { compileExpression, compilePlace } from '../expressions.ts';
import { sharpened } from '../extended.ts';

export interface Counting {
  readonly counter: Place;
  readonly last: Place;
  readonly step: Place | null;
}

const ONE: Expression = { kind: 'number', value: 1, type: 'integer' };

/** One of the three values of a FOR, in the type of its counter. */
function compileValue(compiler: Compiler, expression: Expression, type: NumberType): NumberCode {
  const code = numeric(compileExpression(compiler, expression));
  const { read } = isWhole(type) ? sharpened(code) : code;
  const narrow = NARROWERS[type];
  return numeric(compiler.settle({ type, read: () => narrow(read()), isConstant: code.isConstant }));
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
  const values = [action.first, action.last, action.step ?? ONE].map((value) =>
    compileValue(compiler, value, type),
  );
  const last = compiler.hidden(type);
  const step = compiler.hidden(type);
  const { clock } = compiler.machine;
  compiler.emit((next) => () => {
    // Nothing is stored unless all three are good, so after RESUME NEXT the loop has what it had before.
    const [start, limit, by] = values.map(({ read }) => read());
    counter.store(start);
    last.store(limit);
    step.store(by);
    if (isTimed) clock.emptyRound = 1 / Math.max(1, Math.floor((limit - start) / by));
    return (by >= 0 ? start > limit : start < limit) ? end.pc : next;
  });
  // QBasic keeps no step for an INTEGER that names none.
  return { counter, last, step: type === 'integer' && !action.step ? null : step };
}

export function compileNext(compiler: Compiler, { counter, last, step }: Counting, body: number): void {
  const { clock } = compiler.machine;
  const isEmpty = body === compiler.pc;
  compiler.emit((next) => () => {
    if (isEmpty && clock.emptyRound > 0) clock.spend(Math.ceil(clock.emptyRound * clock.pace) - 1);
    const by = step ? step.load() : 1;
    counter.store(counter.load() + by);
    // Read back, because the store rounds a SINGLE, and the limit is tested against what was stored.
    const count = counter.load();
    const isInRange = by >= 0 ? count <= last.load() : count >= last.load();
    return isInRange ? body : next;
  });
}
