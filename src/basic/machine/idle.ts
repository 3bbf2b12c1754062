import { DATA_END, type Memory } from './memory.ts';
import { type Stack, VARIABLES_START } from './stack.ts';

/** Copying more than this at each tick would cost more than the loop that it saves. */
const LARGEST_HEAP = 32 * 1024;
const POLLS_WATCHED = 12;

/** All that decides what a program does next. */
interface Watched {
  readonly clock: { readonly ticks: number };
  readonly pc: number;
  readonly memory: Memory;
  readonly stack: Stack;
  readonly seed: number;
  readonly nextData: number;
}

/**
 * Tells when a program that polls for input or for the clock has come round to the very same state.
 * Nothing can then happen before the next tick, so the rest of this one is skipped.
 */
export class IdleWatch {
  private tick = -1;
  private polls = 0;
  private mark = '';
  private readonly copy = new Int32Array((DATA_END + LARGEST_HEAP) / 4);
  private readonly words: Int32Array;

  constructor(buffer: ArrayBuffer) {
    this.words = new Int32Array(buffer);
  }

  isIdle({ clock, pc, memory, stack, seed, nextData }: Watched, question: number): boolean {
    const heapEnd = memory.heap.highWater;
    this.polls = this.tick === clock.ticks ? this.polls + 1 : 0;
    this.tick = clock.ticks;
    // The first rounds of a loop may still differ, and a busy one should not be watched for long.
    const round = this.polls % 512;
    if (round >= POLLS_WATCHED || heapEnd > DATA_END + LARGEST_HEAP) return false;
    const callers = stack.calls.map(({ back }) => back);
    const mark = `${pc} ${question} ${memory.changes} ${seed} ${nextData} ${stack.returns} ${callers}`;
    const spans = [
      [VARIABLES_START >> 2, stack.top >> 2],
      [DATA_END >> 2, heapEnd >> 2],
    ];
    if (round % (POLLS_WATCHED / 2) === 0) {
      this.mark = mark;
      for (const [start, end] of spans) this.copy.set(this.words.subarray(start, end), start);
      return false;
    }
    return mark === this.mark && spans.every(([start, end]) => this.isSame(start, end));
  }

  private isSame(start: number, end: number): boolean {
    const { copy, words } = this;
    for (let at = start; at < end; at++) if (copy[at] !== words[at]) return false;
    return true;
  }
}
