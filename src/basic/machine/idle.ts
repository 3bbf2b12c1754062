import { DATA_END, type Memory } from './memory.ts';

/** Copying more than this at each tick would cost more than the loop that it saves. */
const LARGEST_HEAP = 32 * 1024;
const POLLS_WATCHED = 12;

/** All that decides what a program does next. */
interface Watched {
  readonly ticks: number;
  readonly memory: Memory;
  readonly dataStart: number;
  readonly stackTop: number;
  readonly seed: number;
  readonly nextData: number;
  readonly returns: readonly number[];
  readonly calls: readonly { readonly back: number }[];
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

  isIdle(machine: Watched, site: number): boolean {
    const { ticks, memory, dataStart, stackTop } = machine;
    this.polls = this.tick === ticks ? this.polls + 1 : 0;
    this.tick = ticks;
    // The first rounds of a loop may still differ, and a busy one should not be watched for long.
    const round = this.polls % 512;
    if (round >= POLLS_WATCHED || memory.lowWater > DATA_END + LARGEST_HEAP) return false;
    const mark = `${site} ${memory.changes} ${machine.seed} ${machine.nextData} ${machine.returns} ${machine.calls.map(({ back }) => back)}`;
    const spans = [
      [dataStart >> 2, stackTop >> 2],
      [DATA_END >> 2, memory.lowWater >> 2],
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
