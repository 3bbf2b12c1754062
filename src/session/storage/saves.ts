import { InputError } from '../../input/error.ts';
import type { Setup } from '../../table/game.ts';
import { allCards } from '../../table/stacks.ts';
import { hasWon, type Session, tableAt } from '../play/session.ts';
import { readSetup, writeSetup } from '../play/setup.ts';
import { readHistory, writeHistory } from '../text/move-list.ts';
import { requestFrom } from '../text/request.ts';
import { countIn, flagIn, objectIn, type Stored, textIn } from './fields.ts';
import { type EntryKind, Unplayable, type Vault } from './vault.ts';

export const SAVES: EntryKind = {
  prefix: 'solit/game/',
  migrations: [(data) => ({ ...data, given: 0 })],
  isWork: true,
};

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
  /** Where Undo leads after Restart, and to which save after a new deal. They are kept so that it does after a reload too. */
  restartedFrom?: number;
  previousId?: string;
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

/** Where the cards lie at the end of the history. A save holds that, to prove that its moves replay as played. */
function lastCards(session: Session): string {
  return allCards(tableAt(session, session.history.length)).join('/');
}

/** The saves of earlier releases hold no cards. */
function replayed({ setup, history, position }: Save, cards: unknown): Session {
  try {
    const session = readHistory(setup, history, position);
    if (cards === undefined || cards === lastCards(session)) return session;
  } catch (error) {
    if (cards === undefined || !(error instanceof InputError)) throw error;
  }
  throw new Unplayable();
}

export function parseSitting(id: string, data: Stored): Sitting {
  const save = parseSave(id, data);
  const { given, attempt } = save;
  const session = replayed(save, data.cards);
  return {
    id,
    session,
    attempt,
    given,
    milliseconds: countIn(data.milliseconds),
    savedProgress: fingerprintOf(data),
    restartedFrom:
      data.restartedFrom === undefined
        ? undefined
        : Math.min(countIn(data.restartedFrom), session.history.length),
    previousId: data.previousId === undefined ? undefined : textIn(data.previousId),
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
    cards: lastCards(session),
    position: session.position,
    won: hasWon(session),
    milliseconds: Math.round(sitting.milliseconds),
    attempt,
    given,
    restartedFrom: sitting.restartedFrom,
    previousId: sitting.previousId,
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
