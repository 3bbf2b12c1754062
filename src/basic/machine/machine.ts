// The state of a running program, and of the PC under it.
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import type { Key } from '../../pc/keyboard.ts';
import { freshMouse, type Mouse } from '../../pc/mouse.ts';
import { FIRST_SEED } from '../../pc/rnd.ts';
import type { Fault } from '../errors.ts';
import { Clock, TICKS_A_SECOND } from './clock.ts';
import { Console, type Printer } from './console.ts';
import { Disk } from './disk.ts';
import { Events } from './events.ts';
import { IdleWatch } from './idle.ts';
import { DATA_SEGMENT, Memory } from './memory.ts';
import { Speaker } from './speaker.ts';
import { Stack } from './stack.ts';
import type { Value } from './types.ts';
import { Video } from './video.ts';

export interface Datum {
  readonly text: string;
  /** `spoilt` has more than blanks after its closing quote, and cannot be read. */
  readonly form: 'plain' | 'quoted' | 'spoilt';
}

export class Machine {
  readonly clock = new Clock();
  readonly memory = new Memory(this.clock);
  readonly stack = new Stack(this.memory);
  readonly events = new Events(this.clock);
  readonly speaker = new Speaker(this.clock);
  readonly disk = new Disk(this.clock);
  readonly video: Video;
  readonly console: Console;
  readonly mouse: Mouse;
  readonly codePage: CodePage;

  /** The op that runs, or runs next. */
  pc = 0;
  hasEnded = false;
  /** A debugger pauses at STOP, and the program may go on from there. */
  hasDebugger = false;
  fault: Fault | null = null;

  errorHandler: number | null = null;
  /** The op that failed, while its handler runs. */
  failedAt: number | null = null;
  errorNumber = 0;
  errorLine = 0;

  seed = FIRST_SEED;
  readonly data: Datum[] = [];
  nextData = 0;
  segment = DATA_SEGMENT;

  /** What the PRINT or INPUT that is under way works with. As in QBasic, one inside another shares it. */
  printer: Printer;
  format: { readonly text: string; at: number } | null = null;
  channel = 0;
  answers: Value[] = [];

  readonly keys: Key[] = [];
  keysPressed = 0;
  /** The tick in which a script last pressed a key or a button. */
  pressedAt = -1;
  /** What KEY has given to the function keys, and to the keys that a program defines for trapping. */
  readonly keyTexts = new Map<number, string>();
  /** What port 60h reads. */
  scanCode = 0;
  /** The last tick in which the program wanted input and found none. */
  askedAt = -1;
  /** How often the program has asked the mouse's driver for news. */
  mouseLooks = 0;
  /** The look that ends the tick. A host that is in a hurry sets it, for a loop that never looks idle. */
  lastMouseLook = Number.POSITIVE_INFINITY;
  /** Whether it stands in a statement that only input can end. */
  isBlocked = false;
  isEditing = false;

  private readonly idleWatch = new IdleWatch(this.memory.bytes.buffer);

  constructor(codePage: CodePage) {
    this.codePage = codePage;
    this.video = new Video(this.memory.bytes, codePage);
    this.console = new Console(this.video, this.clock, () => this.beep());
    this.printer = this.console;
    this.mouse = freshMouse(this.video);
  }

  /** It cuts the music short, and the program does not wait for it. */
  beep(): void {
    this.clock.spend(this.clock.pace);
    this.speaker.stop();
    this.speaker.add(800, TICKS_A_SECOND / 4);
  }

  endPrint(): void {
    this.printer = this.console;
    this.format = null;
  }

  /** The program has looked at something that changes only between ticks. `question` tells two looks of one op apart. */
  poll(question = 0): void {
    if (this.idleWatch.isIdle(this, question)) this.clock.wait();
  }

  /** The program has looked for input and found none. */
  ask(question = 0): void {
    this.askedAt = this.clock.ticks;
    this.poll(question);
  }

  lookAtMouse(question: number): void {
    this.mouseLooks += 1;
    if (this.mouseLooks >= this.lastMouseLook) this.clock.wait();
    this.ask(question);
  }

  /** Waits for a key, and leaves it in the buffer. */
  *peekKey(): Generator<void, Key> {
    while (this.keys.length === 0) {
      this.isBlocked = true;
      this.askedAt = this.clock.ticks;
      yield;
    }
    this.isBlocked = false;
    return this.keys[0];
  }

  *nextKey(): Generator<void, Key> {
    const key = yield* this.peekKey();
    this.keys.shift();
    this.memory.changes += 1;
    return key;
  }
}
