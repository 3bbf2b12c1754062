// All that a host sees of the shell.

import { CP437 } from '../pc/code-pages/code-page.ts';
import { VARIANTS } from '../session/play/games.ts';
import { openSession, type Session } from '../session/play/session.ts';
import { DEFAULT_OPTIONS, loadOptions, type Options } from '../session/storage/options.ts';
import { listSaves, loadFirst, type Sitting } from '../session/storage/saves.ts';
import { foldOldAttempts } from '../session/storage/statistics.ts';
import { openVault, type Vault } from '../session/storage/vault.ts';
import type { Look } from '../table/layout.ts';
import { ENGLISH, say } from '../words/phrase.ts';
import { setupFor, sitDown, sittingFor } from './actions/deals.ts';
import { showUnasked } from './actions/effects.ts';
import { openText } from './actions/import.ts';
import { followLanguage } from './actions/settings.ts';
import { Recogniser } from './model/gestures.ts';
import type { Host } from './model/host.ts';
import { freshDealState, freshPosition, type Shell } from './model/state.ts';
import { typeDigits } from './panels/deal-question.ts';

export { setVisible, tick, timeToNextTick } from './actions/clock.ts';
export { startGame } from './actions/deals.ts';
export { tell } from './actions/effects.ts';
export { exportAll } from './actions/export.ts';
export { enterMoves, openBytes } from './actions/import.ts';
export { catchUp } from './actions/keeping.ts';
export { dressAsLinked, openLink, reportingBadInput } from './actions/links.ts';
export { playMove } from './actions/play.ts';
export { changeOptions, followLanguage, followOptions } from './actions/settings.ts';
export { greetNewcomer } from './actions/welcome.ts';
export { pressItem } from './input/items.ts';
export { pressKey } from './input/keys.ts';
export { focusItem } from './input/panel.ts';
export { clickOn, hover, perform, pressPlace, recognise } from './input/pointer.ts';
export type { PointerSample } from './model/gestures.ts';
export type { Host, Locale, Question, ScreenFormat, View } from './model/host.ts';
export { quietHost } from './model/quiet-host.ts';
export { inWords, layoutOf, lookOf, sessionOf } from './model/read.ts';
export type { Shell } from './model/state.ts';
export { buildPanel } from './panels/dialogs.ts';
export { closeButton, wordFor } from './panels/items.ts';
export { barItems, MENU_COUNT } from './panels/menus.ts';
export { countersOf, handyItems, offeredItems, statusContent } from './panels/status.ts';
export { drawShell, drawStill } from './view/draw.ts';
export { filmOf, framesOf } from './view/film.ts';

export interface Start {
  readonly session?: Session;
  readonly saveId?: string;
  readonly look?: Partial<Look>;
  /** They stand above the stored ones, and are not saved. */
  readonly options?: Partial<Options>;
}

function lastSitting(vault: Vault, preferred: string | undefined): Sitting | null {
  const saves = listSaves(vault);
  return loadFirst(vault, [...saves.filter(({ id }) => id === preferred), ...saves]);
}

/** Starts with the given session, else with the save of that id, else the latest save, else a new deal. */
export function openShell(host: Host, start: Start = {}): Shell {
  const vault = host.store && openVault(host.store, host.uniqueId);
  if (vault) foldOldAttempts(vault, host.uniqueId);
  const options = { ...(vault ? loadOptions(vault) : DEFAULT_OPTIONS), ...start.options };
  const saved = !start.session && vault && lastSitting(vault, start.saveId);
  const sitting =
    saved || sittingFor(host, start.session ?? openSession(setupFor(options, VARIANTS[0], host.askDeal())));
  const app: Shell['app'] = {
    view: 'game',
    options,
    locale: { language: ENGLISH, codePage: CP437 },
    askedLook: start.look ?? {},
    pointer: null,
    barFocus: null,
    isAltHeld: false,
    gestures: new Recogniser(),
    savedAt: 0,
    due: 0,
    clockRead: host.now(),
  };
  const previous = vault && sitting.previousId ? loadFirst(vault, [{ id: sitting.previousId }]) : null;
  const shell: Shell = {
    host,
    vault,
    app,
    game: freshDealState(sitting, previous ?? undefined),
    position: freshPosition(),
  };
  followLanguage(shell);
  sitDown(shell, sitting);
  return shell;
}

/** Text that the player pasted, dropped or opened. */
export function takeText(shell: Shell, text: string): void {
  const asking = shell.game.panel?.name;
  if (asking?.kind === 'dealByNumber' && text.trim().length < 20) {
    typeDigits(asking, text.trim().replace(/\s/g, ' '));
  } else {
    openText(shell, text);
  }
}

/** Shows the dialog of a win, once the cascade is over. */
export function reportWin(shell: Shell): void {
  const { game, position } = shell;
  if (!position.isWinNew || position.animations.length > 0) return;
  position.isWinNew = false;
  if (!game.panel) showUnasked(shell, { kind: 'won' });
}

/** Tells the player of trouble with storage, once no other dialog is open. */
export function reportTroubles(shell: Shell): void {
  if (shell.game.panel || !shell.vault?.troubles.length) return;
  showUnasked(shell, {
    kind: 'message',
    title: 'storage',
    text: shell.vault.troubles.splice(0).map((trouble) => say(trouble)),
  });
}
