// A page that plays one program. It has no table, and leaves the saved games of SOLIT alone.

import { readCarried } from '../../listing/program-page.ts';
import { openShell, type Shell } from '../../shell/index.ts';
import { showPageSettings } from '../page/settings.ts';
import { browserHost } from '../services/host.ts';
import type { Update } from '../update.ts';
import { programRun } from './program-run.ts';
import { createDosView, type DosView } from './view.ts';

const nothing = (): void => undefined;

export function playCarried(json: string): void {
  const update: Update = (change) => {
    change(shell);
    showPageSettings(shell);
    view.show();
  };
  const noTable = {
    announce: nothing,
    hush: nothing,
    showView: nothing,
    leaveDos: nothing,
    followLink: nothing,
  };
  const shell: Shell = openShell({ ...browserHost(update, noTable, nothing), store: null });
  document.querySelector('main')?.remove();
  shell.app.view = 'dos';
  const view: DosView = createDosView(shell, update, null, programRun(readCarried(json)));
  // The browser would leave the game for a dropped file.
  for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());
  update(nothing);
}
