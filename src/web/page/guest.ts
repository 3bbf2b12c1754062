// In a frame the page is a guest. The keyboard and the history are its host's.

export const IS_GUEST = window !== parent;

/** It has no origin, and so no storage and no service worker. */
export const IS_SANDBOXED = origin === 'null' && location.protocol !== 'file:';

/** For every move of the focus that may come without a press in this page. */
export function takeFocus(
  target: { focus(options?: FocusOptions): void } | null | undefined,
  options?: FocusOptions,
): void {
  if (!IS_GUEST || document.hasFocus()) target?.focus(options);
}

/** It tells apart two frames of one host that have the same address. */
export function placeAmongFrames(): number {
  return Array.from({ length: parent.length }, (_, place) => parent[place]).indexOf(window);
}
