import { parseChoice } from '../input/choice.ts';
import type { TextScreen } from '../pc/screen.ts';
import { PAGE_OPTION, pairsOf } from '../session/link.ts';
import {
  catchUp,
  drawShell,
  openLink,
  openShell,
  reportingBadInput,
  reportTroubles,
  setVisible,
  tick,
  timeToNextTick,
} from '../shell/index.ts';
import { showScreen } from './display.ts';
import { acceptPasteAndDrop, type OpenProgram } from './files.ts';
import { browserHost } from './host.ts';
import { listenToKeys } from './keyboard.ts';
import type { Workbench } from './listing/workbench.ts';
import { keepOffline } from './offline.ts';
import { openPage } from './page.ts';
import { part } from './parts.ts';
import { waitClick } from './pointer.ts';
import type { Update } from './update.ts';

let screen: TextScreen | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let workbench: Workbench | undefined;

const update: Update = (change) => {
  change(shell);
  reportTroubles(shell);
  screen = drawShell(shell, screen);
  showScreen(page.display, screen);
  page.show(shell);
  workbench?.show();
  // The tab remembers its own game.
  const { id } = shell.game.sitting;
  if (history.state !== id) history.replaceState(id, '');
  clearTimeout(timer);
  const wait = timeToNextTick(shell);
  if (wait !== null) timer = setTimeout(update, wait, tick);
};

const withWorkbench = part(update, async () => {
  const { openWorkbench } = await import('./listing/workbench.ts');
  workbench ??= openWorkbench(shell, update, page.display);
  return workbench;
});
const withDos = part(update, () => import('./dos/view.ts'));
const openDos = (): void => withDos((dos) => dos.openDos(shell, update));
const openProgram: OpenProgram = (name, content) => withWorkbench((bench) => bench.openFile(name, content));

/** The link leaves the address, so that a reload does not open it again. */
function followLink(): void {
  const pairs = pairsOf(location.hash.slice(1));
  if (pairs.length === 0) return;
  history.replaceState(null, '', location.pathname + location.search);
  if (!pairs.every((pair) => PAGE_OPTION.test(pair))) openLink(shell, pairs.join('&'));
  const [view, program] = ['view=', 'program='].map((name) =>
    pairs.find((pair) => pair.toLowerCase().startsWith(name))?.slice(name.length),
  );
  reportingBadInput(shell, () => {
    if (view !== undefined && parseChoice('view', ['listing', 'dos'], view) === 'dos') openDos();
    else if (program) withWorkbench((bench) => bench.openShared(program));
    else if (view) withWorkbench((bench) => bench.setOpen(true));
  });
}

const page = openPage(update);
const toggleListing = (): void => withWorkbench((bench) => bench.setOpen(!bench.isOpen()));
const shell = openShell(
  browserHost(update, { announce: page.announce, toggleListing, openDos }, openProgram),
  { saveId: String(history.state) },
);

waitClick(page.display, update);
listenToKeys(update, page.display.canvas);
acceptPasteAndDrop(update, openProgram);
addEventListener('hashchange', () => update(followLink));
addEventListener('storage', ({ key }) => key?.endsWith(shell.game.sitting.id) && update(catchUp));
addEventListener('visibilitychange', () => {
  update(() => {
    catchUp(shell);
    setVisible(shell, !document.hidden);
  });
});
update(followLink);
if (document.hidden) update(() => setVisible(shell, false));
keepOffline(() => navigator.userActivation?.hasBeenActive === false && !shell.game.panel && !workbench);
