// The BASIC programs that the browser keeps. Every change of one goes through `saveProgram`.
import { countIn, flagIn, listIn, objectIn, type Stored, textIn } from './fields.ts';
import type { EntryKind, Vault } from './vault.ts';
import { earlierVersions, revised, type StoredVersion, type Versioned } from './versions.ts';

export const PROGRAMS: EntryKind = {
  prefix: 'solit/program/',
  migrations: [(data) => ({ ...data, isKept: true, isFromBytes: false, earlier: [] })],
  isWork: true,
};

/** A program as one tab has it. */
export interface Draft {
  /** Null until it is saved. */
  readonly id: string | null;
  readonly name: string;
  readonly text: string;
  readonly codePage: number;
  /** Its file was not Unicode, so another code page makes other letters of it. */
  readonly isFromBytes: boolean;
}

export interface SavedProgram extends Draft, Versioned {
  readonly id: string;
}

export interface Clock {
  now(): number;
  uniqueId(): string;
}

function parseVersion(value: unknown): StoredVersion {
  const { changes, touched, isKept } = objectIn(value);
  return { changes: textIn(changes), touched: countIn(touched), isKept: flagIn(isKept) };
}

export function parseProgram(id: string, data: Stored): SavedProgram {
  return {
    id,
    name: textIn(data.name),
    text: textIn(data.text),
    codePage: countIn(data.codePage),
    isFromBytes: flagIn(data.isFromBytes),
    touched: countIn(data.touched),
    isKept: flagIn(data.isKept),
    earlier: listIn(data.earlier).map(parseVersion),
  };
}

export function loadProgram(vault: Vault, id: string | null): SavedProgram | null {
  return id === null ? null : vault.read(PROGRAMS, id, (data) => parseProgram(id, data));
}

/** The latest first. */
export function listPrograms(vault: Vault): SavedProgram[] {
  return vault
    .ids(PROGRAMS)
    .flatMap((id) => loadProgram(vault, id) ?? [])
    .sort((one, other) => other.touched - one.touched);
}

export function textsOf(program: SavedProgram): string[] {
  return [program, ...earlierVersions(program)].map(({ text }) => text);
}

/** `isWhole`: the text has been opened or restored, and was not typed. */
export interface Change extends Partial<Omit<Draft, 'id'>> {
  readonly isWhole?: boolean;
}

/** A draft that is new, or that another tab has changed or deleted meanwhile, becomes a program of its own. */
export function saveProgram(vault: Vault, clock: Clock, draft: Draft, change: Change): SavedProgram {
  const { name, text, codePage, isFromBytes, isWhole = false } = { ...draft, ...change };
  const own = loadProgram(vault, draft.id);
  const all = own?.text === draft.text && !isWhole ? [own] : listPrograms(vault);
  const old = own?.text === draft.text ? own : all.find((each) => each.text === text && each.name === name);
  // The latest is the one that opens next time, so no two may tie.
  const touched = Math.max(clock.now(), (all[0]?.touched ?? 0) + 1);
  const next = { text, touched, isKept: isWhole };
  const id = old?.id ?? clock.uniqueId();
  const past = old ?? own;
  const data = { name, codePage, isFromBytes, ...(past ? revised(past, next) : { ...next, earlier: [] }) };
  vault.write(PROGRAMS, id, data);
  return { ...data, id };
}
