import type { Phrase } from '../words/phrase.ts';
import type { Game, GameName, Setup } from './game.ts';
import type { Layout, Look } from './layout.ts';
import type { PostReader } from './posted.ts';

/** An option that only one game has. Links, records, saves, the command line and the library all use it. */
export interface GameOption {
  readonly name: Exclude<keyof Setup, 'game' | 'deal' | 'board'>;
  /** Throws an InputError for text that is no value. */
  read(text: string): Partial<Setup>;
  /** Null for the default. */
  write(setup: Setup): string | null;
}

/** It has a line in the Game menu, a saved game, statistics and deals of the day of its own. */
export interface Variant extends Pick<Setup, 'game' | 'deck'> {
  /** The key of its words too. */
  readonly name: 'klondike' | 'freecellFrench' | 'freecellSpanish';
}

/** All that is particular to one kind of solitaire. Every member is required, so a new kind does not compile until it is whole. */
export interface GameKind {
  readonly name: GameName;
  readonly variants: readonly Variant[];
  readonly options: readonly GameOption[];
  /** The commands that change its rules, by the menu that holds them. */
  readonly commands: Readonly<Record<'gameMenu' | 'optionsMenu', readonly ('drawAndScore' | 'supermoves')[]>>;
  /** A deal that can be won under each of these can be won under all its other rules. */
  readonly strictestRules: readonly Partial<Setup>[];
  /** Whether the book's 43 lines are among its layouts. */
  readonly has43Lines: boolean;
  readonly posts: PostReader;
  /** Whether these rules take FreeCell Pro's deal numbers, beyond the usual million. */
  hasLongDeals(setup: Setup): boolean;
  /** What a newcomer should be told of the first table. */
  noteOnTable(look: Look): Phrase | null;
  rules(setup: Setup): Game;
  layout(game: Game, look: Look): Layout;
}
