// Old attempts are folded into a ledger, so that they cannot fill the storage. Each browser folds only its
// own and notes how far it has come, so an import can tell what is counted already.

import { VARIANTS } from '../play/games.ts';
import { ATTEMPTS, type Attempt, loadAttempts } from './attempts.ts';
import { countIn, listIn, objectIn, type Stored, textIn } from './fields.ts';
import { listSaves } from './saves.ts';
import { addCounts, addResult, addToStreak, parseTotals, rowFor, type Totals } from './totals.ts';
import type { EntryKind, Vault } from './vault.ts';

export const LEDGERS: EntryKind = { prefix: 'solit/ledger/', migrations: [] };
/** The id of this browser's ledger. The others go by their origin. */
export const OWN_LEDGER = 'own';
const ATTEMPTS_KEPT = 200;

export type Ledger = {
  /** The name of the browser that keeps it. */
  readonly origin: string;
  /** It holds that browser's attempts up to this time. */
  readonly upTo: number;
  /** But not these, which could still be won. They are in its streaks only. */
  readonly spared: readonly string[];
  readonly rows: Totals[];
};

export function parseLedger(data: Stored): Ledger {
  return {
    origin: textIn(data.origin),
    upTo: countIn(data.upTo),
    spared: listIn(data.spared).map(textIn),
    rows: listIn(data.rows).map((row) => parseTotals(objectIn(row))),
  };
}

export function ownLedger(vault: Vault, uniqueId: () => string): Ledger {
  return (
    vault.read(LEDGERS, OWN_LEDGER, parseLedger) ?? { origin: uniqueId(), upTo: 0, spared: [], rows: [] }
  );
}

export function loadLedgers(vault: Vault): Map<string, Ledger> {
  const ledgers = new Map<string, Ledger>();
  for (const id of vault.ids(LEDGERS)) {
    const ledger = vault.read(LEDGERS, id, parseLedger);
    if (ledger) ledgers.set(id, ledger);
  }
  return ledgers;
}

export function isFolded(ledger: Ledger | undefined, { id, started }: Attempt & { id: string }): boolean {
  return ledger !== undefined && started <= ledger.upTo && !ledger.spared.includes(id);
}

/** The three games, and after Klondike each of its variants that has been played. */
export function loadStatistics(vault: Vault | null, exceptAttempt: string | null = null): Totals[] {
  const rows: Totals[] = [];
  for (const { name } of VARIANTS) rowFor(rows, { variant: name, draw: 1, scoring: 'none', timed: false });
  if (!vault) return rows;
  const ledgers = loadLedgers(vault);
  const oldestFirst = [...ledgers.values()].sort((one, other) => one.upTo - other.upTo);
  for (const folded of oldestFirst.flatMap((ledger) => ledger.rows)) {
    const row = rowFor(rows, folded);
    row.streak = folded.streak;
    row.isPending = folded.isPending;
    if (folded.lastDay) row.lastDay = folded.lastDay;
    addCounts(row, folded);
  }
  for (const attempt of loadAttempts(vault)) {
    const ledger = ledgers.get(attempt.origin ?? OWN_LEDGER);
    if (attempt.id === exceptAttempt || isFolded(ledger, attempt)) continue;
    addResult(rowFor(rows, attempt), attempt);
    if (attempt.started > (ledger?.upTo ?? -1)) addToStreak(rowFor(rows, attempt), attempt);
  }
  const order = ({ variant, draw, isDaily }: Totals): number =>
    5 * VARIANTS.findIndex(({ name }) => name === variant) + (isDaily ? 4 : draw);
  return rows.sort((one, other) => order(one) - order(other));
}

export function foldOldAttempts(vault: Vault, uniqueId: () => string): void {
  if (vault.ids(ATTEMPTS).length < 2 * ATTEMPTS_KEPT) return;
  const ledger = ownLedger(vault, uniqueId);
  const own = loadAttempts(vault).filter(({ origin }) => origin === null);
  const upTo = own.at(-ATTEMPTS_KEPT - 1)?.started ?? 0;
  // Another tab may have folded while this one read.
  if (upTo <= ledger.upTo || ownLedger(vault, uniqueId).upTo !== ledger.upTo) return;
  const inPlay = new Set(listSaves(vault).map(({ attempt }) => attempt));
  const old = own.filter(({ started }) => started <= upTo);
  for (const attempt of old.filter((each) => !isFolded(ledger, each))) {
    if (!inPlay.has(attempt.id)) addResult(rowFor(ledger.rows, attempt), attempt);
    if (attempt.started > ledger.upTo) addToStreak(rowFor(ledger.rows, attempt), attempt);
  }
  const spared = old
    .filter((attempt) => inPlay.has(attempt.id) && !isFolded(ledger, attempt))
    .map(({ id }) => id);
  const spent = old.filter(({ id }) => !spared.includes(id));
  // A full storage needs a little room before it takes the ledger.
  for (const { id } of spent.splice(0, 100)) vault.remove(ATTEMPTS, id);
  vault.write(LEDGERS, OWN_LEDGER, { ...ledger, upTo, spared });
  for (const { id } of spent) vault.remove(ATTEMPTS, id);
}

/** A game that had help and can still be played stays marked, or its win would count. */
export function resetStatistics(vault: Vault): void {
  const inPlay = new Set(listSaves(vault).map(({ attempt }) => attempt));
  const helped = loadAttempts(vault).filter(({ id, result }) => result === 'helped' && inPlay.has(id));
  for (const kind of [ATTEMPTS, LEDGERS]) for (const id of vault.ids(kind)) vault.remove(kind, id);
  for (const { id, ...attempt } of helped) vault.write(ATTEMPTS, id, { ...attempt, score: null });
}
