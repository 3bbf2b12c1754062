import type { VideoMemory } from '../pc/screen.ts';
import type { Tune } from '../pc/speaker.ts';
import type { Store } from '../session/vault.ts';
import type { SearchOptions, Solution } from '../solver/verdict.ts';
import type { Setup } from '../table/game.ts';
import type { Table } from '../table/stacks.ts';
import type { Language, Phrase } from '../words/phrase.ts';

export interface Question extends SearchOptions {
  readonly setup: Setup;
  readonly table: Table;
}

/** All that the shell needs from the world. A browser gives the real thing; a test gives less. */
export interface Host {
  /** Null where nothing is kept. */
  readonly store: Store | null;
  language(): Language;
  animates(): boolean;
  /** Milliseconds since 1970. */
  now(): number;
  uniqueId(): string;
  /** The number of the next new deal. */
  askDeal(): number;
  sound(tune: Tune): void;
  announce(phrase: Phrase): void;
  /** Answers with null if the solver cannot be loaded. */
  solve(question: Question, answer: (solution: Solution | null) => void): void;
  /** After this, no answer comes. */
  stopSolving(): void;
  copy(text: string): void;
  copyLink(fragment: string): void;
  paste(): void;
  openFile(): void;
  saveText(name: string, text: string): void;
  savePicture(name: string, screen: VideoMemory): void;
  toggleFullScreen(): void;
  toggleListing(): void;
}
