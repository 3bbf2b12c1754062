// The open calls and GOSUBs. A call's copies of its arguments, and then its frame, lie above the program's variables.
import { fail } from '../errors.ts';
import { DATA_START, type Memory, SPARE_START } from './memory.ts';
import { type DataType, sizeOf, type Value } from './types.ts';

export const VARIABLES_START = DATA_START + 16;
/** Above it there is room for machine code's own stack. */
const STACK_END = SPARE_START - 0x400;
const DEEPEST_GOSUB = 4096;

/** What the address of a variable is counted from. A call sets those of its routine, and its return sets them back. */
export interface Base {
  at: number;
}

interface Routine {
  readonly frame: Base;
  readonly size: number;
}

interface Argument {
  readonly address: number;
  /** The top of the stack before it was passed. */
  readonly below: number;
  readonly type: DataType;
  /** The element that it is a copy of, and goes back to. */
  readonly home: { readonly type: DataType; readonly address: number } | null;
  /** What its parameter meant before this call. */
  earlier: number;
}

interface Call {
  readonly routine: Routine;
  readonly parameters: readonly Base[];
  /** The op to go on with. */
  readonly back: number;
  /** They put back the values that the calling statement has worked out so far. */
  readonly restorers: readonly (() => void)[];
  readonly earlierFrame: number;
  readonly start: number;
  readonly end: number;
  readonly firstArgument: number;
  /** How many GOSUBs were open. */
  readonly gosubs: number;
}

export class Stack {
  /** The end of the program's own variables. */
  bottom = VARIABLES_START;
  top = VARIABLES_START;
  readonly calls: Call[] = [];
  /** Where each open GOSUB goes on. */
  readonly returns: number[] = [];
  private readonly passed: Argument[] = [];
  private readonly memory: Memory;

  constructor(memory: Memory) {
    this.memory = memory;
  }

  private grow(size: number): number {
    const { top } = this;
    const end = (top + size + 3) & ~3;
    if (end > STACK_END) fail('Out of stack space');
    this.top = end;
    return top;
  }

  private shrink(top: number, passed: number): void {
    this.memory.clear(top, this.top);
    this.top = top;
    while (this.passed.length > passed) this.passed.pop();
  }

  passAddress(type: DataType, address: number): void {
    this.passed.push({ address, below: this.top, type, home: null, earlier: 0 });
  }

  passCopy(type: DataType, value: Value, home: Argument['home']): void {
    const address = this.grow(sizeOf(type));
    const copy = { address, below: address, type, home, earlier: 0 };
    this.passed.push(copy);
    this.memory.write(copy, value);
  }

  /** The routine's arguments must have been passed. */
  enter(routine: Routine, parameters: readonly Base[], back: number, restorers: Call['restorers']): void {
    const { frame } = routine;
    const firstArgument = this.passed.length - parameters.length;
    const start = parameters.length > 0 ? this.passed[firstArgument].below : this.top;
    const earlierFrame = frame.at;
    // A frame is never empty, so that endless recursion always runs out of room.
    frame.at = this.grow(routine.size + 8);
    for (let at = 0; at < parameters.length; at++) {
      const argument = this.passed[firstArgument + at];
      argument.earlier = parameters[at].at;
      parameters[at].at = argument.address;
    }
    const gosubs = this.returns.length;
    this.calls.push({
      routine,
      parameters,
      back,
      restorers,
      earlierFrame,
      start,
      end: this.top,
      firstArgument,
      gosubs,
    });
  }

  /** Copies go home from the last to the first, as in QBasic. Returns the op to go on with. */
  leave(): number {
    const call = this.calls.pop() ?? fail('Internal error');
    const { routine, parameters } = call;
    routine.frame.at = call.earlierFrame;
    for (let at = parameters.length - 1; at >= 0; at--) {
      const argument = this.passed[call.firstArgument + at];
      parameters[at].at = argument.earlier;
      if (argument.home) this.memory.write(argument.home, this.memory.read(argument));
    }
    this.shrink(call.start, call.firstArgument);
    while (this.returns.length > call.gosubs) this.returns.pop();
    for (const restore of call.restorers) restore();
    return call.back;
  }

  /** Drops what a statement that failed had passed so far. */
  abandonStatement(): void {
    const call = this.calls.at(-1);
    if (call) this.shrink(call.end, call.firstArgument + call.parameters.length);
    else this.shrink(this.bottom, 0);
  }

  leaveAll(): void {
    while (this.calls.length > 0) this.leave();
    this.abandonStatement();
  }

  gosub(back: number): void {
    if (this.returns.length >= DEEPEST_GOSUB) fail('Out of stack space');
    this.returns.push(back);
  }

  leaveGosub(): number {
    const isOpen = this.returns.length > (this.calls.at(-1)?.gosubs ?? 0);
    return (isOpen ? this.returns.pop() : undefined) ?? fail('RETURN without GOSUB');
  }
}
