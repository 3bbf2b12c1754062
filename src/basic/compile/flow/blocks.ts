// Pairs the two ends of each loop and branch.
import { Fault, fail, onLine, reject } from '../../errors.ts';
import type { Action, CaseTest, Condition, Expression, Name } from '../../syntax/tree.ts';
import { type Code, load } from '../code.ts';
import type { Compiler, Target } from '../compiler.ts';
import { compileExpression, compilePlace } from '../expressions.ts';
import { type Counting, compileFor, compileNext } from './counting.ts';
import { jumpUnless, jumpUnlessCase } from './tests.ts';

interface Block {
  readonly kind: keyof typeof UNCLOSED;
  readonly line: number;
  readonly start: Target;
  readonly end: Target;
  /** Where the last test of an IF or a SELECT leads when it fails. Null after the last branch. */
  otherwise?: Target | null;
  selector?: Code;
  counting?: Counting;
  hasCondition?: boolean;
}

const UNCLOSED = {
  IF: 'Block IF without END IF',
  'one-line IF': 'Block IF without END IF',
  SELECT: 'SELECT without END SELECT',
  FOR: 'FOR without NEXT',
  DO: 'DO without LOOP',
  WHILE: 'WHILE without WEND',
};
const DEEPEST = 1000;

/** A value that is worked out once, when its block is entered. */
function kept(compiler: Compiler, code: Code): Code {
  if (code.isConstant) return code;
  const place = compiler.hidden(code.type);
  compiler.assign(place, code);
  return load(compiler.machine, place);
}

export class Blocks {
  private readonly compiler: Compiler;
  private readonly open: Block[] = [];

  constructor(compiler: Compiler) {
    this.compiler = compiler;
  }

  private push(kind: Block['kind'], end: Target = { pc: -1 }): Block {
    const { site, pc } = this.compiler;
    const block = { kind, line: site.line, start: { pc }, end };
    if (this.open.push(block) > DEEPEST) fail('Out of memory');
    return block;
  }

  private top(kind: Block['kind'], complaint: string): Block {
    const block = this.open.at(-1);
    return block?.kind === kind ? block : reject(complaint);
  }

  private close({ end, otherwise }: Block): void {
    this.open.pop();
    end.pc = this.compiler.pc;
    if (otherwise) otherwise.pc = end.pc;
  }

  checkClosed(): void {
    const block = this.open.at(-1);
    if (block) throw onLine(block.line, new Fault(UNCLOSED[block.kind]));
  }

  /** A block that starts in a branch of a one-line IF must end there. */
  inBranch(compile: () => void): void {
    this.push('one-line IF');
    compile();
    this.close(this.top('one-line IF', UNCLOSED.IF));
  }

  /** The branch before jumps to the end. That jump is no statement, so a stepper does not stop on it. */
  private nextBranch(block: Block, hasTest: boolean): Target {
    const { compiler } = this;
    const { site } = compiler;
    if (block.otherwise === null && block.kind === 'IF') reject('ELSE without IF');
    if (block.otherwise !== undefined) {
      compiler.site = { ...site, start: -1 };
      compiler.jump(block.end);
      if (block.otherwise) block.otherwise.pc = compiler.pc;
      compiler.begin(site);
    }
    // In QBasic that jump is the start of each CASE and ELSEIF, so RESUME takes it.
    if (block.kind === 'SELECT' || block.otherwise !== undefined) compiler.site.resume = block.end;
    const otherwise = { pc: -1 };
    block.otherwise = hasTest ? otherwise : null;
    return otherwise;
  }

  private compileSelect(test: Expression): void {
    const { compiler } = this;
    const block = this.push('SELECT');
    block.selector = kept(compiler, compileExpression(compiler, test));
    // The next statement is the first CASE, which starts with a jump to the end as the others do.
    compiler.site.resumeNext = block.end;
  }

  private compileCase(tests: readonly CaseTest[] | null): void {
    const block = this.top('SELECT', 'CASE without SELECT');
    const otherwise = this.nextBranch(block, tests !== null);
    if (tests && block.selector) jumpUnlessCase(this.compiler, block.selector, tests, otherwise);
  }

  private compileNext(name: Name | null): void {
    const block = this.top('FOR', 'NEXT without FOR');
    const counting = block.counting ?? fail('NEXT without FOR');
    const { counter } = counting;
    const named = name ? compilePlace(this.compiler, name) : counter;
    if (named.element || named.base !== counter.base || named.offset !== counter.offset)
      fail('NEXT without FOR');
    compileNext(this.compiler, counting, block.start.pc);
    this.close(block);
  }

  private compileLoop(block: Block, condition: Condition | null): void {
    if (condition && block.hasCondition) reject('LOOP without DO');
    if (condition) jumpUnless(this.compiler, condition.test, block.start, !condition.isUntil);
    else this.compiler.jump(block.start);
    this.close(block);
  }

  private compileExit(block: string): void {
    const loop = this.open.findLast(({ kind }) => kind === block);
    if (!loop) reject(block === 'FOR' ? 'EXIT not within FOR...NEXT' : 'EXIT DO not within DO...LOOP');
    this.compiler.jump(loop.end);
  }

  private checkFirstCase({ kind }: Action): void {
    const block = this.open.at(-1);
    if (block?.kind === 'SELECT' && block.otherwise === undefined && kind !== 'case' && kind !== 'close') {
      reject('Statements/labels illegal between SELECT CASE and CASE');
    }
  }

  /** Returns false for a statement that is no part of a block. */
  compile(action: Action, isTimedLoop: boolean): boolean {
    const { compiler } = this;
    this.checkFirstCase(action);
    switch (action.kind) {
      case 'if':
        jumpUnless(compiler, action.test, this.nextBranch(this.push('IF'), true));
        return true;
      case 'elseIf': {
        const otherwise = this.nextBranch(this.top('IF', 'ELSE without IF'), true);
        jumpUnless(compiler, action.test, otherwise);
        return true;
      }
      case 'else':
        this.nextBranch(this.top('IF', 'ELSE without IF'), false);
        return true;
      case 'select':
        this.compileSelect(action.test);
        return true;
      case 'case':
        this.compileCase(action.tests);
        return true;
      case 'for': {
        const end = { pc: -1 };
        const counting = compileFor(compiler, action, end, isTimedLoop);
        this.push('FOR', end).counting = counting;
        return true;
      }
      case 'next':
        for (const name of action.counters.length > 0 ? action.counters : [null]) this.compileNext(name);
        return true;
      case 'while':
        jumpUnless(compiler, action.test, this.push('WHILE').end);
        return true;
      case 'wend':
        this.compileLoop(this.top('WHILE', 'WEND without WHILE'), null);
        return true;
      case 'do': {
        const block = this.push('DO');
        block.hasCondition = action.condition !== null;
        if (action.condition)
          jumpUnless(compiler, action.condition.test, block.end, action.condition.isUntil);
        return true;
      }
      case 'loop':
        this.compileLoop(this.top('DO', 'LOOP without DO'), action.condition);
        return true;
      case 'close':
        if (action.block === 'IF') this.close(this.top('IF', 'END IF without block IF'));
        if (action.block === 'SELECT') this.close(this.top('SELECT', 'END SELECT without SELECT'));
        return action.block === 'IF' || action.block === 'SELECT';
      case 'exit':
        if (action.block !== 'FOR' && action.block !== 'DO') return false;
        this.compileExit(action.block);
        return true;
      default:
        return false;
    }
  }
}
