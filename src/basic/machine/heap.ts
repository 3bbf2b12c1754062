import { fail } from '../errors.ts';

/** A range of addresses, given out first come, first served. */
export class Heap {
  /** Nothing has ever lain from here on. */
  highWater: number;
  freeBytes: number;
  private readonly holes: { start: number; end: number }[];

  constructor(start: number, size: number) {
    this.highWater = start;
    this.freeBytes = size;
    this.holes = [{ start, end: start + size }];
  }

  /** Gives a function that puts it back as it is now. */
  checkpoint(): () => void {
    const { highWater, freeBytes } = this;
    const holes = this.holes.map((hole) => ({ ...hole }));
    return () => {
      this.highWater = highWater;
      this.freeBytes = freeBytes;
      this.holes.splice(0, this.holes.length, ...holes.map((hole) => ({ ...hole })));
    };
  }

  take(size: number): number {
    const hole = this.holes.find(({ start, end }) => end - start >= size) ?? fail('Out of memory');
    hole.start += size;
    this.freeBytes -= size;
    this.highWater = Math.max(this.highWater, hole.start);
    return hole.start - size;
  }

  giveBack(address: number, size: number): void {
    const { holes } = this;
    const at = holes.findIndex(({ start }) => start > address);
    const hole = { start: address, end: address + size };
    const joinsAfter = holes[at].start === hole.end;
    const joinsBefore = at > 0 && holes[at - 1].end === hole.start;
    if (joinsAfter) hole.end = holes[at].end;
    if (joinsBefore) hole.start = holes[at - 1].start;
    holes.splice(at - Number(joinsBefore), Number(joinsBefore) + Number(joinsAfter), hole);
    this.freeBytes += size;
  }
}
