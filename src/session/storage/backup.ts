// All that is stored, as one file for another browser.

import { InputError } from '../../input/error.ts';
import { say } from '../../words/phrase.ts';
import { ATTEMPTS, type Attempt, loadAttempts, parseAttempt } from './attempts.ts';
import { DOS, importDos, parseDos } from './dos-games.ts';
import { countIn, objectIn, type Stored, textIn } from './fields.ts';
import { OPTIONS, parseOptions } from './options.ts';
import { PROGRAMS, parseProgram, textsOf } from './programs.ts';
import { parseSitting, SAVES } from './saves.ts';
import { unfinishedGames } from './shelf.ts';
import {
  isFolded,
  LEDGERS,
  type Ledger,
  loadLedgers,
  OWN_LEDGER,
  ownLedger,
  parseLedger,
} from './statistics.ts';
import { type EntryKind, migrated, type Vault } from './vault.ts';

const FORMAT = 1;
const MARK = 'SOLIT backup';

/** Each kind with a check that throws on an entry that it could not use. */
const KINDS = new Map<EntryKind, (data: Stored) => unknown>([
  [OPTIONS, parseOptions],
  [DOS, parseDos],
  [LEDGERS, parseLedger],
  [ATTEMPTS, parseAttempt],
  [SAVES, (data) => parseSitting('', data)],
  [PROGRAMS, (data) => parseProgram('', data)],
]);

interface Entry {
  readonly kind: EntryKind;
  readonly id: string;
  readonly data: Stored;
}

/** The ledger names this browser, so from its first export on there always is one. */
function ownName(vault: Vault, uniqueId: () => string): string {
  const ledger = ownLedger(vault, uniqueId);
  vault.write(LEDGERS, OWN_LEDGER, ledger);
  return ledger.origin;
}

export function writeBackup(vault: Vault, uniqueId: () => string): string {
  const origin = ownName(vault, uniqueId);
  const entries: Record<string, Stored> = {};
  for (const kind of KINDS.keys()) {
    for (const id of vault.ids(kind)) {
      const data = vault.read(kind, id, (latest) => ({ ...latest, version: kind.migrations.length + 1 }));
      if (data) entries[kind.prefix + id] = data;
    }
  }
  return `${JSON.stringify({ format: MARK, version: FORMAT, origin, entries })}\n`;
}

export function isBackup(text: string): boolean {
  return text.trimStart().startsWith('{') && text.includes(`"${MARK}"`);
}

/** Null for an entry of a kind or version that only a newer SOLIT knows. */
function readEntry([key, value]: [string, unknown]): Entry | null {
  const kind = [...KINDS.keys()].find(({ prefix }) => key.startsWith(prefix));
  const data = kind && migrated(kind, objectIn(value));
  if (!kind || !data) return null;
  KINDS.get(kind)?.(data);
  return { kind, id: key.slice(kind.prefix.length), data };
}

function readEntries(text: string): { origin: string; entries: Entry[] } {
  try {
    const file = objectIn(JSON.parse(text.trim()));
    if (countIn(file.version) <= FORMAT) {
      const entries = Object.entries(objectIn(file.entries)).map(readEntry);
      if (entries.every((entry) => entry !== null)) return { origin: textIn(file.origin), entries };
    }
  } catch {
    throw new InputError(say('damagedBackup'));
  }
  throw new InputError(say('newerBackup'));
}

/** Another browser's ledger is taken only if it reaches further than the copy that is here. */
function mergeLedger(vault: Vault, ledger: Ledger, here: string): void {
  const knownUpTo = vault.read(LEDGERS, ledger.origin, parseLedger)?.upTo ?? -1;
  if (ledger.origin !== here && ledger.upTo > knownUpTo) vault.write(LEDGERS, ledger.origin, ledger);
}

function mergeAttempt(vault: Vault, id: string, attempt: Attempt, here: string): void {
  const known = vault.read(ATTEMPTS, id, parseAttempt);
  if (!known) {
    vault.write(ATTEMPTS, id, { ...attempt, origin: attempt.origin === here ? null : attempt.origin });
  } else if (known.result === 'open' && (attempt.result !== 'open' || attempt.moves > known.moves)) {
    vault.write(ATTEMPTS, id, { ...attempt, origin: known.origin });
  } else if (known.result === 'helped' && known.score === null) {
    // A reset has kept the mark of help, and dropped the score.
    vault.write(ATTEMPTS, id, { ...known, score: attempt.score });
  }
}

/** Whether an entry of this browser holds all the work of one in the file. */
function covers(known: Stored, { kind, data }: Entry): boolean {
  if (kind === SAVES) return `${known.history} `.startsWith(`${data.history} `);
  const texts = new Set(textsOf(parseProgram('', known)));
  return textsOf(parseProgram('', data)).every((text) => texts.has(text));
}

/** Two copies that have gone separate ways are both kept. The ids make a second import the same. */
function keepBoth(vault: Vault, entry: Entry): void {
  const { kind, id, data } = entry;
  const isCovered = vault.read(kind, id, (known) => covers(known, entry));
  if (isCovered === null) vault.write(kind, id, data);
  else if (!isCovered) keepBoth(vault, { ...entry, id: `${id}.${data.touched}` });
}

/** Whether this browser has won a game since the file saved it. */
function isWonSince(vault: Vault, { data }: Entry, attempts: ReadonlyMap<unknown, Entry>): boolean {
  const inFile = attempts.get(data.attempt);
  return inFile?.data.result === 'open' && vault.read(ATTEMPTS, inFile.id, parseAttempt)?.result === 'won';
}

export interface Imported {
  /** How many unfinished games the file holds. */
  readonly games: number;
  /** False if the storage is full or blocked. */
  readonly isStored: boolean;
}

/** Adds the file to what is stored, or changes nothing if it is damaged. */
export function readBackup(vault: Vault, text: string, uniqueId: () => string): Imported {
  const { origin, entries: all } = readEntries(text);
  const attempts = new Map(all.filter(({ kind }) => kind === ATTEMPTS).map((entry) => [entry.id, entry]));
  const entries = all.filter((entry) => entry.kind !== SAVES || !isWonSince(vault, entry, attempts));
  const here = ownName(vault, uniqueId);
  for (const entry of entries) {
    const { kind, id, data } = entry;
    if (kind === OPTIONS) vault.write(kind, '', parseOptions(data));
    else if (kind === DOS) importDos(vault, parseDos(data));
    else if (kind === LEDGERS) mergeLedger(vault, parseLedger(data), here);
    else if (kind === ATTEMPTS)
      mergeAttempt(vault, id, parseAttempt({ ...data, origin: data.origin ?? origin }), here);
    else keepBoth(vault, entry);
  }
  const ledgers = loadLedgers(vault);
  for (const attempt of loadAttempts(vault)) {
    if (isFolded(ledgers.get(attempt.origin ?? OWN_LEDGER), attempt)) vault.remove(ATTEMPTS, attempt.id);
  }
  const ids = new Set(all.filter(({ kind }) => kind === SAVES).map(({ id }) => id.split('.')[0]));
  return {
    games: unfinishedGames(vault, '').filter(({ id }) => ids.has(id.split('.')[0])).length,
    isStored: vault.storeAll(),
  };
}
