/** A browser's localStorage. Every call may throw. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
}

export type Trouble = 'unsaved' | 'damaged' | 'newer';
export type Stored = Readonly<Record<string, unknown>>;

/** Versioned JSON in a store that may be blocked, full, damaged or shared with another tab. */
export interface Vault {
  names(folder: string): string[];
  /** `parse` throws on data that it cannot use. That data is set aside, and the result is null. */
  read<T>(name: string, parse: (data: Stored) => T): T | null;
  write(name: string, data: Stored): void;
  remove(name: string): void;
  /** What the player has yet to be told. Each kind of trouble comes up once. */
  readonly troubles: Trouble[];
}

const VERSION = 1;
const PREFIX = 'solit/';
const ASIDE = 'solit-aside/';

export function openVault(store: Store, uniqueId: () => string): Vault {
  const troubles: Trouble[] = [];
  const reported = new Set<Trouble>();
  /** What the store would not take, kept until the page closes. Null hides an entry of the store. */
  const unsaved = new Map<string, string | null>();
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

  function put(key: string, text: string | null): void {
    unsaved.set(key, text);
    if (untouchable.has(key)) return;
    guarded(() => {
      if (text === null) store.remove(key);
      else store.set(key, text);
      unsaved.delete(key);
    }, undefined);
  }

  function setAside(key: string, text: string, trouble: Trouble): void {
    report(trouble);
    untouchable.add(key);
    guarded(() => {
      store.set(`${ASIDE}${uniqueId()}/${key}`, text);
      untouchable.delete(key);
    }, undefined);
    put(key, null);
  }

  return {
    troubles,
    names(folder) {
      const keys = new Set([...guarded(() => store.keys(), []), ...unsaved.keys()]);
      return [...keys]
        .filter((key) => key.startsWith(PREFIX + folder))
        .map((key) => key.slice(PREFIX.length));
    },
    read(name, parse) {
      const key = PREFIX + name;
      const text = unsaved.has(key) ? unsaved.get(key) : guarded(() => store.get(key), null);
      if (typeof text !== 'string') return null;
      let version = 0;
      try {
        const data = objectIn(JSON.parse(text));
        version = countIn(data.version);
        if (version === VERSION) return parse(data);
      } catch {
        // Whatever is wrong with it, it is kept below.
      }
      setAside(key, text, version > VERSION ? 'newer' : 'damaged');
      return null;
    },
    write: (name, data) => put(PREFIX + name, JSON.stringify({ version: VERSION, ...data })),
    remove: (name) => put(PREFIX + name, null),
  };
}

export function objectIn(value: unknown): Stored {
  if (typeof value !== 'object' || value === null) throw new TypeError('Expected an object.');
  return Object.fromEntries(Object.entries(value));
}

export function countIn(value: unknown): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return value;
  throw new TypeError('Expected a count.');
}

export function textIn(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError('Expected text.');
  return value;
}

export function oneOf<T>(choices: readonly T[], value: unknown): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new TypeError(`Expected one of ${choices.join(', ')}.`);
  return choice;
}

export function flagIn(value: unknown): boolean {
  return oneOf([true, false], value);
}
