import { isWon, type Setup } from '../../table/game.ts';
import type { Session } from '../play/session.ts';
import { readSetup, writeSetup } from '../play/setup.ts';
import { readHistory, writeHistory } from '../text/move-list.ts';
import { requestFrom } from '../text/request.ts';
import { countIn, flagIn, objectIn, type Stored, textIn } from './fields.ts';
import type { EntryKind, Vault } from './vault.ts';

export const SAVES: EntryKind = { prefix: 'solit/game/', migrations: [(data) => ({ ...data, given: 0 })] };

/** A session with what is saved beside it. */
export interface Sitting {
  /** The name of its save. */
  id: string;
  session: Session;
  /** The attempt that it counts as. A board, or a game that arrived with its moves made, is none. */
  attempt: string | null;
  /** How many moves came with its link or record. */
  readonly given: number;
  milliseconds: number;
  /** The progress at the last save or load, by which another tab's moves are noticed. */
  savedProgress: string | null;
}

export interface Save {
  readonly id: string;
  readonly setup: Setup;
  readonly history: string;
  readonly position: number;
  readonly given: number;
  readonly attempt: string | null;
  readonly touched: number;
  readonly isWon: boolean;
}

function fingerprintOf(data: Stored): string {
  return `${JSON.stringify(data.setup)} ${countIn(data.position)} ${textIn(data.history)}`;
}

function parseSave(id: string, data: Stored): Save {
  const options = Object.entries(objectIn(data.setup)).map(([name, value]): [string, string] => [
    name,
    textIn(value),
  ]);
  return {
    id,
    setup: readSetup(requestFrom(options)),
    history: textIn(data.history),
    position: countIn(data.position),
    given: countIn(data.given),
    attempt: data.attempt === null ? null : textIn(data.attempt),
    touched: countIn(data.touched),
    isWon: flagIn(data.won),
  };
}

export function parseSitting(id: string, data: Stored): Sitting {
  const { setup, history, position, given, attempt } = parseSave(id, data);
  const session = readHistory(setup, history, position);
  return {
    id,
    session,
    attempt,
    given,
    milliseconds: countIn(data.milliseconds),
    savedProgress: fingerprintOf(data),
  };
}

/** The latest first. */
export function listSaves(vault: Vault): Save[] {
  return vault
    .ids(SAVES)
    .flatMap((id) => vault.read(SAVES, id, (data) => parseSave(id, data)) ?? [])
    .sort((one, other) => other.touched - one.touched);
}

/** The first of these saves that opens. */
export function loadFirst(vault: Vault, saves: readonly { id: string }[]): Sitting | null {
  for (const { id } of saves) {
    const sitting = vault.read(SAVES, id, (data) => parseSitting(id, data));
    if (sitting) return sitting;
  }
  return null;
}

/** The same game, if another tab has changed it since this one saved or loaded it. */
export function newerSitting(vault: Vault, sitting: Sitting): Sitting | null {
  const progress = vault.read(SAVES, sitting.id, fingerprintOf);
  return progress === null || progress === sitting.savedProgress ? null : loadFirst(vault, [sitting]);
}

export function saveSitting(vault: Vault, sitting: Sitting, now: number, uniqueId: () => string): void {
  const { session, attempt, given, savedProgress } = sitting;
  const data = {
    setup: Object.fromEntries(writeSetup(session.game.setup)),
    history: writeHistory(session),
    position: session.position,
    won: isWon(session.game, session.table),
    milliseconds: Math.round(sitting.milliseconds),
    attempt,
    given,
    touched: now,
  };
  const progress = fingerprintOf(data);
  const stored = vault.read(SAVES, sitting.id, (other) => ({
    progress: fingerprintOf(other),
    milliseconds: countIn(other.milliseconds),
  }));
  if (stored?.progress === progress) {
    data.milliseconds = Math.max(data.milliseconds, stored.milliseconds);
  } else if (stored && stored.progress !== savedProgress) {
    // Another tab has played on. Its save stays, and moves made here get one of their own.
    if (progress === savedProgress) return;
    sitting.id = uniqueId();
  }
  vault.write(SAVES, sitting.id, data);
  sitting.savedProgress = progress;
}
