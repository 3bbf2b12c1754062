// What the DOS view keeps of our listing.
import { LINE_COUNTS, type Lines } from '../../table/layout.ts';
import { countIn, flagIn, listIn, numberIn, objectIn, oneOf, orNull, type Stored } from './fields.ts';
import type { EntryKind, Vault } from './vault.ts';

export const DOS: EntryKind = { prefix: 'solit/dos', migrations: [] };

/** Where a game of our listing stands. */
export interface Standing {
  readonly deal: number;
  readonly moves: number;
  readonly cards: readonly (readonly number[])[];
  /** The marked stack, or 0, and the card in it. */
  readonly source: number;
  readonly sourceCard: number;
}

export interface DosMemory {
  readonly lines: Lines;
  readonly isFast: boolean;
  /** Each number of lines is a run of its own. */
  readonly games: Readonly<Record<Lines, Standing | null>>;
}

function parseStanding(value: unknown): Standing {
  const data = objectIn(value);
  const cards = listIn(data.cards).map((stack) => listIn(stack).map(numberIn));
  if (cards.length !== 13 || new Set(cards.flat().map(Math.abs)).size !== 52) {
    throw new TypeError('Expected a whole pack in 13 stacks.');
  }
  const { deal, moves, source, sourceCard } = data;
  return {
    cards,
    deal: countIn(deal),
    moves: countIn(moves),
    source: countIn(source),
    sourceCard: countIn(sourceCard),
  };
}

export function parseDos(data: Stored): DosMemory {
  const games = objectIn(data.games);
  return {
    lines: oneOf(LINE_COUNTS, data.lines),
    isFast: flagIn(data.isFast),
    games: { 25: orNull(parseStanding, games[25]), 43: orNull(parseStanding, games[43]) },
  };
}

/** A tab that has no game leaves another's in place. It removes only the one that it had `before`. */
export function saveDos(vault: Vault, memory: DosMemory, before?: DosMemory): void {
  const stored = vault.read(DOS, '', parseDos);
  const gameOn = (lines: Lines): Standing | null => {
    const other = stored?.games[lines] ?? null;
    return memory.games[lines] ?? (other?.deal === before?.games[lines]?.deal ? null : other);
  };
  vault.write(DOS, '', { ...memory, games: { 25: gameOn(25), 43: gameOn(43) } });
}

/** The games of this browser stay, and those of a backup take the free places. */
export function importDos(vault: Vault, imported: DosMemory): void {
  const own = vault.read(DOS, '', parseDos);
  saveDos(vault, imported);
  if (own) saveDos(vault, own);
}
