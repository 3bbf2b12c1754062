import { parseChoice } from '../input/choice.ts';
import type { TextScreen } from '../pc/screen.ts';
import { PAGE_OPTION, pairsOf } from '../session/text/link.ts';
import {
  catchUp,
  drawShell,
  lookOf,
  openLink,
  openShell,
  reportingBadInput,
  reportTroubles,
  setVisible,
  tell,
  tick,
  timeToNextTick,
} from '../shell/index.ts';
import { say } from '../words/phrase.ts';
import type { Workbench } from './listing/workbench.ts';
import { showScreen } from './page/display.ts';
import { listenToKeys } from './page/keyboard.ts';
import { openPage } from './page/page.ts';
import { waitClick } from './page/pointer.ts';
import { openAlarm } from './services/alarm.ts';
import { acceptPasteAndDrop, type OpenProgram } from './services/files.ts';
import { browserHost } from './services/host.ts';
import { keepOffline } from './services/offline.ts';
import { part, soon } from './services/parts.ts';
import type { Update } from './update.ts';

let screen: TextScreen | undefined;
const wakeIn = openAlarm(() => update(tick));
let workbench: Workbench | undefined;

let panels: Promise<void> | undefined;
/** Input for a menu or dialog that has yet to arrive. */
const waiting: Parameters<Update>[0][] = [];

function loadPanels(): Promise<void> {
  panels ??= import('./panels.ts').then(
    ({ addPanels }) => {
      addPanels(shell, page, update);
      for (const change of [tick, ...waiting.splice(0)]) update(change);
    },
    () => {
      panels = undefined;
      shell.game.panel = undefined;
      waiting.length = 0;
      update(() => tell(shell, say('notLoaded')));
    },
  );
  return panels;
}

const update: Update = (change) => {
  if (shell.game.panel && !shell.app.panels) waiting.push(change);
  else change(shell);
  reportTroubles(shell);
  const lacksFont = !shell.app.panels && lookOf(shell).lines === 43;
  if (shell.game.panel || lacksFont) loadPanels();
  screen = drawShell(shell, screen);
  if (!lacksFont) showScreen(page.display, screen);
  page.show(shell);
  workbench?.show();
  // The tab remembers its own game.
  const { id } = shell.game.sitting;
  if (history.state !== id) history.replaceState(id, '');
  wakeIn(timeToNextTick(shell));
};

const withWorkbench = part(update, async () => {
  const [{ openWorkbench }] = await Promise.all([import('./listing/workbench.ts'), loadPanels()]);
  workbench ??= openWorkbench(shell, update, page.display);
  return workbench;
});
const withDos = part(update, () => loadPanels().then(() => import('./dos/view.ts')));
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
function toggleListing(): void {
  // Decided now, so that asking twice while the view loads does not close it again.
  const isWanted = !workbench?.isOpen();
  withWorkbench((bench) => bench.setOpen(isWanted));
}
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
soon(loadPanels);
keepOffline(() => navigator.userActivation?.hasBeenActive === false && !shell.game.panel && !workbench);
