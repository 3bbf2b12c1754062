import { type Cpu, CS, SP } from './cpu.ts';
import { INSTRUCTIONS } from './instructions.ts';

/** A return to this segment ends the call. */
const CALLER = 0xffff;
/** Each names a segment for the instruction after it: ES, CS, SS and DS. */
const PREFIXES = [0x26, 0x2e, 0x36, 0x3e];

export interface FarCall {
  readonly segment: number;
  readonly entry: number;
  /** It holds the stack too. */
  readonly dataSegment: number;
  readonly stack: number;
  readonly args: readonly number[];
}

/** Runs a routine for at most `most` instructions. `failure` is what it could not do. */
export function callFar(cpu: Cpu, call: FarCall, most: number): { executed: number; failure?: string } {
  cpu.segments.fill(call.dataSegment);
  cpu.words[SP] = call.stack;
  for (const value of [...call.args, CALLER, 0]) cpu.push(value);
  cpu.segments[CS] = call.segment;
  cpu.ip = call.entry;
  let executed = 0;
  for (; cpu.segments[CS] !== CALLER; executed++) {
    if (executed > most) return { executed, failure: `Machine code that runs on for ${most} instructions` };
    const opcode = cpu.fetch(1);
    const instruction = INSTRUCTIONS.get(opcode);
    const isPrefix = PREFIXES.includes(opcode);
    if (!isPrefix && (!instruction || instruction(cpu, opcode) === false)) {
      const name = opcode.toString(16).toUpperCase().padStart(2, '0');
      return { executed, failure: `The machine instruction ${name}h` };
    }
    cpu.override = isPrefix ? PREFIXES.indexOf(opcode) : null;
  }
  return { executed };
}
