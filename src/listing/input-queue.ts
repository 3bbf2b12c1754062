import type { Machine } from '../basic/machine/machine.ts';
import type { Program } from '../basic/program.ts';

/** `press` is a key going down and `click` a button. All else is `other`. */
export type InputKind = 'press' | 'click' | 'other';

export type InputEvent = (machine: Machine) => void;

/** Three seconds. A program that takes longer has stopped asking. */
const LONGEST_WAIT_TICKS = 55;

const KEYS_A_TICK = 8;

/** The driver keeps only the place of the last press, so a second must wait until the first is read. */
function hasUnreadClick({ mouse, isEditing }: Machine): boolean {
  return mouse.isCounted && !isEditing && mouse.presses.some(({ count }) => count > 0);
}

/** A person's keys and clicks, given to a program no faster than it takes them. */
export class InputQueue {
  private readonly waiting: { event: InputEvent; kind: InputKind }[] = [];
  private waitedTicks = 0;

  add(event: InputEvent, kind: InputKind): void {
    this.waiting.push({ event, kind });
  }

  /** Call it before each tick. */
  feed({ machine }: Program): void {
    if (!hasUnreadClick(machine)) this.waitedTicks = 0;
    let typed = 0;
    while (this.waiting.length > 0) {
      const [{ event, kind }] = this.waiting;
      if (kind === 'click' && hasUnreadClick(machine) && ++this.waitedTicks < LONGEST_WAIT_TICKS) return;
      this.waiting.shift();
      event(machine);
      // A button stays down for a tick, or a program that only looks at it would miss a quick click.
      if (kind === 'click') return;
      // A pasted answer is longer than the keyboard's buffer.
      if (kind === 'press' && machine.isEditing && ++typed === KEYS_A_TICK) return;
    }
  }
}
