// The title screen, and its ways in.
import { say } from '../../words/phrase.ts';
import { lookOf, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { showPanel, tell } from './effects.ts';
import { changeOptions, hasAllComforts, toggleComforts } from './settings.ts';

/** Its three languages come before the book's game. */
const BOOK_BUTTON = 3;

export function showTitle(shell: Shell): void {
  showPanel(shell, { kind: 'titleScreen' }, BOOK_BUTTON);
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
  if (hasAllComforts(shell)) toggleComforts(shell);
  else if (note) tell(shell, note);
  if (lookOf(shell).cards === 'fine') changeOptions(shell, { cards: 'plain' });
}

export function playInComfort(shell: Shell): void {
  if (!hasAllComforts(shell)) toggleComforts(shell);
  changeOptions(shell, { cards: 'fine' });
}
