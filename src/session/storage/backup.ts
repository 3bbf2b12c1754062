// All that is stored, as one file for another browser.
import { InputError } from '../../input/error.ts';
import { say } from '../../words/phrase.ts';
import { ATTEMPTS, loadAttempts, parseAttempt } from './attempts.ts';
import { OPTIONS, parseOptions } from './options.ts';
import { PROGRAMS, parseProgram } from './programs.ts';
import { parseSitting, SAVES } from './saves.ts';
import { unfinishedGames } from './shelf.ts';
import { isFolded, LEDGERS, loadLedgers, OWN_LEDGER, ownLedger, parseLedger } from './statistics.ts';
import { countIn, type EntryKind, migrated, objectIn, type Stored, textIn, type Vault } from './vault.ts';

const FORMAT = 1;
const MARK = 'SOLIT backup';

/** Each kind with a check that throws on an entry that it could not use. */
const KINDS = new Map<EntryKind, (data: Stored) => unknown>([
  [OPTIONS, parseOptions],
  [LEDGERS, parseLedger],
  [ATTEMPTS, parseAttempt],
  [SAVES, (data) => parseSitting('', data)],
  [PROGRAMS, parseProgram],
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

function readEntries(text: string): { origin: string; entries: Entry[] } {
  try {
    const file = objectIn(JSON.parse(text.trim()));
    if (countIn(file.version) > FORMAT) throw new InputError(say('newerBackup'));
    const entries = Object.entries(objectIn(file.entries)).map(([key, value]): Entry => {
      const kind = [...KINDS.keys()].find(({ prefix }) => key.startsWith(prefix));
      const data = kind && migrated(kind, objectIn(value));
      if (!kind || !data) throw new InputError(say('newerBackup'));
      KINDS.get(kind)?.(data);
      return { kind, id: key.slice(kind.prefix.length), data };
    });
    return { origin: textIn(file.origin), entries };
  } catch (error) {
    throw error instanceof InputError && error.phrase.key === 'newerBackup'
      ? error
      : new InputError(say('damagedBackup'));
  }
}

/** Adds the file to what is stored, or changes nothing if it is damaged. Returns how many unfinished games it holds. */
export function readBackup(vault: Vault, text: string, uniqueId: () => string): number {
  const { origin, entries } = readEntries(text);
  const here = ownName(vault, uniqueId);
  for (const { kind, id, data } of entries) {
    const known = vault.read(kind, id, (stored) => stored);
    if (kind === OPTIONS) {
      vault.write(kind, '', parseOptions(data));
    } else if (kind === LEDGERS) {
      const ledger = parseLedger(data);
      const upTo = vault.read(kind, ledger.origin, parseLedger)?.upTo ?? -1;
      if (ledger.origin !== here && ledger.upTo > upTo) vault.write(kind, ledger.origin, ledger);
    } else if (kind === ATTEMPTS) {
      const from = data.origin ?? origin;
      const isFurther =
        !known ||
        (known.result === 'open' && (data.result !== 'open' || countIn(data.moves) > countIn(known.moves)));
      if (isFurther) {
        vault.write(kind, id, { ...data, origin: known ? known.origin : from === here ? null : from });
      }
    } else {
      // Two copies that have gone separate ways are both kept. The id makes a second import the same.
      const field = kind === SAVES ? 'history' : 'text';
      if (known?.[field] !== data[field]) vault.write(kind, known ? `${id}.${data.touched}` : id, data);
    }
  }
  const ledgers = loadLedgers(vault);
  for (const attempt of loadAttempts(vault)) {
    if (isFolded(ledgers.get(attempt.origin ?? OWN_LEDGER), attempt)) vault.remove(ATTEMPTS, attempt.id);
  }
  const ids = entries.filter(({ kind }) => kind === SAVES).map(({ id }) => id);
  return unfinishedGames(vault, '').filter(({ id }) => ids.includes(id)).length;
}
