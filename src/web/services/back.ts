// The browser's Back closes what lies over the game, by way of a spare entry in the history.
import { showFragment } from './address.ts';
import { recall, remember } from './tab-memory.ts';

const SPARE = 'solit/spare-entry';

/** A reload stays on the entry that it was on. */
let hasSpareEntry = isReload() && recall(SPARE) === 'yes';

function isReload(): boolean {
  const [arrival] = performance.getEntriesByType('navigation');
  return arrival instanceof PerformanceNavigationTiming && arrival.type === 'reload';
}

function noteSpareEntry(isThere: boolean): void {
  hasSpareEntry = isThere;
  remember(SPARE, isThere ? 'yes' : null);
}

noteSpareEntry(hasSpareEntry);

/** `close` returns whether there was anything to close. */
export function closeOnBack(close: () => boolean): void {
  addEventListener('popstate', ({ state }) => {
    const wasSpare = hasSpareEntry;
    noteSpareEntry(false);
    // A link that is opened makes an entry of its own, with no state.
    if (wasSpare && state !== null && !close()) history.back();
  });
}

/** Call it when something opens. The entry is reused, because going back by script would race with what opens next. */
export function catchBack(): void {
  if (hasSpareEntry) return;
  const { href } = location;
  noteSpareEntry(true);
  // The entry below loses its link, or Back would open that again.
  showFragment('');
  history.pushState(history.state, '', href);
}
