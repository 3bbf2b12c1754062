import { atLine, Fault, fail, onLine, reject, unsupported } from '../errors.ts';
import { STATEMENTS } from '../library/index.ts';
import { splitItems } from '../library/text/items.ts';
import type { Machine } from '../machine/machine.ts';
import type { Action, Heading, Statement, Step } from '../syntax/tree.ts';
import { compileFunction, compileStep } from './builtins.ts';
import { compileFunctionCall, compileSubCall } from './calls.ts';
import { Compiler, type Procedure } from './compiler.ts';
import { compileDeclare, defineConstant, defineType } from './declarations.ts';
import { compileAssignment, compileExpression } from './expressions.ts';
import { Blocks } from './flow/blocks.ts';
import { isTimedLoop } from './flow/counting.ts';
import { compileJump, compileOn, compileTrap } from './flow/jumps.ts';
import { jumpUnless } from './flow/tests.ts';
import { checkAnnouncement, checkParameters, compileReturn, defineProcedure } from './procedures.ts';

interface Body {
  readonly heading: Heading;
  readonly line: number;
  readonly statements: Statement[];
}

/** QBasic's editor takes any of the three words for the end of a procedure, and puts the right one. */
function endsProcedure(action: Action): boolean {
  return action.kind === 'close' && action.block !== 'IF' && action.block !== 'SELECT';
}

/** Takes the SUBs and FUNCTIONs out of the main program, and leaves their headings in place. DATA is the main program's. */
function splitBodies(program: readonly Statement[]): { main: Statement[]; bodies: Map<Action, Body> } {
  const main: Statement[] = [];
  const bodies = new Map<Action, Body>();
  let open: Body | null = null;
  for (const statement of program) {
    const { action, line } = statement;
    if (open && action.kind === 'procedure') throw onLine(line, new Fault('Illegal in procedure or DEF FN'));
    (open && action.kind !== 'data' ? open.statements : main).push(statement);
    if (action.kind === 'procedure' && !action.value) {
      open = { heading: action, line, statements: [] };
      bodies.set(action, open);
    } else if (endsProcedure(action)) {
      open = null;
    }
  }
  if (open) throw onLine(open.line, new Fault(`${open.heading.form} without END ${open.heading.form}`));
  return { main, bodies };
}

function compileLineIf(
  compiler: Compiler,
  blocks: Blocks,
  { test, yes, no }: Action & { kind: 'lineIf' },
): void {
  const { site } = compiler;
  const otherwise = { pc: -1 };
  const end = { pc: -1 };
  jumpUnless(compiler, test, otherwise);
  blocks.inBranch(() => compileStatements(compiler, blocks, yes));
  compiler.site = { ...site, start: -1 };
  if (no.length > 0) compiler.jump(end);
  otherwise.pc = compiler.pc;
  blocks.inBranch(() => compileStatements(compiler, blocks, no));
  end.pc = compiler.pc;
}

function compileSteps(compiler: Compiler, steps: readonly Step[]): void {
  for (const step of steps) {
    const builtin =
      STATEMENTS.get(step.name) ?? fail('Syntax error', `${step.name} cannot start a statement`);
    compiler.savers = [];
    compileStep(compiler, builtin, step);
  }
}

function compileExit(compiler: Compiler, action: Action & { kind: 'exit' | 'close' }): void {
  const exit = compiler.exit ?? reject('Illegal outside of SUB/FUNCTION');
  if (action.kind === 'exit') compiler.jump(exit);
}

function setArrayBase(compiler: Compiler, base: number): void {
  compiler.checkInMain();
  if (compiler.arrayBase !== null) reject('Array already dimensioned');
  compiler.arrayBase = base;
}

function defineConstants(compiler: Compiler, { constants }: Action & { kind: 'const' }): void {
  for (const { name, value } of constants) defineConstant(compiler, name, value);
}

function setDefaults({ scope }: Compiler, { letters, sign }: Action & { kind: 'defType' }): void {
  for (const letter of letters) scope.defaults[letter] = sign;
}

function compileAction(compiler: Compiler, blocks: Blocks, action: Action): void {
  switch (action.kind) {
    case 'builtin':
      compileSteps(compiler, action.steps);
      break;
    case 'let':
      compileAssignment(compiler, action.target, action.value);
      break;
    case 'call':
      compileSubCall(compiler, action);
      break;
    case 'lineIf':
      compileLineIf(compiler, blocks, action);
      break;
    case 'label':
      compiler.defineLabel(action.label);
      break;
    case 'jump':
      compileJump(compiler, action);
      break;
    case 'on':
      compileOn(compiler, action);
      break;
    case 'trap':
      compileTrap(compiler, action);
      break;
    case 'declare':
      compileDeclare(compiler, action);
      break;
    case 'procedure':
      if (action.form === 'DEF') compileDefInPlace(compiler, action);
      break;
    case 'announce':
      checkAnnouncement(compiler, action.heading);
      break;
    case 'const':
      if (compiler.scope.heading) defineConstants(compiler, action);
      break;
    case 'type':
      compiler.checkInMain();
      break;
    case 'defType':
      setDefaults(compiler, action);
      break;
    case 'data':
      for (const item of splitItems(action.text)) compiler.machine.data.push(item);
      break;
    case 'base':
      setArrayBase(compiler, action.base);
      break;
    case 'storage':
      compiler.isDynamic = action.isDynamic;
      break;
    case 'unsupported':
      compiler.run(() => unsupported(action.name));
      break;
    case 'exit':
    case 'close':
      compileExit(compiler, action);
      break;
  }
}

function compileStatements(compiler: Compiler, blocks: Blocks, statements: readonly Statement[]): void {
  for (const [at, statement] of statements.entries()) {
    const { action, isJoined } = statement;
    const before = compiler.site;
    compiler.begin(statement);
    const { site } = compiler;
    if (!blocks.compile(action, isTimedLoop(statements, at))) compileAction(compiler, blocks, action);
    if (isJoined) {
      before.resumeNext = { pc: site.end };
      site.resume = before.resume;
    }
  }
}

function compileBody(compiler: Compiler, procedure: Procedure): void {
  const { scope, heading, line, body, entry, exit, result } = procedure;
  const blocks = new Blocks(compiler);
  compiler.scope = scope;
  compiler.exit = exit;
  compiler.begin({ line, column: 1 });
  checkParameters(compiler, heading);
  entry.pc = compiler.pc;
  if (result && heading.value)
    compiler.assign(compiler.placeOf(result), compileExpression(compiler, heading.value));
  compileStatements(compiler, blocks, body);
  blocks.checkClosed();
  compileReturn(compiler, procedure);
}

/** DEF FN shares the main program's variables, so it matters where it stands. The main program jumps over it. */
function compileDefInPlace(compiler: Compiler, heading: Heading): void {
  const after = { pc: -1 };
  compiler.site = { ...compiler.site, start: -1 };
  compiler.jump(after);
  for (const procedure of compiler.procedures.values()) {
    if (procedure.heading === heading) compileBody(compiler, procedure);
  }
  after.pc = compiler.pc;
  compiler.scope = compiler.main;
  compiler.exit = null;
}

/** A procedure may be called above its heading, so types, constants and headings are read first. */
function declareAhead(compiler: Compiler, main: readonly Statement[], bodies: Map<Action, Body>): void {
  for (const statement of main) {
    const { action } = statement;
    compiler.begin(statement);
    if (action.kind === 'type') defineType(compiler, action.name, action.fields);
    else if (action.kind === 'const') defineConstants(compiler, action);
    else if (action.kind === 'defType') setDefaults(compiler, action);
    else if (action.kind === 'procedure')
      defineProcedure(compiler, action, bodies.get(action)?.statements ?? []);
  }
  compiler.main.defaults = {};
}

function compileMain(compiler: Compiler, main: readonly Statement[]): void {
  const { machine } = compiler;
  const blocks = new Blocks(compiler);
  compileStatements(compiler, blocks, main);
  blocks.checkClosed();
  compiler.site = { ...compiler.site, start: -1 };
  compiler.emit((next) => () => {
    if (machine.failedAt !== null) fail('No RESUME');
    machine.hasEnded = true;
    machine.clock.wait();
    return next - 1;
  });
}

/** Throws a Fault for what QBasic would refuse to run. */
export function compile(program: readonly Statement[], machine: Machine): Compiler {
  const compiler = new Compiler(machine, { builtin: compileFunction, procedure: compileFunctionCall });
  const { main, bodies } = splitBodies(program);
  atLine(
    () => compiler.site.line,
    () => {
      declareAhead(compiler, main, bodies);
      compileMain(compiler, main);
      for (const procedure of compiler.procedures.values()) {
        if (procedure.heading.form !== 'DEF') compileBody(compiler, procedure);
      }
      compiler.checkLabels();
    },
  );
  machine.stack.bottom = compiler.main.frame.at + compiler.main.size;
  machine.stack.top = machine.stack.bottom;
  machine.clock.left = machine.clock.pace;
  return compiler;
}
