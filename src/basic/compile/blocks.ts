// Pairs the two ends of each loop and branch.
import { atLine, Fault, fail } from '../errors.ts';
import type { Op } from '../machine/machine.ts';
import type { Action, CaseTest, Condition, Expression, Name } from '../syntax/tree.ts';
import {
  asInteger,
  type Code,
  constant,
  type Location,
  load,
  type NumberCode,
  numeric,
  store,
} from './code.ts';
import type { Compiler, Target } from './compiler.ts';
import { compileExpression, compilePlace } from './expressions.ts';
import { binary } from './operators.ts';

interface Block {
  readonly kind: 'IF' | 'SELECT' | 'FOR' | 'DO' | 'WHILE';
  readonly line: number;
  readonly start: Target;
  readonly end: Target;
  /** Where the last test of an IF or a SELECT leads when it fails. Null after the last branch. */
  otherwise?: Target | null;
  selector?: Code;
  loop?: {
    readonly name: string;
    readonly counter: Location;
    readonly last: NumberCode;
    readonly step: NumberCode;
  };
}

const UNCLOSED = {
  IF: 'Block IF without END IF',
  SELECT: 'SELECT without END SELECT',
  FOR: 'FOR without NEXT',
  DO: 'DO without LOOP',
  WHILE: 'WHILE without WEND',
};

export function jumpUnless(compiler: Compiler, test: Expression, target: Target, isUntil = false): void {
  const { get, jumpUnless: direct } = numeric(compileExpression(compiler, test));
  compiler.emit((next) => {
    if (isUntil) return () => (get() === 0 ? next : target.pc);
    return direct?.(next, target) ?? (() => (get() !== 0 ? next : target.pc));
  });
}

export class Blocks {
  private readonly compiler: Compiler;
  private readonly open: Block[] = [];

  constructor(compiler: Compiler) {
    this.compiler = compiler;
  }

  private push(kind: Block['kind'], parts: Partial<Block> = {}): Block {
    const { site, pc } = this.compiler;
    if (this.open.length > 1000) throw new Fault('Out of memory');
    this.open.push({ kind, line: site.line, start: { pc }, end: { pc: -1 }, ...parts });
    return this.open[this.open.length - 1];
  }

  private top(kind: Block['kind'], complaint: string): Block {
    const block = this.open.at(-1);
    if (block?.kind !== kind) throw new Fault(complaint);
    return block;
  }

  private close({ end, otherwise }: Block): void {
    this.open.pop();
    end.pc = this.compiler.pc;
    if (otherwise) otherwise.pc = end.pc;
  }

  checkClosed(): void {
    const block = this.open.at(-1);
    if (!block) return;
    atLine(
      () => block.line,
      () => {
        throw new Fault(UNCLOSED[block.kind]);
      },
    );
  }

  /** The branch before jumps to the end. That jump is no statement, so a stepper does not stop on it. */
  private nextBranch(block: Block, hasTest: boolean): Target {
    const { compiler } = this;
    const { site } = compiler;
    if (block.otherwise === null) {
      throw new Fault(block.kind === 'IF' ? 'ELSE without IF' : 'CASE without SELECT');
    }
    if (block.otherwise) {
      compiler.site = { ...site, start: -1 };
      compiler.jump(block.end);
      block.otherwise.pc = compiler.pc;
      compiler.begin(site);
    }
    const otherwise = { pc: -1 };
    block.otherwise = hasTest ? otherwise : null;
    return otherwise;
  }

  private compileCase(tests: readonly CaseTest[] | null): void {
    const { compiler } = this;
    const block = this.top('SELECT', 'CASE without SELECT');
    const { selector = constant('integer', 0) } = block;
    const otherwise = this.nextBranch(block, tests !== null);
    const compare = (operator: string, value: Expression): Code =>
      binary(operator, selector, compileExpression(compiler, value));
    const gets = tests?.map(
      (test) =>
        numeric(
          'last' in test
            ? binary('AND', compare('>=', test.value), compare('<=', test.last))
            : compare(test.operator, test.value),
        ).get,
    );
    if (gets) compiler.emit((next) => () => (gets.some((get) => get() !== 0) ? next : otherwise.pc));
  }

  /** A value that is worked out once, when its block is entered. */
  private kept(code: Code, type = code.type): Code {
    if (code.isConstant && type === code.type) return code;
    const place = this.compiler.hidden(type);
    this.compiler.assign(place, code);
    return load(this.compiler.machine, place);
  }

  private compileFor({ counter: name, first, last: end, step: by }: Action & { kind: 'for' }): void {
    const { compiler } = this;
    const counter = name.args ? fail('Variable required') : compilePlace(compiler, name);
    const { type, get } = numeric(load(compiler.machine, counter));
    const start = this.kept(compileExpression(compiler, first));
    const last = numeric(this.kept(compileExpression(compiler, end), type));
    const step = by ? numeric(this.kept(compileExpression(compiler, by), type)) : constant(type, 1);
    const set = store(compiler.machine, counter, start);
    const target = { pc: -1 };
    compiler.emit((next) => () => {
      set();
      return (step.get() >= 0 ? get() > last.get() : get() < last.get()) ? target.pc : next;
    });
    this.push('FOR', { end: target, loop: { name: compiler.scope.signed(name.name), counter, last, step } });
  }

  private compileNext(name: Name | null): void {
    const { compiler } = this;
    const block = this.top('FOR', 'NEXT without FOR');
    const { loop } = block;
    const isIt =
      loop &&
      (!name ||
        compiler.scope.signed(name.name) === loop.name ||
        compilePlace(compiler, name).fixed === (loop.counter.fixed ?? -1));
    if (!loop || !isIt) fail('NEXT without FOR');
    const { counter, last, step } = loop;
    const value = numeric(load(compiler.machine, counter));
    const advance = store(compiler.machine, counter, binary('+', value, step));
    const get = value.get;
    const getLast = last.get;
    const getStep = step.get;
    const body = block.start.pc;
    const { view } = compiler.machine.memory;
    const { fixed } = counter;
    compiler.emit((next): Op => {
      if (fixed && counter.type === 'integer' && step.isConstant && last.isConstant && getStep() > 0) {
        const by = getStep();
        const limit = getLast();
        return () => {
          const now = asInteger(view.getInt16(fixed, true) + by);
          view.setInt16(fixed, now, true);
          return now <= limit ? body : next;
        };
      }
      if (fixed && counter.type === 'integer') {
        return () => {
          const by = getStep();
          const now = asInteger(view.getInt16(fixed, true) + by);
          view.setInt16(fixed, now, true);
          return (by >= 0 ? now <= getLast() : now >= getLast()) ? body : next;
        };
      }
      return () => {
        advance();
        return (getStep() >= 0 ? get() <= getLast() : get() >= getLast()) ? body : next;
      };
    });
    this.close(block);
  }

  private compileLoop(block: Block, condition: Condition | null): void {
    if (condition) jumpUnless(this.compiler, condition.test, block.start, !condition.isUntil);
    else this.compiler.jump(block.start);
    this.close(block);
  }

  /** Returns false for a statement that is no part of a block. */
  compile(action: Action): boolean {
    const { compiler } = this;
    if (action.kind === 'if') {
      jumpUnless(compiler, action.test, this.nextBranch(this.push('IF'), true));
    } else if (action.kind === 'elseIf') {
      jumpUnless(compiler, action.test, this.nextBranch(this.top('IF', 'ELSE without IF'), true));
    } else if (action.kind === 'else') {
      this.nextBranch(this.top('IF', 'ELSE without IF'), false);
    } else if (action.kind === 'select') {
      this.push('SELECT', { selector: this.kept(compileExpression(compiler, action.test)) });
    } else if (action.kind === 'case') {
      this.compileCase(action.tests);
    } else if (action.kind === 'close' && action.block === 'IF') {
      this.close(this.top('IF', 'END IF without block IF'));
    } else if (action.kind === 'close' && action.block === 'SELECT') {
      this.close(this.top('SELECT', 'END SELECT without SELECT'));
    } else if (action.kind === 'for') {
      this.compileFor(action);
    } else if (action.kind === 'next') {
      for (const name of action.counters.length > 0 ? action.counters : [null]) this.compileNext(name);
    } else if (action.kind === 'while') {
      jumpUnless(compiler, action.test, this.push('WHILE').end);
    } else if (action.kind === 'wend') {
      this.compileLoop(this.top('WHILE', 'WEND without WHILE'), null);
    } else if (action.kind === 'loop') {
      this.compileLoop(this.top('DO', 'LOOP without DO'), action.condition);
    } else if (action.kind === 'do') {
      const { end } = this.push('DO');
      if (action.condition) jumpUnless(compiler, action.condition.test, end, action.condition.isUntil);
    } else if (action.kind === 'exit' && (action.block === 'FOR' || action.block === 'DO')) {
      const loop = this.open.findLast(({ kind }) => kind === action.block);
      if (!loop) {
        throw new Fault(
          action.block === 'FOR' ? 'EXIT not within FOR...NEXT' : 'EXIT DO not within DO...LOOP',
        );
      }
      compiler.jump(loop.end);
    } else {
      return false;
    }
    return true;
  }
}
