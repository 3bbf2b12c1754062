import { parseChoice } from '../input/choice.ts';
import type { TextScreen } from '../pc/screen.ts';
import { OPTIONS } from '../session/storage/options.ts';
import { PAGE_OPTION, pairsOf } from '../session/text/link.ts';
import {
  catchUp,
  drawShell,
  followOptions,
  greetNewcomer,
  openLink,
  openShell,
  reportingBadInput,
  reportTroubles,
  reportWin,
  setVisible,
  tick,
  timeToNextTick,
} from '../shell/index.ts';
import type { Workbench } from './listing/workbench.ts';
import { showScreen } from './page/display.ts';
import { listenToKeys } from './page/keyboard.ts';
import { openPage } from './page/page.ts';
import { waitClick } from './page/pointer.ts';
import { openAlarm } from './services/alarm.ts';
import { catchBack, closeOnBack } from './services/back.ts';
import { acceptPasteAndDrop, type OpenProgram } from './services/files.ts';
import { browserHost, isFirstVisit } from './services/host.ts';
import { keepOffline } from './services/offline.ts';
import { onceLoaded, part } from './services/parts.ts';
import { recall, WORKBENCH_PLACE } from './services/tab-memory.ts';
import type { Update } from './update.ts';

let screen: TextScreen | undefined;
const wakeIn = openAlarm(() => update(tick));
let workbench: Workbench | undefined;

const update: Update = (change) => {
  change(shell);
  reportWin(shell);
  shell.app.isComparing = workbench?.isOpen();
  // The Listing view says in its own place what is not saved, and a dialog would swallow the typing.
  if (!shell.app.isComparing) reportTroubles(shell);
  const isCovered =
    shell.app.isComparing || (shell.game.panel && shell.game.panel.name.kind !== 'titleScreen');
  if (isCovered && shell.host.isTouch()) catchBack();
  screen = drawShell(shell, screen);
  showScreen(page.display, screen);
  page.show(shell);
  workbench?.show();
  // The tab remembers its own game.
  const { id } = shell.game.sitting;
  if (history.state !== id) history.replaceState(id, '');
  wakeIn(timeToNextTick(shell));
};

const withWorkbench = part(update, async () => {
  const { openWorkbench } = await import('./listing/workbench.ts');
  workbench ??= openWorkbench(shell, update, page.display);
  return workbench;
});
const withDos = part(update, () => import('./dos/view.ts'));
const openDos = (): void => withDos((dos) => dos.openDos(shell, update));
const openProgram: OpenProgram = (name, content) => withWorkbench((bench) => bench.openFile(name, content));

function openView(pairs: readonly string[]): void {
  const optionNamed = (name: string): string | undefined =>
    pairs.find((pair) => pair.toLowerCase().startsWith(`${name}=`))?.slice(name.length + 1);
  const view = optionNamed('view');
  const program = optionNamed('program');
  const line = optionNamed('line');
  if (view !== undefined && parseChoice('view', ['listing', 'dos'], view) === 'dos') openDos();
  else if (program) withWorkbench((bench) => bench.openShared(program));
  else if (view || line) withWorkbench((bench) => bench.setOpen(true));
  if (line) onceLoaded(() => withWorkbench((bench) => bench.showLine(Number(line))));
}

/** Once a link has opened it leaves the address, so that a reload does not open it again. */
function followLink(): void {
  const link = location.hash;
  const pairs = pairsOf(link.slice(1));
  if (pairs.length === 0) return;
  if (!pairs.every((pair) => PAGE_OPTION.test(pair))) openLink(shell, pairs.join('&'));
  reportingBadInput(shell, () => openView(pairs));
  onceLoaded(() => {
    // The DOS view keeps an address of its own.
    if (location.hash !== link || link === '#view=dos') return;
    history.replaceState(history.state, '', location.pathname + location.search);
  });
}

const page = openPage(update);
function toggleListing(): void {
  // Decided now, so that asking twice while the view loads does not close it again.
  const isWanted = !workbench?.isOpen();
  withWorkbench((bench) => bench.setOpen(isWanted));
}
const isNewcomer = isFirstVisit() && location.hash.length <= 1;
const shell = openShell(
  browserHost(update, { announce: page.announce, hush: page.hush, toggleListing, openDos }, openProgram),
  { saveId: String(history.state) },
);

waitClick(page.display, update);
listenToKeys(update, page.display.canvas);
acceptPasteAndDrop(update, openProgram);
addEventListener('hashchange', () => update(followLink));
addEventListener('storage', ({ key }) => {
  if (key === OPTIONS.prefix) update(followOptions);
  else if (key?.endsWith(shell.game.sitting.id)) update(catchUp);
});
addEventListener('visibilitychange', () => {
  update(() => {
    catchUp(shell);
    setVisible(shell, !document.hidden);
  });
});
closeOnBack(() => {
  const closesListing = !shell.game.panel && shell.host.isTouch() && !document.getElementById('dos');
  const wasOpen = shell.game.panel !== undefined || (closesListing && workbench?.isOpen() === true);
  update(({ game }) => {
    if (closesListing) workbench?.setOpen(false);
    game.panel = undefined;
  });
  return wasOpen;
});
const wasComparing = recall(WORKBENCH_PLACE) !== null && location.hash === '';
update(isNewcomer ? greetNewcomer : followLink);
if (wasComparing) toggleListing();
if (shell.host.isTouch()) import('./dos/font.ts').catch(() => undefined);
if (document.hidden) update(() => setVisible(shell, false));
keepOffline(() => navigator.userActivation?.hasBeenActive === false && !shell.game.panel && !workbench);
