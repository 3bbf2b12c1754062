import type { Phrase } from '../words/phrase.ts';
import type { Deck, DeckName } from './decks.ts';
import type { Move, Place, Table } from './stacks.ts';

export const GAME_NAMES = ['klondike', 'freecell'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const LAST_DEAL = 1_000_000;

export const DRAWS = [1, 3] as const;
export const SCORINGS = ['none', 'standard', 'vegas'] as const;

/** All that decides a game before its first move. */
export interface Setup {
  readonly game: GameName;
  readonly deal: number;
  readonly deck: DeckName;
  readonly supermoves: boolean;
  readonly draw: (typeof DRAWS)[number];
  readonly scoring: (typeof SCORINGS)[number];
  readonly timed: boolean;
  /** A position as `Game.writeBoard` gives it, which stands in place of the deal. */
  readonly board: string | null;
}

export type Role = 'column' | 'foundation' | 'cell' | 'stock' | 'waste';
export type Status = 'playing' | 'won' | 'lost';

export interface Refusal {
  readonly kind: 'refusal';
  readonly reason: Phrase;
  /** The number of the rule in the book. */
  readonly rule?: number;
  /** An option that would allow the move. */
  readonly remedy?: 'supermoves';
}
export type Ruling = { readonly kind: 'move'; readonly move: Move } | Refusal;
export type Outcome =
  | Ruling
  | { readonly kind: 'pick'; readonly source: Place }
  | { readonly kind: 'cancel' }
  | { readonly kind: 'nothing' };

/** The rules of one game. It keeps no state: position, source and history belong to the caller. */
export interface Game {
  readonly setup: Setup;
  readonly deck: Deck;
  /** The numbers of the stacks that have each role. */
  readonly stacksOf: Readonly<Record<Role, readonly number[]>>;
  /** The stack that each key of the keyboard stands for. */
  readonly keys: Readonly<Record<string, number>>;
  deal(): Table;
  /** What a click on a place asks for. It changes nothing. */
  click(table: Table, source: Place | null, place: Place): Outcome;
  isWon(table: Table): boolean;
  /** How many of a stack's top cards could move together, given a receiver and room. */
  movable(table: Table, stack: number): number;
  legalMoves(table: Table): Iterable<Move>;
  /** Makes a move that is known to be legal. */
  apply(table: Table, move: Move): void;
  takeBack(table: Table, move: Move): void;
  /** Reads one move of the game's notation, in lower case, and rules on it. */
  readMove(table: Table, text: string): Ruling;
  /** Writes a move that is yet to be made on `table`. */
  writeMove(table: Table, move: Move): string;
  /** The score after these moves, which led to `table`. Absent where none is kept. */
  score?(table: Table, moves: readonly Move[], seconds: number): number;
  /** Whether the waste may go back once more. Absent where there is no limit. */
  hasPassLeft?(table: Table): boolean;
  /** The position as text, which `Setup.board` takes. */
  writeBoard(table: Table): string;
}

export function allow(from: number, to: number, count: number): Ruling {
  return { kind: 'move', move: { from, to, count } };
}

export function refuse(reason: Phrase, rule?: number): Refusal {
  return { kind: 'refusal', reason, rule };
}

export const ROLES: readonly Role[] = ['stock', 'waste', 'cell', 'foundation', 'column'];

export function roleOf(game: Game, stack: number): Role {
  return ROLES.find((role) => game.stacksOf[role].includes(stack)) ?? 'column';
}

/** The stock, if the move draws from it or refills it. One click on it makes such a move. */
export function stockOf(game: Game, { from, to }: Move): number | undefined {
  return game.stacksOf.stock.find((stock) => stock === from || stock === to);
}

/** A game is lost when no legal move remains. Passing a card between cells does not count. */
export function statusOf(game: Game, table: Table): Status {
  if (game.isWon(table)) return 'won';
  const cells = game.stacksOf.cell;
  for (const { from, to } of game.legalMoves(table)) {
    if (!cells.includes(from) || !cells.includes(to)) return 'playing';
  }
  return 'lost';
}
