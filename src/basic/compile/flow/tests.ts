// The jumps that IF, the loops and CASE make.
import { NARROWERS } from '../../machine/numbers.ts';
import { isWhole } from '../../machine/types.ts';
import type { CaseTest, Expression } from '../../syntax/tree.ts';
import { type Code, type NumberCode, numeric } from '../code.ts';
import type { Compiler, Target } from '../compiler.ts';
import { compileExpression, lastCallIn } from '../expressions.ts';
import { sharpened } from '../extended.ts';
import { binary } from '../operators.ts';

function jumpWhen(compiler: Compiler, test: NumberCode, isTrue: boolean, target: Target): void {
  compiler.emit((next) => () => ((test.read() !== 0) === isTrue ? target.pc : next));
}

export function jumpUnless(compiler: Compiler, test: Expression, target: Target, isUntil = false): void {
  jumpWhen(compiler, numeric(compileExpression(compiler, test)), isUntil, target);
}

/** A whole selector is compared with the value rounded: 60 lies in 50 TO 59.9. */
function caseValue(compiler: Compiler, selector: Code, expression: Expression): Code {
  const code = compileExpression(compiler, expression);
  const { type } = selector;
  if (type === 'string' || !isWhole(type) || code.type === 'integer') return code;
  const number = sharpened(numeric(code));
  return { type, read: () => NARROWERS[type](number.read()) };
}

function matches(compiler: Compiler, selector: Code, test: CaseTest): NumberCode {
  const { clock } = compiler.machine;
  const compare = (operator: string, expression: Expression): Code =>
    binary(clock, operator, selector, caseValue(compiler, selector, expression));
  if (!('last' in test)) return numeric(compare(test.operator, test.value));
  const isAbove = compare('>=', test.value);
  const settled = lastCallIn(compiler, [test.last]) < 0 ? isAbove : compiler.settle(isAbove);
  return numeric(binary(clock, 'AND', settled, compare('<=', test.last)));
}

/** The tests after the first that matches are not worked out. */
export function jumpUnlessCase(
  compiler: Compiler,
  selector: Code,
  tests: readonly CaseTest[],
  target: Target,
): void {
  const body = { pc: -1 };
  for (const [at, test] of tests.entries()) {
    const isLast = at === tests.length - 1;
    jumpWhen(compiler, matches(compiler, selector, test), !isLast, isLast ? target : body);
  }
  body.pc = compiler.pc;
}
