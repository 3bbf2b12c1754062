import type { Store } from '../session/vault.ts';
import { tick } from '../shell/clock.ts';
import type { Host } from '../shell/host.ts';
import { tell } from '../shell/state.ts';
import { openText } from '../shell/transfer.ts';
import { LAST_DEAL } from '../table/game.ts';
import { chooseLanguage, say } from '../words/phrase.ts';
import type { WordKey } from '../words/table.ts';
import { createDisplay, showScreen } from './display.ts';
import { download } from './dom.ts';
import { chooseFile } from './files.ts';
import { openSolver } from './solver.ts';
import { openSpeaker } from './sound.ts';
import type { Update } from './update.ts';

/** Even naming localStorage throws where it is blocked, so each call names it anew. */
const store: Store = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, value) => localStorage.setItem(key, value),
  remove: (key) => localStorage.removeItem(key),
};

/** Chance chooses, as Enter does in the listing. A link or the Game menu gives a number. */
function askDeal(): number {
  return 1 + Math.floor(Math.random() * LAST_DEAL);
}

export function browserHost(update: Update, page: Pick<Host, 'announce' | 'toggleListing'>): Host {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let language = chooseLanguage(navigator.languages);
  addEventListener('languagechange', () => {
    language = chooseLanguage(navigator.languages);
    update(tick);
  });
  const report = (note: WordKey): void => update((shell) => tell(shell, say(note)));

  /** The clipboard and full screen are missing in some browsers and refused in others. */
  function whenAllowed(action: () => Promise<unknown>, refusal: WordKey): void {
    const run = (): void =>
      void Promise.resolve()
        .then(action)
        .catch(() => report(refusal));
    afterGesture(run);
  }

  const copy = (text: string): void =>
    whenAllowed(() => navigator.clipboard.writeText(text).then(() => report('copied')), 'notCopied');
  const paste = async (): Promise<void> => {
    const text = await navigator.clipboard.readText();
    update((shell) => openText(shell, text));
  };

  return {
    ...page,
    ...openSolver(update),
    store,
    askDeal,
    copy,
    language: () => language,
    animates: () => !reducedMotion.matches,
    now: () => Date.now(),
    uniqueId: () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10),
    sound: openSpeaker(),
    copyLink: (fragment) => copy(`${location.href.split('#')[0]}#${fragment}`),
    paste: () => whenAllowed(paste, 'pasteByKey'),
    openFile: () => afterGesture(() => chooseFile(update)),
    saveText: (name, text) => download(name, new Blob([text], { type: 'text/plain' })),
    savePicture(name, screen) {
      const display = createDisplay(screen.rows);
      showScreen(display, screen);
      display.canvas.toBlob((blob) => blob && download(name, blob));
    },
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
