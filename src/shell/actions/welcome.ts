// The title screen, and its ways in.
import { COMFORTS } from '../../session/play/comforts.ts';
import { say } from '../../words/phrase.ts';
import { lookOf, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { showPanel, tell } from './effects.ts';
import { changeOptions, hasAllComforts, setComforts } from './settings.ts';

/** The three languages come before them. */
const BOOK_BUTTON = 3;
const COMFORT_BUTTON = 4;

/** The focus is on the way that the player has, so that a hasty Enter changes nothing. */
export function showTitle(shell: Shell): void {
  showPanel(shell, { kind: 'titleScreen' }, hasAllComforts(shell) ? COMFORT_BUTTON : BOOK_BUTTON);
}

/** Seven lone cards look like a fault, so the first table says why they are. */
export function greetNewcomer(shell: Shell): void {
  const { layout, fan } = lookOf(shell);
  showTitle(shell);
  if (layout === 'book' && !fan && setupOf(shell).game === 'klondike')
    shell.position.note = say('hiddenCards');
}

export function playAsTheBook(shell: Shell): void {
  const { note } = shell.position;
  if (COMFORTS.some((name) => shell.app.options[name])) setComforts(shell, false);
  else if (note) tell(shell, note);
  if (lookOf(shell).cards === 'fine') changeOptions(shell, { cards: 'plain' });
}

export function playInComfort(shell: Shell): void {
  setComforts(shell, true);
  changeOptions(shell, { cards: 'fine' });
}
