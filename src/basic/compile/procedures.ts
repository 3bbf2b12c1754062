// The headings of SUBs, FUNCTIONs and DEF FNs, and what DECLARE says of them.
import { fail, reject } from '../errors.ts';
import { isSameType } from '../machine/types.ts';
import type { Heading, Statement } from '../syntax/tree.ts';
import { load } from './code.ts';
import type { Compiler, Procedure } from './compiler.ts';
import { typeOf } from './declarations.ts';
import { baseName, Scope } from './scope.ts';

export function defineProcedure(compiler: Compiler, heading: Heading, body: readonly Statement[]): void {
  const { main, procedures, site } = compiler;
  const { form, name, written } = heading;
  const scope = new Scope(heading, main);
  scope.defaults = { ...main.defaults };
  const parameters = heading.parameters.map((each) => {
    const isArray = each.bounds !== null;
    if (scope.own(each.name, isArray)) fail('Duplicate definition', each.written);
    return compiler.declare(scope, each, typeOf(compiler, each), isArray, 'parameter');
  });
  const procedure = {
    heading,
    line: site.line,
    body,
    scope,
    parameters,
    entry: { pc: -1 },
    exit: { pc: -1 },
    result: form === 'SUB' ? null : scope.allocate(written, scope.impliedType(name), false, 'local'),
    returned: { number: 0, text: '' },
  };
  const key = form === 'DEF' ? scope.signed(name) : baseName(name);
  if (procedures.has(key) || main.constants.has(key)) fail('Duplicate definition', written);
  procedures.set(key, procedure);
}

/** A parameter may hide a FUNCTION, but not a SUB. */
export function checkParameters({ procedures }: Compiler, { parameters }: Heading): void {
  for (const { name, written } of parameters) {
    if (procedures.get(baseName(name))?.heading.form === 'SUB') fail('Duplicate definition', written);
  }
}

export function checkAnnouncement(compiler: Compiler, { form, name, written, parameters }: Heading): void {
  const { main } = compiler;
  const procedure = compiler.procedures.get(baseName(name));
  compiler.checkNothingRunsBefore();
  if (!procedure) {
    compiler.missing.add(baseName(name));
    return;
  }
  const { heading, result } = procedure;
  if (form !== heading.form || (result && result.type !== main.impliedType(name)))
    fail('Duplicate definition', written);
  if (parameters.length !== heading.parameters.length) fail('Argument-count mismatch', written);
  for (const [at, each] of parameters.entries()) {
    const { type, isArray } = procedure.parameters[at];
    const said = each.as?.name === 'ANY' ? type : (typeOf(compiler, each) ?? main.impliedType(each.name));
    if (!isSameType(said, type) || isArray !== (each.bounds !== null))
      reject(`Parameter type mismatch: ${written}`);
  }
}

export function compileReturn(compiler: Compiler, { result, returned, exit }: Procedure): void {
  const { machine } = compiler;
  const code = result && load(machine, compiler.placeOf(result));
  exit.pc = compiler.pc;
  compiler.emit(() => () => {
    if (code?.type === 'string') returned.text = code.read();
    else if (code) returned.number = code.read();
    return machine.stack.leave();
  });
}
