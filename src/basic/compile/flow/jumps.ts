// GOTO and its kin, and the statements that set and end traps.
import { fail, illegal, numberedFault, onLine, unsupported, within } from '../../errors.ts';
import { TICKS_A_SECOND } from '../../machine/clock.ts';
import { isKeyNumber } from '../../machine/keys.ts';
import { asInteger, asLong } from '../../machine/numbers.ts';
import { restart } from '../../machine/restart.ts';
import type { Action } from '../../syntax/tree.ts';
import type { Compiler, Site, Target } from '../compiler.ts';
import { compileWholes } from '../expressions.ts';

/** Only the main program's RETURN and RESUME may name where they go. */
function wayOut(compiler: Compiler, label: string | null): Target | null {
  if (label === null) return null;
  compiler.checkInMain();
  return compiler.label(label);
}

function resumePlace({ start, end, resume, resumeNext }: Site, verb: string): number {
  if (verb === 'RESUME') return resume?.pc ?? Math.max(0, start);
  return resumeNext?.pc ?? end;
}

function compileResume(compiler: Compiler, verb: string, label: string | null): void {
  const { machine, sites } = compiler;
  const target = wayOut(compiler, label === '0' ? null : label);
  compiler.emit(() => () => {
    const failed = machine.failedAt ?? fail('RESUME without error');
    machine.failedAt = null;
    machine.errorNumber = 0;
    if (!target) return resumePlace(sites[failed], verb);
    machine.stack.leaveAll();
    machine.events.returnedTo(machine.stack.returns.length);
    return target.pc;
  });
}

function compileReturn(compiler: Compiler, label: string | null): void {
  const { stack, events } = compiler.machine;
  const target = wayOut(compiler, label);
  compiler.emit(() => () => {
    const back = stack.leaveGosub();
    if (target) stack.leaveAll();
    events.returnedTo(stack.returns.length);
    return target ? target.pc : back;
  });
}

export function compileJump(compiler: Compiler, { verb, label }: Action & { kind: 'jump' }): void {
  const { machine, main } = compiler;
  if (verb.startsWith('RESUME')) {
    compileResume(compiler, verb, label);
  } else if (verb === 'RETURN') {
    compileReturn(compiler, label);
  } else if (verb === 'GOTO') {
    compiler.jump(compiler.label(label ?? ''));
  } else if (verb === 'GOSUB') {
    const target = compiler.label(label ?? '');
    compiler.emit((next) => () => {
      machine.stack.gosub(next);
      return target.pc;
    });
  } else if (verb === 'RESTORE') {
    const target = label === null ? { data: 0 } : compiler.label(label, main);
    compiler.run(() => {
      machine.nextData = target.data;
    });
  } else {
    const target = label === null ? { pc: 0 } : compiler.label(label, main);
    compiler.emit(() => () => {
      restart(machine);
      return target.pc;
    });
  }
}

export function compileOn(compiler: Compiler, { index, verb, labels }: Action & { kind: 'on' }): void {
  const [code] = compileWholes(compiler, [index]);
  const targets = labels.map((label) => compiler.label(label));
  compiler.emit((next) => () => {
    const chosen = within(asInteger(code.read()), 0, 255);
    if (chosen === 0 || chosen > targets.length) return next;
    if (verb === 'GOSUB') compiler.machine.stack.gosub(next);
    return targets[chosen - 1].pc;
  });
}

function setErrorHandler({ machine, sites }: Compiler, handler: number | null): void {
  machine.errorHandler = handler;
  // In a handler, ON ERROR GOTO 0 gives up and reports the error.
  if (handler === null && machine.failedAt !== null) {
    throw onLine(sites[machine.failedAt].line, numberedFault(machine.errorNumber));
  }
}

export function compileTrap(compiler: Compiler, { event, which, label }: Action & { kind: 'trap' }): void {
  const { events } = compiler.machine;
  const target = label === '0' ? null : compiler.label(label, compiler.main);
  const codes = compileWholes(compiler, which ? [which] : []);
  compiler.run(() => {
    const handler = target?.pc ?? null;
    const [number] = codes.map((code) => asLong(code.read()));
    if (event === 'ERROR') {
      setErrorHandler(compiler, handler);
    } else if (event === 'KEY') {
      events.trap(isKeyNumber(number) ? number : illegal()).handler = handler;
    } else if (event === 'TIMER') {
      events.startTimer(Math.round(within(number, 1, 86400) * TICKS_A_SECOND));
      events.trap(event).handler = handler;
    } else if (event === 'PLAY') {
      events.playLimit = within(number, 1, 32);
      events.trap(event).handler = handler;
    } else {
      unsupported(`ON ${event}`);
    }
  });
}
