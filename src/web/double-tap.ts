import { DOUBLE_CLICK_MILLISECONDS } from '../shell/index.ts';

const NEAR_PIXELS = 20;
let last: PointerEvent | null = null;
let isSecond = false;

addEventListener(
  'pointerdown',
  (event) => {
    const isNear =
      last !== null && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR_PIXELS;
    isSecond = isNear && event.timeStamp - (last?.timeStamp ?? 0) <= DOUBLE_CLICK_MILLISECONDS;
    last = isSecond ? null : event;
  },
  true,
);
addEventListener(
  'keydown',
  () => {
    [last, isSecond] = [null, false];
  },
  true,
);

/** Whether the latest press, anywhere on the page, came straight after another in the same place. */
export function isSecondPress(): boolean {
  return isSecond;
}
