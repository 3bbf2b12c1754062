// The browser's Back closes what lies over the game, by way of a spare entry in the history.
let hasSpareEntry = false;
const closers: (() => boolean)[] = [];

addEventListener('popstate', ({ state }) => {
  const wasSpare = hasSpareEntry;
  hasSpareEntry = false;
  // A link that is opened makes an entry of its own, with no state.
  if (!wasSpare || state === null) return;
  if (!closers.some((close) => close())) history.back();
});

/** `close` returns whether there was anything to close. */
export function closeOnBack(close: () => boolean): void {
  closers.push(close);
}

/** Call it when something opens. The entry is reused, because going back by script would race with what opens next. */
export function catchBack(): void {
  if (hasSpareEntry) return;
  hasSpareEntry = true;
  history.pushState(history.state ?? '', '');
}
