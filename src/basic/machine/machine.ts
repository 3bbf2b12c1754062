// The state of a running program, and of the PC under it.
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import type { Key } from '../../pc/keyboard.ts';
import { freshMouse, type Mouse } from '../../pc/mouse.ts';
import { FIRST_SEED } from '../../pc/rnd.ts';
import type { Fault } from '../errors.ts';
import { Console } from './console.ts';
import { Disk } from './disk.ts';
import { IdleWatch } from './idle.ts';
import { DATA_SEGMENT, DATA_START, Memory } from './memory.ts';
import { Video } from './video.ts';

/** One step of a program. It returns the index of the next. */
export type Op = () => number;

export const TICKS_A_SECOND = 1193182 / 65536;
/** 100,000 steps a second. */
const USUAL_PACE = 5493;

export interface Call {
  /** The op to go on with. */
  readonly back: number;
  readonly frame: number;
  /** How many GOSUBs were open. */
  readonly gosubs: number;
  /** Gives back the memory of the frame that this call made. */
  readonly release: () => void;
}

export interface Trap {
  handler: number;
  state: string;
  isPending: boolean;
  /** While its handler runs, the length of the GOSUB stack. */
  depth: number;
}

export class Machine {
  readonly memory = new Memory();
  readonly video: Video;
  readonly console: Console;
  readonly disk = new Disk();
  readonly mouse: Mouse;
  readonly codePage: CodePage;

  /** The next op. It is up to date only between runs. */
  pc = 0;
  /** How many steps are left in this tick of the clock. */
  left = USUAL_PACE;
  pace = USUAL_PACE;
  ticks = 0;
  /** The clock at tick 0, in seconds from 1 January 1992. */
  clockStart = 0;
  hasEnded = false;
  fault: Fault | null = null;

  /** Variables lie from `dataStart`, then the frames of open calls, up to `stackTop`. */
  readonly dataStart = DATA_START + 16;
  stackTop = this.dataStart;
  frame = this.dataStart;
  calls: Call[] = [];
  returns: number[] = [];

  errorHandler: number | null = null;
  /** The op that failed, while its handler runs. */
  failedAt: number | null = null;
  errorNumber = 0;
  errorLine = 0;
  /** The timer's is 0, and each key has its number. */
  readonly traps = new Map<number, Trap>();
  timerTicks = 0;
  timerDue = 0;

  seed = FIRST_SEED;
  nextData = 0;
  segment = DATA_SEGMENT;

  /** Where SADD has laid out each string variable. */
  readonly laidOut = new Map<number, number>();

  readonly keys: Key[] = [];
  keysPressed = 0;
  /** What KEY has given to the function keys, and to the keys that a program defines for trapping. */
  readonly keyTexts = new Map<number, string>();
  /** What port 60h reads. */
  scanCode = 0;
  /** The last tick in which the program wanted input and found none. */
  askedAt = -1;
  /** Whether it stands in a statement that only input can end. */
  isBlocked = false;
  isEditing = false;

  /** The speaker is busy until this tick. */
  soundUntil = 0;
  onSound: ((hertz: number, startTick: number, ticks: number) => void) | null = null;

  private readonly idleWatch = new IdleWatch(this.memory.bytes.buffer);

  constructor(codePage: CodePage) {
    this.codePage = codePage;
    this.video = new Video(this.memory.bytes, codePage);
    this.console = new Console(this.video, () => this.sound(800, TICKS_A_SECOND / 4));
    this.mouse = freshMouse(this.video);
  }

  /** Queues a note, or with 0 hertz a rest. */
  sound(hertz: number, ticks: number): void {
    const start = Math.max(this.ticks, this.soundUntil);
    this.soundUntil = start + ticks;
    this.memory.changes += 1;
    if (hertz > 0) this.onSound?.(hertz, start, ticks);
  }

  /** Gives up the rest of this tick. */
  wait(): void {
    this.left = 0;
  }

  /** The program has looked at something that changes only between ticks. `site` tells one look from another. */
  poll(site: number): void {
    if (this.idleWatch.isIdle(this, site)) this.wait();
  }

  /** The program has looked for input and found none. */
  ask(site: number): void {
    this.askedAt = this.ticks;
    this.poll(site);
  }

  /** Takes a key, or notes that the program cannot go on without one. */
  needKey(): Key | undefined {
    const key = this.keys.shift();
    this.isBlocked = !key;
    if (key) this.memory.changes += 1;
    else this.askedAt = this.ticks;
    return key;
  }
}
