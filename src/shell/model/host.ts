import type { CodePage } from '../../pc/code-pages/code-page.ts';

import type { Tune } from '../../pc/speaker.ts';
import type { Store } from '../../session/storage/vault.ts';
import type { SearchOptions, Solution, Unseen } from '../../solver/verdict.ts';
import type { Setup } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import type { Language, LanguageTag, Phrase } from '../../words/phrase.ts';

export interface Question extends SearchOptions {
  readonly setup: Setup;
  readonly table: Table;
  /** The answer must not depend on these cards. */
  readonly unseen?: Unseen;
}

/** A language, and the code page that has its letters. */
export interface Locale {
  readonly language: Language;
  readonly codePage: CodePage;
}

/** What fills the page: the game, the game beside its listing, or a BASIC program alone. */
export type View = 'game' | 'listing' | 'dos';

/** `gif` is the whole game so far. */
export type ScreenFormat = 'png' | 'text' | 'gif';

/** All that the shell needs from the world. A browser gives the real thing; a test gives less. */
export interface Host {
  /** Null where nothing is kept. */
  readonly store: Store | null;
  /** The language to speak unless the player has chosen one. */
  language(): LanguageTag;
  /** It may answer later, or never if the part cannot be fetched. The host then says so. */
  withLocale(tag: LanguageTag, use: (locale: Locale) => void): void;
  /** A language or a view is being fetched. */
  isLoading(): boolean;
  animates(): boolean;
  /** A finger is the main pointer. Menus and dialogs are then the host's to show. */
  isTouch(): boolean;
  isUpright(): boolean;
  /** How long a player needs to notice a dialog that came unasked. */
  readonly reactionMilliseconds: number;
  /** The local date, as "2026-12-25". */
  today(): string;
  /** Milliseconds since 1970. */
  now(): number;
  uniqueId(): string;
  /** The number of the next new deal. */
  askDeal(): number;
  sound(tune: Tune): void;
  announce(phrase: Phrase): void;
  /** Drops what has been announced and not yet spoken. */
  hush(): void;
  /** Answers with null if the solver cannot be loaded. */
  solve(question: Question, answer: (solution: Solution | null) => void): void;
  /** After this, no answer comes. */
  stopSolving(): void;
  copy(text: string): void;
  copyLink(fragment: string): void;
  paste(): void;
  openFile(): void;
  saveText(name: string, text: string): void;
  /** Saves what the player sees. */
  saveScreen(name: string, format: ScreenFormat): void;
  /** Saves the whole product as one HTML file. */
  saveOneFile(): void;
  toggleFullScreen(): void;
  /** The view changes once its part has come. */
  showView(view: View): void;
  /** Goes back to the view that the DOS view was opened from, if that is open. */
  leaveDos(): void;
  /** Opens a link that names a view, as if it stood in the address. */
  followLink(fragment: string): void;
  /** Takes over a text that is a BASIC program, or returns false. */
  openProgram(text: string): boolean;
}
