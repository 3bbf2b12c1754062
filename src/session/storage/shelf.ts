// Which saves are unfinished games, and which hold nothing that would be missed.
import { variantOf } from '../play/games.ts';
import { listSaves, SAVES, type Save } from './saves.ts';
import type { Vault } from './vault.ts';

/** Untouched, won and repeated games are kept for a while too, because another tab may be showing one. */
const MAX_OTHERS = 10;

/** Comforts may have moved before the player did. */
export function hasOwnMoves({ history }: Save): boolean {
  return /(^| )[^+ ]/.test(history);
}

/** The deal and the moves as one text, so that a game that only repeats the start of another starts as that does. */
function lineOf({ setup, history }: Save): string {
  return `${JSON.stringify(setup)} ${history.replaceAll('+', '')} `;
}

/** Each unfinished game, with the saves that only repeat its start. */
function shelved(saves: readonly Save[], currentId: string): Map<Save, Save[]> {
  const rank = ({ id, attempt }: Save): number => (id === currentId ? 2 : Number(attempt !== null));
  const lines = saves
    .filter((save) => !save.isWon && hasOwnMoves(save))
    .map((save) => ({ save, line: lineOf(save) }))
    .sort(
      (one, other) =>
        Number(one.line < other.line) - Number(one.line > other.line) || rank(other.save) - rank(one.save),
    );
  const games = new Map<Save, Save[]>();
  let copies: Save[] = [];
  for (const [at, { save, line }] of lines.entries()) {
    if (lines[at - 1]?.line.startsWith(line)) {
      copies.push(save);
    } else {
      copies = [];
      games.set(save, copies);
    }
  }
  return games;
}

/** The latest first, and without the one on the table. */
export function unfinishedGames(vault: Vault, currentId: string): Save[] {
  const saves = listSaves(vault);
  const games = shelved(saves, currentId);
  return saves.filter((save) => games.has(save) && save.id !== currentId);
}

/** The copies of a game go with it, or one of them would take its place in the list. */
export function deleteGames(vault: Vault, ids: ReadonlySet<string>, currentId: string): void {
  for (const [game, copies] of shelved(listSaves(vault), currentId)) {
    for (const { id } of ids.has(game.id) ? [game, ...copies] : []) {
      if (id !== currentId) vault.remove(SAVES, id);
    }
  }
}

/** No unfinished game ever goes. Nor does the latest of each variant, or the one that was just left. */
export function pruneSaves(vault: Vault, currentId: string, leftId: string | undefined): void {
  const saves = listSaves(vault);
  const games = shelved(saves, currentId);
  const latest = new Map(saves.toReversed().map((save) => [variantOf(save.setup), save]));
  const isKept = (save: Save): boolean =>
    games.has(save) || [currentId, leftId].includes(save.id) || latest.get(variantOf(save.setup)) === save;
  for (const { id } of saves.filter((save) => !isKept(save)).slice(MAX_OTHERS)) vault.remove(SAVES, id);
}
