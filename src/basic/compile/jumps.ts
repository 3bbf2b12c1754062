// GOTO and its kin, and the statements that set and end traps.
import { fail, illegal, numberedFault, unsupported } from '../errors.ts';
import { TIMER_TRAP, trapFor } from '../machine/events.ts';
import { type Machine, TICKS_A_SECOND } from '../machine/machine.ts';
import { clearVariables, leaveAllCalls } from '../machine/restart.ts';
import type { Action } from '../syntax/tree.ts';
import { converted } from './code.ts';
import type { Compiler } from './compiler.ts';
import { compileExpression } from './expressions.ts';

const DEEPEST_GOSUB = 4096;

export function gosub(machine: Machine, back: number): void {
  if (machine.returns.push(back) > DEEPEST_GOSUB) fail('Out of stack space');
}

function leaveGosub(machine: Machine): number {
  const { returns, calls, traps } = machine;
  if (returns.length <= (calls.at(-1)?.gosubs ?? 0)) fail('RETURN without GOSUB');
  if (traps.size > 0) for (const trap of traps.values()) if (trap.depth >= returns.length) trap.depth = 0;
  return returns.pop() ?? 0;
}

function compileResume(compiler: Compiler, verb: string, label: string | null): void {
  const { machine, sites } = compiler;
  const target = label === null || label === '0' ? null : compiler.label(label, compiler.main);
  compiler.emit(() => () => {
    const failed = machine.failedAt ?? fail('RESUME without error');
    machine.failedAt = null;
    machine.errorNumber = 0;
    if (!target) return verb === 'RESUME' ? Math.max(0, sites[failed].start) : sites[failed].end;
    leaveAllCalls(machine);
    return target.pc;
  });
}

export function compileJump(compiler: Compiler, { verb, label }: Action & { kind: 'jump' }): void {
  const { machine } = compiler;
  if (verb.startsWith('RESUME')) {
    compileResume(compiler, verb, label);
    return;
  }
  const target =
    label === null ? null : compiler.label(label, verb.startsWith('GO') ? compiler.scope : compiler.main);
  if (verb === 'RESTORE') {
    compiler.run(() => Object.assign(machine, { nextData: target?.data ?? 0 }));
  } else if (verb === 'GOTO' && target) {
    compiler.jump(target);
  } else if (verb === 'GOSUB' && target) {
    compiler.emit((next) => () => {
      gosub(machine, next);
      return target.pc;
    });
  } else if (verb === 'RETURN') {
    compiler.emit(() => () => {
      const back = leaveGosub(machine);
      if (target) leaveAllCalls(machine);
      return target ? target.pc : back;
    });
  } else {
    compiler.emit(() => () => {
      clearVariables(machine, true);
      return target?.pc ?? 0;
    });
  }
}

export function compileOn(compiler: Compiler, { index, verb, labels }: Action & { kind: 'on' }): void {
  const get = converted(compileExpression(compiler, index), 'integer');
  const targets = labels.map((label) => compiler.label(label));
  compiler.emit((next) => () => {
    const chosen = get();
    if (chosen < 0 || chosen > 255) illegal();
    if (chosen === 0 || chosen > targets.length) return next;
    if (verb === 'GOSUB') gosub(compiler.machine, next);
    return targets[chosen - 1].pc;
  });
}

export function compileTrap(compiler: Compiler, { event, which, label }: Action & { kind: 'trap' }): void {
  const { machine } = compiler;
  const target = label === '0' ? null : compiler.label(label, compiler.main);
  const get = which ? converted(compileExpression(compiler, which), 'long') : () => 0;
  compiler.run(() => {
    if (event === 'ERROR') {
      machine.errorHandler = target?.pc ?? null;
      // In a handler, ON ERROR GOTO 0 gives up and reports the error.
      if (!target && machine.failedAt !== null) {
        throw Object.assign(numberedFault(machine.errorNumber), {
          line: compiler.sites[machine.failedAt].line,
        });
      }
      return;
    }
    const number = event === 'KEY' || event === 'TIMER' ? get() : unsupported(`ON ${event}`);
    if (number < 1 || number > (event === 'KEY' ? 31 : 86400)) illegal();
    trapFor(machine, event === 'KEY' ? number : TIMER_TRAP).handler = target?.pc ?? -1;
    if (event === 'KEY') return;
    machine.timerTicks = Math.round(number * TICKS_A_SECOND);
    machine.timerDue = machine.ticks + machine.timerTicks;
  });
}
