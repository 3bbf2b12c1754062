import { DEFAULT_SETUP } from '../session/games.ts';
import { DEFAULT_OPTIONS, loadOptions } from '../session/options.ts';
import { listSaves, loadFirst, type Sitting } from '../session/saves.ts';
import { openSession, type Session } from '../session/session.ts';
import { openVault, type Vault } from '../session/vault.ts';
import { say } from '../words/phrase.ts';
import { sitDown, sittingFor } from './deals.ts';
import { openMessage } from './dialogs.ts';
import type { Host } from './host.ts';
import type { Shell } from './state.ts';

function resume(vault: Vault, preferred: string | undefined): Sitting | null {
  const saves = listSaves(vault);
  return loadFirst(vault, [...saves.filter(({ id }) => id === preferred), ...saves]);
}

/** Starts with the given session, else with the save of that id, else the latest save, else a new deal. */
export function openShell(host: Host, start: { session?: Session; saveId?: string } = {}): Shell {
  const vault = host.store && openVault(host.store, host.uniqueId);
  const saved = !start.session && vault && resume(vault, start.saveId);
  const shell: Shell = {
    host,
    vault,
    options: vault ? loadOptions(vault) : DEFAULT_OPTIONS,
    sitting:
      saved || sittingFor(host, start.session ?? openSession({ ...DEFAULT_SETUP, deal: host.askDeal() })),
    note: null,
    panel: null,
    barFocus: null,
    isPileChosen: false,
    pointer: null,
    cursor: null,
    spotlight: null,
    savedAt: 0,
    drag: null,
    lastPick: null,
    lastClick: null,
    hint: null,
    advice: new Map(),
    hasWarned: false,
    demonstration: null,
    laidOut: null,
    animations: [],
    due: 0,
    clockRead: host.now(),
  };
  sitDown(shell, shell.sitting);
  return shell;
}

/** Tells the player of trouble with storage, once no other dialog is open. */
export function reportTroubles(shell: Shell): void {
  if (shell.panel || !shell.vault?.troubles.length) return;
  const troubles = shell.vault.troubles.splice(0).map((trouble) => say(trouble));
  openMessage(shell, 'storage', troubles);
}
