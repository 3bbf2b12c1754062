import { parseChoice } from '../input/choice.ts';
import type { TextScreen } from '../pc/screen.ts';
import { OPTIONS } from '../session/storage/options.ts';
import { PAGE_OPTION, pairsOf } from '../session/text/link.ts';
import {
  catchUp,
  drawShell,
  dressAsLinked,
  followOptions,
  greetNewcomer,
  openLink,
  openShell,
  reportingBadInput,
  reportTroubles,
  reportWin,
  type Shell,
  setVisible,
  tick,
  timeToNextTick,
  type View,
} from '../shell/index.ts';
import { showScreen } from './page/display.ts';
import { changeWatch } from './page/dom.ts';
import { IS_GUEST, placeAmongFrames } from './page/guest.ts';
import { listenToKeys } from './page/keyboard.ts';
import { openPage } from './page/page.ts';
import { waitClick } from './page/pointer.ts';
import { showFragment } from './services/address.ts';
import { openAlarm } from './services/alarm.ts';
import { catchBack, closeOnBack } from './services/back.ts';
import { acceptPasteAndDrop, type OpenProgram } from './services/files.ts';
import { browserHost, isFirstVisit } from './services/host.ts';
import { keepOffline } from './services/offline.ts';
import { onceLoaded } from './services/parts.ts';
import { recall, remember, WORKBENCH_PLACE } from './services/tab-memory.ts';
import type { Update } from './update.ts';
import { openViews } from './views.ts';

/** A frame gets its link anew whenever its host is reloaded, so it remembers which game that link has led to. */
const FRAME_GAME = `solit/frame ${placeAmongFrames()} ${location.href}`;
const frameGame = IS_GUEST ? recall(FRAME_GAME) : null;

const gameChanged = changeWatch();
let screen: TextScreen | undefined;
const wakeIn = openAlarm(() => update(tick));

const update: Update = (change) => {
  change(shell);
  reportWin(shell);
  // In the other views a dialog would swallow the typing.
  if (shell.app.view === 'game') reportTroubles(shell);
  if (closesOnBack()) catchBack();
  screen = drawShell(shell, screen);
  showScreen(page.display, screen);
  page.show(shell);
  views.show();
  // The tab remembers its own game.
  const { id } = shell.game.sitting;
  if (history.state !== id) history.replaceState(id, '');
  if (IS_GUEST && gameChanged(id)) remember(FRAME_GAME, id);
  wakeIn(timeToNextTick(shell));
};

/** On a phone, Back is how things are closed. With a keyboard it closes only the DOS view. */
function closesOnBack(): boolean {
  const { app, game, host } = shell;
  const hasDialog = game.panel !== undefined && game.panel.name.kind !== 'titleScreen';
  if (IS_GUEST) return false;
  return app.view === 'dos' || (host.isTouch() && (hasDialog || app.view === 'listing'));
}

function closeTopmost(): boolean {
  const { app, game, host } = shell;
  if (app.view === 'dos') views.leaveDos();
  else if (game.panel) game.panel = undefined;
  else if (app.view === 'listing' && host.isTouch()) views.open('game');
  else return false;
  return true;
}

function openView(pairs: readonly string[]): void {
  const optionNamed = (name: string): string | undefined =>
    pairs.find((pair) => pair.toLowerCase().startsWith(`${name}=`))?.slice(name.length + 1);
  const view = optionNamed('view');
  const program = optionNamed('program');
  const line = optionNamed('line');
  const isDos = view !== undefined && parseChoice('view', ['listing', 'dos'], view) === 'dos';
  if (isDos && program !== undefined) views.playShared(program);
  else if (isDos) views.open('dos');
  else if (program) views.withWorkbench((workbench) => workbench.openShared(program));
  else if (view || line) views.open('listing');
  if (line) onceLoaded(() => views.withWorkbench((workbench) => workbench.showLine(Number(line))));
}

function followLink(fragment: string, keepsGame = false): void {
  const pairs = pairsOf(fragment);
  // Anything else would open unseen.
  views.leaveDos();
  if (!pairs.every((pair) => PAGE_OPTION.test(pair)))
    (keepsGame ? dressAsLinked : openLink)(shell, pairs.join('&'));
  reportingBadInput(shell, () => openView(pairs));
}

/** Once a link has opened it leaves the address, so that a reload does not open it again. The DOS view keeps its own. */
function followAddress(keepsGame = false): void {
  const link = location.hash;
  followLink(link.slice(1), keepsGame);
  onceLoaded(() => link && location.hash === link && shell.app.view !== 'dos' && showFragment(''));
}

const page = openPage(update);
const isNewcomer = isFirstVisit() && location.hash.length <= 1;
const openProgram: OpenProgram = (name, content) =>
  views.withWorkbench((workbench) => workbench.openFile(name, content));
const showView = (view: View): void => views.open(view);
const leaveDos = (): void => views.leaveDos();
const host = browserHost(
  update,
  { announce: page.announce, hush: page.hush, showView, leaveDos, followLink },
  openProgram,
);
const shell: Shell = openShell(host, { saveId: frameGame ?? String(history.state) });
const views = openViews(shell, update, page);

waitClick(shell, page.display, update);
listenToKeys(update, page.display.canvas, views.hidesTable);
acceptPasteAndDrop(update, openProgram);
addEventListener('hashchange', () => update(() => followAddress()));
addEventListener('storage', ({ key }) => {
  if (key === OPTIONS.prefix) update(followOptions);
  else if (key?.endsWith(shell.game.sitting.id)) update(catchUp);
  // Another tab may have made room.
  else update(tick);
});
addEventListener('visibilitychange', () => {
  update(() => {
    catchUp(shell);
    setVisible(shell, shell.app.view !== 'dos' && !document.hidden);
  });
});
closeOnBack(() => {
  const hasClosed = closeTopmost();
  update(tick);
  return hasClosed;
});
const wasComparing = recall(WORKBENCH_PLACE) !== null && location.hash === '';
// A link leads elsewhere, and a later reload must not come back to the Listing view.
if (/\bview=dos\b/i.test(location.hash)) remember(WORKBENCH_PLACE, null);
update(isNewcomer ? greetNewcomer : () => followAddress(frameGame === shell.game.sitting.id));
if (wasComparing) update(() => views.open('listing'));
if (shell.host.isTouch()) import('./dos/font.ts').catch(() => undefined);
if (document.hidden) update(() => setVisible(shell, false));
keepOffline(
  () => navigator.userActivation?.hasBeenActive === false && !shell.game.panel && shell.app.view === 'game',
);
