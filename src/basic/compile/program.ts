import { atLine, fail, reject, unsupported } from '../errors.ts';
import { STATEMENTS } from '../library/index.ts';
import { splitItems } from '../library/items.ts';
import { callAbsolute } from '../library/machine-code.ts';
import { compilePrint } from '../library/print.ts';
import type { Machine } from '../machine/machine.ts';
import { leaveCall } from '../machine/restart.ts';
import type { Action, Heading, Statement } from '../syntax/tree.ts';
import { Blocks, jumpUnless } from './blocks.ts';
import { constant, text } from './code.ts';
import { Compiler, type Procedure } from './compiler.ts';
import { compileDeclare, defineConstant, defineProcedure, defineType } from './declarations.ts';
import { argsOf, compileAssignment, compileCall, compileExpression } from './expressions.ts';
import { compileJump, compileOn, compileTrap } from './jumps.ts';
import { baseName } from './scope.ts';

interface Body {
  readonly heading: Statement & { readonly action: Heading };
  readonly statements: Statement[];
}

/** Takes the SUBs and FUNCTIONs out of the main program, and leaves their headings in place. */
function splitBodies(program: readonly Statement[]): { main: Statement[]; bodies: Map<Action, Body> } {
  const [main, bodies]: [Statement[], Map<Action, Body>] = [[], new Map()];
  let open: Body | null = null;
  for (const statement of program) {
    const { action, line } = statement;
    if (action.kind === 'procedure' && !action.value) {
      if (open) {
        atLine(
          () => line,
          () => reject(`Statement cannot occur within SUB, FUNCTION or DEF FN`),
        );
      }
      open = { heading: { ...statement, action }, statements: [] };
      bodies.set(action, open);
      main.push(statement);
    } else if (open) {
      open.statements.push(statement);
      if (action.kind === 'close' && action.block === open.heading.action.form) open = null;
    } else {
      main.push(statement);
    }
  }
  const { line = 0, action } = open?.heading ?? {};
  return action
    ? atLine(
        () => line,
        () => reject(`${action.form} without END ${action.form}`),
      )
    : { main, bodies };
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
  compileStatements(compiler, blocks, yes);
  compiler.site = { ...site, start: -1 };
  if (no.length > 0) compiler.jump(end);
  otherwise.pc = compiler.pc;
  compileStatements(compiler, blocks, no);
  end.pc = compiler.pc;
}

function compileSubCall(compiler: Compiler, { name, args }: Action & { kind: 'call' }): void {
  const procedure = compiler.procedures.get(name);
  if (procedure && !procedure.result) compileCall(compiler, procedure, args);
  else if (name === 'ABSOLUTE') callAbsolute(argsOf(compiler, args));
  else if (/^INT(ERRUPTX?|86X?OLD)$/.test(name)) compiler.run(() => unsupported(`CALL ${name}`));
  else fail('Subprogram not defined', name);
}

function compileAction(compiler: Compiler, blocks: Blocks, action: Action): unknown {
  const { scope } = compiler;
  if (blocks.compile(action)) return;
  switch (action.kind) {
    case 'builtin': {
      const args = argsOf(compiler, action.args, action.words);
      const compile =
        STATEMENTS.get(action.name) ??
        fail('Syntax error', `${action.name.split(' ')[0]} cannot start a statement`);
      return args.finish(compile(args));
    }
    case 'print':
      return compilePrint(action, (list) => argsOf(compiler, list));
    case 'let':
      return compileAssignment(compiler, action.target, action.value);
    case 'call':
      return compileSubCall(compiler, action);
    case 'lineIf':
      return compileLineIf(compiler, blocks, action);
    case 'label':
      return compiler.defineLabel(action.label);
    case 'jump':
      return compileJump(compiler, action);
    case 'on':
      return compileOn(compiler, action);
    case 'trap':
      return compileTrap(compiler, action);
    case 'declare':
      return compileDeclare(compiler, action);
    case 'const':
      return (
        scope.heading && action.constants.map(({ name, value }) => defineConstant(compiler, name, value))
      );
    case 'defType':
      return [...action.letters].map((letter) => Object.assign(scope.defaults, { [letter]: action.sign }));
    case 'data':
      return splitItems(action.text).map((item) => compiler.data.push(item));
    case 'option':
      return Object.assign(
        compiler,
        action.name.startsWith('$')
          ? { isDynamic: action.name === '$DYNAMIC' }
          : { arrayBase: Number(action.name.slice(-1)) },
      );
    case 'unsupported':
      return compiler.run(() => unsupported(action.name));
    case 'exit':
    case 'close': {
      const procedure =
        scope.heading?.form === action.block && compiler.procedures.get(baseName(scope.heading.name));
      if (!procedure) {
        reject(`${action.kind === 'exit' ? 'EXIT' : 'END'} ${action.block} without ${action.block}`);
      }
      return action.kind === 'exit' && compiler.jump(procedure.exit);
    }
    default:
      return undefined;
  }
}

function compileStatements(compiler: Compiler, blocks: Blocks, statements: readonly Statement[]): void {
  for (const statement of statements) {
    compiler.begin(statement);
    compileAction(compiler, blocks, statement.action);
  }
}

function compileBody(
  compiler: Compiler,
  { scope, heading, entry, exit, result }: Procedure,
  at: Statement,
  statements: readonly Statement[],
): void {
  const { machine } = compiler;
  const blocks = new Blocks(compiler);
  compiler.scope = scope;
  compiler.begin(at);
  entry.pc = compiler.pc;
  if (result) {
    const empty = result.type === 'string' ? text(() => '') : constant('integer', 0);
    compiler.assign(
      compiler.placeOf(result),
      heading.value ? compileExpression(compiler, heading.value) : empty,
    );
  }
  compileStatements(compiler, blocks, statements);
  blocks.checkClosed();
  exit.pc = compiler.pc;
  compiler.emit(() => () => leaveCall(machine, machine.calls.pop() ?? fail('Internal error')));
  compiler.scope = compiler.main;
}

/** A procedure may be called above its heading, so types, constants and headings are read first. */
function declareAhead(compiler: Compiler, main: readonly Statement[]): Map<Action, Procedure> {
  const procedures = new Map<Action, Procedure>();
  for (const statement of main) {
    const { action } = statement;
    compiler.begin(statement);
    if (action.kind === 'type') {
      defineType(compiler, action.name, action.fields);
    } else if (action.kind === 'const') {
      for (const { name, value } of action.constants) defineConstant(compiler, name, value);
    } else if (action.kind === 'defType') {
      compileAction(compiler, new Blocks(compiler), action);
    } else if (action.kind === 'procedure') {
      procedures.set(action, defineProcedure(compiler, action));
    }
  }
  compiler.main.defaults = {};
  return procedures;
}

/** Throws a Fault for what QBasic would refuse to run. */
export function compile(program: readonly Statement[], machine: Machine): Compiler {
  const compiler = new Compiler(machine);
  const { main, bodies } = splitBodies(program);
  atLine(
    () => compiler.site.line,
    () => {
      const procedures = declareAhead(compiler, main);
      const blocks = new Blocks(compiler);
      compileStatements(compiler, blocks, main);
      blocks.checkClosed();
      compiler.site = { ...compiler.site, start: -1 };
      compiler.emit((next) => () => {
        if (machine.failedAt !== null) fail('No RESUME');
        machine.hasEnded = true;
        machine.wait();
        return next - 1;
      });
      for (const statement of main) {
        const procedure = procedures.get(statement.action);
        if (procedure) {
          compileBody(compiler, procedure, statement, bodies.get(statement.action)?.statements ?? []);
        }
      }
      compiler.checkLabels();
    },
  );
  machine.frame = compiler.main.size;
  machine.stackTop = compiler.main.size;
  return compiler;
}
