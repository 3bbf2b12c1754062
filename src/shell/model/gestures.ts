// The one place that decides what a pointer has done. It knows pixels and time, and neither the page nor the cards.
import type { Cell } from '../../pc/screen.ts';

export interface PointerSample {
  /** `lost`: the browser has taken the pointer away, or a second finger has come. */
  readonly type: 'down' | 'move' | 'up' | 'lost';
  readonly x: number;
  readonly y: number;
  /** In milliseconds. */
  readonly time: number;
  readonly isFinger: boolean;
  /** The cell at x and y, which may lie off the screen. Null for a press beside the canvas. */
  readonly cell: Cell | null;
}

/** What is on the screen. Its parts are compared by identity. */
export interface Scene {
  /** The view, the game, the dialog and the layout. A double click never reaches across a change of these. */
  readonly stage: readonly unknown[];
  /** The cards as they lie. */
  readonly cards: readonly unknown[];
  /** A press here could become something else than a click, so it must wait for its release. */
  readonly waits: boolean;
}

export interface Click {
  readonly kind: 'click' | 'doubleClick';
  readonly cell: Cell | null;
  readonly isFinger: boolean;
}

/** A drag is one `lift`, any number of `drag`s, and a `drop` or a `cancel`. */
export interface Dragging {
  readonly kind: 'lift' | 'drag' | 'drop';
  readonly from: Cell;
  readonly at: Cell;
  readonly isFinger: boolean;
}

export type Gesture = Click | Dragging | { readonly kind: 'cancel' };

/** As in Windows. */
export const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 20;
const DRAG_PIXELS = { mouse: 4, finger: 10 };

interface Press {
  readonly start: PointerSample;
  readonly scene: Scene;
  isDrag: boolean;
}

function distance(one: PointerSample, other: PointerSample): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function isSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.every((part, at) => part === other[at]);
}

export class Recogniser {
  private held: Press | null = null;
  /** The click that another could make a double click of. */
  private first: Press | null = null;

  /** `scene` is what the screen shows at the time of the sample. */
  take(sample: PointerSample, scene: Scene): Gesture | null {
    const { held } = this;
    // Its release was never seen, so the card in the hand has no receiver.
    if (sample.type === 'down' && held?.isDrag && held.scene.waits) {
      this.forget();
      return { kind: 'cancel' };
    }
    if (sample.type === 'down') return this.press({ start: sample, scene, isDrag: false });
    if (!held) return null;
    const isAsItBegan = isSame(held.scene.stage, scene.stage) && isSame(held.scene.cards, scene.cards);
    if (sample.type === 'up' || sample.type === 'lost' || !isAsItBegan) this.held = null;
    if (sample.type !== 'lost' && isAsItBegan) return this.follow(held, sample);
    // A press that has acted at once has changed the screen itself, and leaves nothing to cancel.
    return held.scene.waits ? { kind: 'cancel' } : null;
  }

  /** Other input has come between, so what the pointer has begun means nothing. */
  forget(): void {
    this.held = null;
    this.first = null;
  }

  private press(press: Press): Gesture | null {
    this.held = press;
    return press.scene.waits ? null : this.click(press);
  }

  private follow(press: Press, sample: PointerSample): Gesture | null {
    const { start, scene, isDrag: wasDrag } = press;
    const { isFinger, cell: from } = start;
    press.isDrag ||= distance(sample, start) > DRAG_PIXELS[isFinger ? 'finger' : 'mouse'];
    if (!press.isDrag) return sample.type === 'up' && scene.waits ? this.click(press) : null;
    if (scene.waits) this.first = null;
    if (!from || !sample.cell) return null;
    const going = wasDrag ? 'drag' : 'lift';
    return { kind: sample.type === 'up' ? 'drop' : going, from, at: sample.cell, isFinger };
  }

  private click(press: Press): Gesture | null {
    const { first } = this;
    const { cell, isFinger, time } = press.start;
    const isSecond =
      first !== null &&
      time - first.start.time <= DOUBLE_CLICK_MILLISECONDS &&
      distance(press.start, first.start) < DOUBLE_CLICK_PIXELS;
    this.first = isSecond ? null : press;
    if (!isSecond) return { kind: 'click', cell, isFinger };
    if (isSame(first.scene.stage, press.scene.stage)) return { kind: 'doubleClick', cell, isFinger };
    this.held = null;
    return null;
  }
}
