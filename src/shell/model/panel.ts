import type { Save } from '../../session/storage/saves.ts';
import type { Totals } from '../../session/storage/totals.ts';
import type { Move } from '../../table/stacks.ts';
import type { Phrase, WordKey } from '../../words/phrase.ts';

export interface DealQuestion {
  readonly kind: 'dealByNumber';
  typed: string;
  isRefused: boolean;
}

export interface GameList {
  readonly kind: 'unfinished';
  readonly saves: readonly Save[];
  page: number;
  /** The ids of those to delete. Null while a game is chosen to be played. */
  readonly marked: Set<string> | null;
}

export const HELP_PAGES = ['howToPlay', 'rules', 'keys', 'about'] as const;
export type HelpPage = (typeof HELP_PAGES)[number];

/** Which menu or dialog to show. An action only names it; `panels/` says what it holds. */
export type PanelName =
  | DealQuestion
  | { readonly kind: 'menu'; readonly slot: number }
  | { readonly kind: 'message'; readonly title: WordKey; readonly text: readonly Phrase[] }
  | { readonly kind: 'howMany'; readonly parts: readonly Move[] }
  | { readonly kind: 'whichBoard'; readonly readings: readonly string[] }
  | { readonly kind: 'lost'; readonly reason: Phrase; readonly wasNeverWinnable?: boolean }
  | { readonly kind: 'titleScreen'; readonly hasClose: boolean }
  | { readonly kind: 'help'; readonly page: HelpPage }
  | GameList
  | { readonly kind: 'askDelete'; readonly list: GameList; readonly ids: ReadonlySet<string> }
  | { readonly kind: 'statistics'; readonly totals: readonly Totals[] }
  | {
      readonly kind: 'allMenus' | 'comforts' | 'klondikeRules' | 'won' | 'cardLook' | 'askReset';
    };

export interface OpenPanel {
  readonly name: PanelName;
  /** Counts the items of all groups. */
  focus: number;
  page: number;
  /** Input before this time was meant for the table. */
  readonly deafUntil?: number;
}
