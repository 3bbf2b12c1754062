// Which saves are unfinished games, and which may go.
import { variantOf } from '../play/games.ts';
import { isSameSetup } from '../play/setup.ts';
import { listSaves, SAVES, type Save } from './saves.ts';
import type { Vault } from './vault.ts';

const MAX_UNFINISHED = 100;
/** Untouched, won and repeated games are kept for a while too, because another tab may be showing one. */
const MAX_OTHERS = 10;

interface Shelved {
  readonly save: Save;
  /** How many moves the player made that no other save has. */
  readonly played: number;
}

/** Comforts may have moved before the player did. */
export function hasOwnMoves({ history }: Save): boolean {
  return /(^| )[^+ ]/.test(history);
}

function sharedLength(one: readonly string[], other: readonly string[]): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** A game whose moves are only the start of another's is a duplicate. */
function shelved(saves: readonly Save[], currentId: string): Shelved[] {
  const rank = ({ id, attempt }: Save): number => (id === currentId ? 2 : Number(attempt !== null));
  const lines = saves
    .filter((save) => !save.isWon && hasOwnMoves(save))
    .map((save) => ({
      save,
      deal: JSON.stringify(save.setup),
      moves: save.history.replaceAll('+', '').split(' '),
    }))
    .sort((one, other) => other.moves.length - one.moves.length || rank(other.save) - rank(one.save));
  return lines.flatMap(({ save, deal, moves }, index) => {
    const longer = lines.slice(0, index).filter((line) => line.deal === deal);
    const shared = Math.max(0, ...longer.map((line) => sharedLength(moves, line.moves)));
    const played = moves.length - Math.max(shared, save.given);
    return shared === moves.length || save.id === currentId ? [] : { save, played };
  });
}

/** The latest first. */
export function unfinishedGames(vault: Vault, currentId: string): Save[] {
  return shelved(listSaves(vault), currentId)
    .map(({ save }) => save)
    .sort((one, other) => other.touched - one.touched);
}

/**
 * Keeps the latest game of each variant, and never drops the game that was just left.
 * At most one unfinished game goes, and only if the caller can tell the player. That one is returned.
 */
export function pruneSaves(
  vault: Vault,
  currentId: string,
  leftId: string | undefined,
  canTell: boolean,
): Save | undefined {
  const saves = listSaves(vault);
  const isKept = (save: Save): boolean =>
    [currentId, leftId].includes(save.id) ||
    save === saves.find(({ setup }) => variantOf(setup) === variantOf(save.setup));
  const unfinished = shelved(saves, currentId);
  const dropped = unfinished
    .filter(({ save }) => !isKept(save))
    .sort((one, other) => one.played - other.played || one.save.touched - other.save.touched)
    .slice(0, canTell && unfinished.length > MAX_UNFINISHED ? 1 : 0)
    .map(({ save }) => save);
  const others = saves.filter((save) => !isKept(save) && !unfinished.some((game) => game.save === save));
  // Or a copy would take the place of the game that went.
  const copies = others.filter(({ setup, history }) =>
    dropped.some((save) => save.history === history && isSameSetup(save.setup, setup)),
  );
  for (const { id } of [...dropped, ...copies, ...others.slice(MAX_OTHERS)]) vault.remove(SAVES, id);
  return dropped.at(-1);
}
