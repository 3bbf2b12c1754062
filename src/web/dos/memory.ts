// Each tab has its own games in the DOS view, and a new tab starts from the latest.
import { DOS, type DosMemory, parseDos, saveDos } from '../../session/storage/dos-games.ts';
import { objectIn } from '../../session/storage/fields.ts';
import type { Vault } from '../../session/storage/vault.ts';
import { recall, remember } from '../services/tab-memory.ts';

export function recallDos(vault: Vault | null): DosMemory | null {
  try {
    return parseDos(objectIn(JSON.parse(recall(DOS.prefix) ?? '')));
  } catch {
    return vault?.read(DOS, '', parseDos) ?? null;
  }
}

export function rememberDos(vault: Vault | null, memory: DosMemory, before: DosMemory): void {
  remember(DOS.prefix, JSON.stringify(memory));
  if (vault) saveDos(vault, memory, before);
}
