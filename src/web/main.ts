import { openScreen } from '../pc/screen.ts';
import { pause, setVisible, tick } from '../shell/clock.ts';
import { drawShell } from '../shell/draw.ts';
import { openShell, reportTroubles } from '../shell/shell.ts';
import { tell } from '../shell/state.ts';
import { openLink } from '../shell/transfer.ts';
import { say } from '../words/phrase.ts';
import { showScreen } from './display.ts';
import { acceptPasteAndDrop } from './files.ts';
import { browserHost } from './host.ts';
import { listenToKeys } from './keyboard.ts';
import type { ListingView } from './listing/view.ts';
import { keepOffline } from './offline.ts';
import { openPage } from './page.ts';
import { waitClick } from './pointer.ts';
import type { Update } from './update.ts';

const screen = openScreen();
let timer: ReturnType<typeof setTimeout> | undefined;
let listing: ListingView | null = null;

const update: Update = (change) => {
  change(shell);
  reportTroubles(shell);
  showScreen(page.display, drawShell(shell, screen));
  page.show(shell);
  listing?.show(shell);
  // The tab remembers its own game.
  if (history.state !== shell.sitting.id) {
    history.replaceState(shell.sitting.id, '');
  }
  clearTimeout(timer);
  const wait = pause(shell);
  if (wait !== null) timer = setTimeout(update, wait, tick);
};

/** The link leaves the address, so that a reload does not open it again. */
function followLink(): void {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  openLink(shell, fragment);
  history.replaceState(null, '', location.pathname + location.search);
}

async function toggleListing(): Promise<void> {
  try {
    const { openListingView } = await import('./listing/view.ts');
    listing ??= openListingView(update);
    update(listing.toggle);
  } catch {
    update(() => tell(shell, say('notLoaded')));
  }
}

const page = openPage(update);
const host = browserHost(update, { announce: page.announce, toggleListing });
const shell = openShell(host, { saveId: String(history.state) });

waitClick(page.display.canvas, update);
listenToKeys(update);
acceptPasteAndDrop(update);
addEventListener('hashchange', () => update(followLink));
addEventListener('visibilitychange', () => update(() => setVisible(shell, !document.hidden)));
update(followLink);
if (document.hidden) update(() => setVisible(shell, false));
keepOffline(() => navigator.userActivation?.hasBeenActive === false && shell.panel === null);
