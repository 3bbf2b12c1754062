// A line above every view, for as long as something is not saved.

import { exportAll, type Shell, wordFor } from '../../shell/index.ts';
import type { Update } from '../update.ts';
import { element, setText } from './dom.ts';
import { IS_GUEST } from './guest.ts';

/** Gives a function that brings it up to date. */
export function storageWarning(update: Update): (shell: Shell) => void {
  const words = element('span');
  const button = element('button', { type: 'button', id: 'export-all' });
  const root = element('p', { id: 'unsaved', class: 'keeps-keys', role: 'alert', hidden: '' }, words, button);
  button.onclick = () => update(exportAll);
  document.body.prepend(root);
  // A frame must not hold up its host's reader.
  if (!IS_GUEST) addEventListener('beforeunload', (event) => root.hidden || event.preventDefault());
  return (shell) => {
    const isStored = shell.vault?.storeAll() ?? true;
    if (root.hidden !== isStored) {
      root.hidden = isStored;
      document.body.classList.toggle('unsaved', !isStored);
    }
    if (isStored) return;
    setText(words, wordFor(shell, 'notStored'));
    setText(button, wordFor(shell, 'exportAll'));
  };
}
