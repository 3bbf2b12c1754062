import { isWon, type Setup } from '../table/game.ts';
import { variantOf } from './games.ts';
import { readHistory, writeHistory } from './move-list.ts';
import { requestFrom } from './request.ts';
import type { Session } from './session.ts';
import { readSetup, writeSetup } from './setup.ts';
import { countIn, flagIn, objectIn, type Stored, textIn, type Vault } from './vault.ts';

const FOLDER = 'game/';
/** As many as the list of unfinished games has room for. */
export const MAX_UNFINISHED = 15;
/** Untouched and won games are kept for a while too, because another tab may be showing one. */
const MAX_OTHERS = 10;

/** A session with what is saved beside it. */
export interface Sitting {
  /** The name of its save. */
  id: string;
  session: Session;
  /** The attempt that it counts as. A board, or a game that arrived with its moves made, is none. */
  attempt: string | null;
  milliseconds: number;
  /** The progress at the last save or load, by which another tab's moves are noticed. */
  savedProgress: string | null;
}

export interface Save {
  readonly id: string;
  readonly setup: Setup;
  readonly position: number;
  readonly touched: number;
  readonly isUnfinished: boolean;
}

function progressOf(data: Stored): string {
  return `${countIn(data.position)} ${textIn(data.history)}`;
}

function setupOf(data: Stored): Setup {
  const options = Object.entries(objectIn(data.setup)).map(([name, value]): [string, string] => [
    name,
    textIn(value),
  ]);
  return { ...readSetup(requestFrom(options)), lines: 25 };
}

/** The latest first. */
export function listSaves(vault: Vault): Save[] {
  const saves = vault.names(FOLDER).map((name) =>
    vault.read(name, (data) => ({
      id: name.slice(FOLDER.length),
      setup: setupOf(data),
      position: countIn(data.position),
      touched: countIn(data.touched),
      isUnfinished: !flagIn(data.won) && textIn(data.history) !== '',
    })),
  );
  return saves.filter((save) => save !== null).sort((one, other) => other.touched - one.touched);
}

function loadSitting(vault: Vault, id: string): Sitting | null {
  return vault.read(FOLDER + id, (data) => ({
    id,
    session: readHistory(setupOf(data), textIn(data.history), countIn(data.position)),
    attempt: data.attempt === null ? null : textIn(data.attempt),
    milliseconds: countIn(data.milliseconds),
    savedProgress: progressOf(data),
  }));
}

/** The first of these saves that opens. */
export function loadFirst(vault: Vault, saves: readonly Save[]): Sitting | null {
  for (const { id } of saves) {
    const sitting = loadSitting(vault, id);
    if (sitting) return sitting;
  }
  return null;
}

export function saveSitting(vault: Vault, sitting: Sitting, now: number, uniqueId: () => string): void {
  const { session, attempt, savedProgress } = sitting;
  const data = {
    setup: Object.fromEntries(writeSetup(session.game.setup)),
    history: writeHistory(session),
    position: session.position,
    won: isWon(session.game, session.table),
    milliseconds: Math.round(sitting.milliseconds),
    attempt,
    touched: now,
  };
  const progress = progressOf(data);
  const stored = vault.read(FOLDER + sitting.id, (other) => ({
    progress: progressOf(other),
    milliseconds: countIn(other.milliseconds),
  }));
  if (stored?.progress === progress) data.milliseconds = Math.max(data.milliseconds, stored.milliseconds);
  else if (stored && stored.progress !== savedProgress) {
    // Another tab has played on. Its save stays, and moves made here get one of their own.
    if (progress === savedProgress) return;
    sitting.id = uniqueId();
  }
  vault.write(FOLDER + sitting.id, data);
  sitting.savedProgress = progress;
}

/** Keeps the latest game of each variant, and the latest few of the rest. */
export function pruneSaves(vault: Vault, current: Sitting): void {
  const seen = new Set([variantOf(current.session.game.setup)]);
  let [unfinished, others] = [0, 0];
  for (const { id, setup, isUnfinished } of listSaves(vault)) {
    if (id === current.id) continue;
    const isRecent = isUnfinished ? ++unfinished <= MAX_UNFINISHED : ++others <= MAX_OTHERS;
    if (!isRecent && seen.has(variantOf(setup))) vault.remove(FOLDER + id);
    seen.add(variantOf(setup));
  }
}
