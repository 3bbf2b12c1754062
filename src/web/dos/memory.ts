// What the DOS view keeps of our listing. Each tab has its own, and a new tab starts from the latest.
import { parseStanding, type Standing } from '../../listing/resume.ts';
import { flagIn, objectIn, oneOf, orNull, type Stored } from '../../session/storage/fields.ts';
import type { EntryKind, Vault } from '../../session/storage/vault.ts';
import { LINE_COUNTS, type Lines } from '../../table/layout.ts';
import { recall, remember } from '../services/tab-memory.ts';

const DOS: EntryKind = { prefix: 'solit/dos', migrations: [] };

export interface DosMemory {
  readonly lines: Lines;
  readonly isFast: boolean;
  /** Each number of lines is a run of its own. */
  readonly games: Readonly<Record<Lines, Standing | null>>;
}

function parseMemory(data: Stored): DosMemory {
  const games = objectIn(data.games);
  return {
    lines: oneOf(LINE_COUNTS, data.lines),
    isFast: flagIn(data.isFast),
    games: { 25: orNull(parseStanding, games[25]), 43: orNull(parseStanding, games[43]) },
  };
}

export function recallDos(vault: Vault | null): DosMemory | null {
  try {
    return parseMemory(objectIn(JSON.parse(recall(DOS.prefix) ?? '')));
  } catch {
    return vault?.read(DOS, '', parseMemory) ?? null;
  }
}

export function rememberDos(vault: Vault | null, memory: DosMemory): void {
  remember(DOS.prefix, JSON.stringify(memory));
  vault?.write(DOS, '', { ...memory });
}
