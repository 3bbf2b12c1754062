import type { Game, GameName, Setup } from './game.ts';
import type { Layout, Look } from './layout.ts';

/** An option that only one game has. Links, records, saves, the command line and the library all use it. */
export interface GameOption {
  readonly name: Exclude<keyof Setup, 'game' | 'deal' | 'board'>;
  /** Throws an InputError for text that is no value. */
  read(text: string): Partial<Setup>;
  /** Null for the default. */
  write(setup: Setup): string | null;
}

/** One kind of solitaire: its options, its notation, its rules and its layouts. */
export interface GameKind {
  readonly name: GameName;
  readonly options: readonly GameOption[];
  /** Whether the book's 43 lines are among its layouts. */
  readonly has43Lines: boolean;
  /** Whether these rules take FreeCell Pro's deal numbers, beyond the usual million. */
  hasLongDeals(setup: Setup): boolean;
  /** What one written move looks like. */
  readonly moveShape: RegExp;
  rules(setup: Setup): Game;
  layout(game: Game, look: Look): Layout;
}
