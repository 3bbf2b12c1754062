import { ATTEMPTS } from '../../session/storage/attempts.ts';
import { PROGRAMS } from '../../session/storage/programs.ts';
import type { Store } from '../../session/storage/vault.ts';
import { followLanguage, type Host, reportingBadInput, takeText, tell, tick } from '../../shell/index.ts';
import { LAST_DEAL } from '../../table/game.ts';
import { chooseLanguage, type Phrase, say, type WordKey } from '../../words/phrase.ts';
import { download } from '../page/dom.ts';
import { IS_SANDBOXED } from '../page/guest.ts';
import type { Update } from '../update.ts';
import { aboutLink, linkTo } from './address.ts';
import { chooseFile, type OpenProgram, readFile } from './files.ts';
import { ONE_FILE_NAME, oneFile } from './one-file.ts';
import { isLoading, locales } from './parts.ts';
import { saveScreen } from './pictures.ts';
import { openSolver } from './solver.ts';
import { openSpeaker } from './speaker.ts';

let hasAskedToKeep = false;

/** Safari may erase a site's storage after a week. Firefox asks the player, so this waits for something worth keeping. */
function askToKeep(): void {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => false);
}

/** Even naming localStorage throws where it is blocked, so each call names it anew. */
const store: Store = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set(key, value) {
    localStorage.setItem(key, value);
    if (key.startsWith(ATTEMPTS.prefix) || key.startsWith(PROGRAMS.prefix)) askToKeep();
  },
  remove: (key) => localStorage.removeItem(key),
};

export function isFirstVisit(): boolean {
  try {
    return !store.keys().some((key) => key.startsWith('solit/'));
  } catch {
    return false;
  }
}

/** Chance chooses, as Enter does in the listing. A link or the Game menu gives a number. */
function askDeal(): number {
  return 1 + Math.floor(Math.random() * LAST_DEAL);
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function browserHost(
  update: Update,
  page: Pick<Host, 'announce' | 'hush' | 'showView' | 'leaveDos' | 'followLink'>,
  openProgram: OpenProgram,
): Host {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const coarse = matchMedia('(pointer: coarse)');
  const upright = matchMedia('(orientation: portrait)');
  addEventListener('languagechange', () => update(followLanguage));
  coarse.addEventListener('change', () => update(followLanguage));
  upright.addEventListener('change', () => update(tick));
  const report = (note: Phrase): void => update((shell) => tell(shell, note));

  /** The clipboard and full screen are missing in some browsers and refused in others. */
  function whenAllowed(action: () => Promise<unknown>, refusal: WordKey): void {
    const run = (): void =>
      void Promise.resolve()
        .then(action)
        .catch(() => report(say(refusal)));
    afterGesture(run);
  }

  const copy = (text: string, done = say('copied')): void =>
    whenAllowed(() => navigator.clipboard.writeText(text).then(() => report(done)), 'notCopied');
  const saveOneFile = (): Promise<void> =>
    oneFile().then(
      (html) => download(ONE_FILE_NAME, new Blob([html], { type: 'text/html' })),
      () => report(say('notLoaded')),
    );
  const paste = async (): Promise<void> => {
    const text = await navigator.clipboard.readText();
    update((shell) => takeText(shell, text));
  };

  return {
    ...page,
    ...openSolver(update),
    // Whoever sandboxes a frame wants nothing kept, so that is no trouble to report.
    store: IS_SANDBOXED ? null : store,
    askDeal,
    copy,
    today,
    language: () => chooseLanguage(navigator.languages),
    withLocale: locales(update),
    isLoading,
    isTouch: () => coarse.matches,
    isUpright: () => upright.matches,
    reactionMilliseconds: 600,
    openProgram(text) {
      openProgram('PASTED.BAS', text);
      return true;
    },
    animates: () => !reducedMotion.matches,
    now: () => Date.now(),
    uniqueId: () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10),
    sound: openSpeaker(),
    copyLink: (fragment) => copy(linkTo(fragment), aboutLink('copied')),
    saveOneFile,
    paste: () => whenAllowed(paste, 'pasteByKey'),
    openFile: () => afterGesture(() => chooseFile((file) => readFile(file, update, openProgram))),
    saveText: (name, text) => download(name, new Blob([text], { type: 'text/plain' })),
    // The menu that asked for it has yet to close.
    saveScreen: (name, format) =>
      queueMicrotask(() =>
        update((shell) => reportingBadInput(shell, () => saveScreen(shell, update, name, format))),
      ),
    toggleFullScreen: () =>
      whenAllowed(
        () =>
          document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen(),
        'noFullScreen',
      ),
  };
}

/** A finger counts as a gesture only once it lifts. */
function afterGesture(action: () => void): void {
  if (navigator.userActivation?.isActive === false) addEventListener('pointerup', action, { once: true });
  else action();
}
