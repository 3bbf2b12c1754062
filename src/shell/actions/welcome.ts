// The title screen, and its ways in.

import { COMFORTS } from '../../session/play/comforts.ts';
import { KINDS } from '../../session/play/games.ts';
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

export function greetNewcomer(shell: Shell): void {
  showTitle(shell);
  shell.position.note = KINDS[setupOf(shell).game].noteOnTable(lookOf(shell)) ?? undefined;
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
