// The title screen, and its ways in.

import { COMFORTS } from '../../session/play/comforts.ts';
import { KINDS } from '../../session/play/games.ts';
import { chosenCards, lookOf, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { showPanel, tell } from './effects.ts';
import { changeOptions, setComforts } from './settings.ts';

/** The three languages come before the three ways in. */
const BOOK_BUTTON = 3;
const CLOSE_BUTTON = 6;

/** A player who has made choices gets a button that keeps them, and the focus is there for a hasty Enter. */
export function showTitle(shell: Shell): void {
  const { options } = shell.app;
  const hasClose =
    COMFORTS.some((name) => options[name]) || options.oneTap || chosenCards(shell).cards === 'fine';
  showPanel(shell, { kind: 'titleScreen', hasClose }, hasClose ? CLOSE_BUTTON : BOOK_BUTTON);
}

export function greetNewcomer(shell: Shell): void {
  showTitle(shell);
  shell.position.note = KINDS[setupOf(shell).game].noteOnTable(lookOf(shell)) ?? undefined;
}

export function playAsTheBook(shell: Shell): void {
  const { note } = shell.position;
  if (shell.app.options.oneTap || COMFORTS.some((name) => shell.app.options[name])) setComforts(shell, false);
  else if (note) tell(shell, note);
  if (lookOf(shell).cards === 'fine') changeOptions(shell, { cards: 'plain' });
}

export function playInComfort(shell: Shell): void {
  setComforts(shell, true);
  changeOptions(shell, { cards: 'fine' });
}
