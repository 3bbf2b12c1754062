import type { Move } from '../../table/stacks.ts';
import type { Dialog } from '../../tui/widgets.ts';
import type { Phrase, WordKey } from '../../words/phrase.ts';

export interface DealQuestion {
  readonly kind: 'dealByNumber';
  typed: string;
  isRefused: boolean;
}

/** Which menu or dialog to show. An action only names it; `panels/` says what it holds. */
export type PanelName =
  | DealQuestion
  | { readonly kind: 'menu'; readonly slot: number }
  | { readonly kind: 'message'; readonly title: WordKey; readonly text: readonly Phrase[] }
  | { readonly kind: 'howMany'; readonly parts: readonly Move[] }
  | { readonly kind: 'whichBoard'; readonly readings: readonly string[] }
  | { readonly kind: 'lost'; readonly reason: Phrase }
  /** A dialog of the extras brings its own builder. */
  | { readonly kind: 'extra'; build(): Dialog }
  | {
      readonly kind: 'allMenus' | 'comforts' | 'klondikeRules' | 'won' | 'titleScreen' | 'cardLook';
    };

export interface OpenPanel {
  readonly name: PanelName;
  /** Counts the items of all groups. */
  focus: number;
  page: number;
  /** Input before this time was meant for the table. */
  readonly deafUntil?: number;
}
