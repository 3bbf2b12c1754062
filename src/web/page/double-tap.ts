import { DOUBLE_CLICK_MILLISECONDS } from '../../shell/index.ts';

const NEAR_PIXELS = 20;
let first: { readonly event: PointerEvent; readonly pressed: Element | null } | null = null;
let isSecond = false;
/** The first press moved what it hit, so the second would fall on something that the player did not aim at. */
let isStray = false;

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest('button, canvas') : null;
}

function controlUnder({ clientX, clientY }: PointerEvent): Element | null {
  return controlOf(document.elementFromPoint(clientX, clientY));
}

function followsClosely(event: PointerEvent, last: PointerEvent): boolean {
  const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
  return distance < NEAR_PIXELS && event.timeStamp - last.timeStamp <= DOUBLE_CLICK_MILLISECONDS;
}

function notePress(event: PointerEvent): void {
  isSecond = first !== null && followsClosely(event, first.event);
  isStray = isSecond && first?.pressed != null && controlUnder(first.event) !== first.pressed;
  first = isSecond ? null : { event, pressed: controlOf(event.target) };
}

function dropIfStray(event: UIEvent): void {
  // A screen reader's click comes with no press, and has no count.
  if (!isStray || (event.type === 'click' && event.detail === 0)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener('pointerdown', notePress, true);
for (const type of ['pointerdown', 'mousedown', 'click'] as const) addEventListener(type, dropIfStray, true);
addEventListener(
  'keydown',
  () => {
    first = null;
    isSecond = false;
    isStray = false;
  },
  true,
);

/** Whether the latest press, anywhere on the page, came straight after another in the same place. */
export function isSecondPress(): boolean {
  return isSecond;
}
