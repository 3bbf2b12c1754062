// Saves the screen, or the whole game as an animation.
import { screenText } from '../../pc/screen-text.ts';
import { gifSteps } from '../../screens/pictures/gif.ts';
import { drawStill, filmOf, type ScreenFormat, type Shell, tell } from '../../shell/index.ts';
import { say } from '../../words/phrase.ts';
import { openDisplay, showScreen } from '../page/display.ts';
import { download } from '../page/dom.ts';
import type { Update } from '../update.ts';

const SLICE_MILLISECONDS = 30;

let isSavingGif = false;

/** It works in slices, so that the player can go on meanwhile. */
function saveGif(shell: Shell, update: Update, name: string): void {
  const steps = gifSteps(filmOf(shell));
  function work(): void {
    const until = performance.now() + SLICE_MILLISECONDS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) {
      isSavingGif = false;
      download(name, new Blob([step.value], { type: 'image/gif' }));
      tell(shell, say('gifSaved'));
      return;
    }
    shell.position.note = say('savingGif', Math.floor(100 * step.value));
    setTimeout(() => update(work));
  }
  isSavingGif = true;
  tell(shell, say('savingGif', 0));
  setTimeout(() => update(work));
}

export function saveScreen(shell: Shell, update: Update, name: string, format: ScreenFormat): void {
  if (format === 'gif') {
    if (!isSavingGif) saveGif(shell, update, name);
  } else if (format === 'text') {
    download(name, new Blob([screenText(drawStill(shell))], { type: 'text/plain' }));
  } else {
    const display = openDisplay(null);
    showScreen(display, drawStill(shell));
    display.canvas.toBlob((blob) => blob && download(name, blob));
  }
}
