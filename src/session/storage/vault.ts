import { countIn, objectIn, type Stored } from './fields.ts';

/** A browser's localStorage. Every call may throw. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
}

type Trouble = 'unsaved' | 'damaged' | 'newer' | 'unplayable';

/** A stored game is whole, but the rules no longer make the same moves of it. */
export class Unplayable extends Error {}

/** One kind of stored entry. Its version is one more than the number of its migrations. */
export interface EntryKind {
  /** The start of each entry's key. Its id follows. */
  readonly prefix: string;
  /** The first turns version 1 into version 2, and so on. */
  readonly migrations: readonly ((data: Stored) => Stored)[];
  /** A person typed or played it, so one tab's must never replace another's. */
  readonly isWork?: boolean;
}

/** Versioned JSON in a store that may be blocked, full, damaged or shared with another tab. */
export interface Vault {
  ids(kind: EntryKind): string[];
  /** `parse` gets the latest version, and throws on what it cannot use. That is set aside, and gives null. */
  read<T>(kind: EntryKind, id: string, parse: (data: Stored) => T): T | null;
  write(kind: EntryKind, id: string, data: Stored): void;
  remove(kind: EntryKind, id: string): void;
  /** False for an entry that the store would not take, and that lasts only as long as the page. */
  isStored(kind: EntryKind, id: string): boolean;
  /** Whether all entries are stored. It tries again with those that are not, since there may be room by now. */
  storeAll(): boolean;
  /** What the player has yet to be told. Each kind of trouble comes up once. */
  readonly troubles: Trouble[];
}

/** An entry that the store would not take. It is kept until the page closes. */
interface Unsaved {
  readonly kind: EntryKind;
  /** Null hides an entry of the store. */
  readonly text: string | null;
  /** What the store held when it first refused. */
  readonly over: string | null;
}

const ASIDE = 'solit-aside/';

function versionOf(kind: EntryKind): number {
  return kind.migrations.length + 1;
}

/** Brings an entry to the latest version of its kind. Null if it comes from a later one. */
export function migrated(kind: EntryKind, data: Stored): Stored | null {
  const version = countIn(data.version);
  if (version < 1) throw new RangeError('Versions start at 1.');
  if (version > versionOf(kind)) return null;
  return kind.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
}

export function openVault(store: Store, uniqueId: () => string): Vault {
  const troubles: Trouble[] = [];
  const reported = new Set<Trouble>();
  const unsaved = new Map<string, Unsaved>();
  /** Entries that could not be set aside, and so must stay as they are. */
  const untouchable = new Set<string>();

  function report(trouble: Trouble): void {
    if (!reported.has(trouble)) troubles.push(trouble);
    reported.add(trouble);
  }

  function guarded<T>(action: () => T, fallback: T): T {
    try {
      return action();
    } catch {
      report('unsaved');
      return fallback;
    }
  }

  function storedAt(key: string): string | null {
    return guarded(() => store.get(key), null);
  }

  function flush(key: string, { kind, text, over }: Unsaved): void {
    if (untouchable.has(key)) return;
    // Another tab may have found room first, and then both its entry and this one stay.
    const isTaken = kind.isWork && ![over, null].includes(storedAt(key));
    guarded(() => {
      if (text === null) store.remove(key);
      else store.set(isTaken ? kind.prefix + uniqueId() : key, text);
      unsaved.delete(key);
    }, undefined);
  }

  function put(kind: EntryKind, key: string, text: string | null): void {
    const waiting = unsaved.get(key);
    const entry = { kind, text, over: waiting ? waiting.over : storedAt(key) };
    unsaved.set(key, entry);
    flush(key, entry);
  }

  function setAside(kind: EntryKind, key: string, text: string, trouble: Trouble): void {
    report(trouble);
    untouchable.add(key);
    guarded(() => {
      store.set(`${ASIDE}${uniqueId()}/${key}`, text);
      untouchable.delete(key);
    }, undefined);
    put(kind, key, null);
  }

  return {
    troubles,
    ids({ prefix }) {
      const keys = new Set([...guarded(() => store.keys(), []), ...unsaved.keys()]);
      return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    },
    read(kind, id, parse) {
      const key = kind.prefix + id;
      const text = unsaved.has(key) ? unsaved.get(key)?.text : storedAt(key);
      if (typeof text !== 'string') return null;
      try {
        const data = migrated(kind, objectIn(JSON.parse(text)));
        if (data) return parse(data);
        setAside(kind, key, text, 'newer');
      } catch (error) {
        setAside(kind, key, text, error instanceof Unplayable ? 'unplayable' : 'damaged');
      }
      return null;
    },
    write: (kind, id, data) =>
      put(kind, kind.prefix + id, JSON.stringify({ ...data, version: versionOf(kind) })),
    isStored: (kind, id) => !unsaved.has(kind.prefix + id),
    remove: (kind, id) => put(kind, kind.prefix + id, null),
    storeAll() {
      for (const [key, entry] of unsaved) flush(key, entry);
      return [...unsaved.values()].every(({ text }) => text === null);
    },
  };
}
