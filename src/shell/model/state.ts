import type { Cell, TextScreen } from '../../pc/screen.ts';
import type { Options } from '../../session/storage/options.ts';
import type { Sitting } from '../../session/storage/saves.ts';
import type { Vault } from '../../session/storage/vault.ts';
import type { Layout, Look } from '../../table/layout.ts';
import type { Move, Place, TableClick } from '../../table/stacks.ts';
import type { Phrase } from '../../words/phrase.ts';
import type { Recogniser } from './gestures.ts';
import type { Host, Locale, View } from './host.ts';
import type { OpenPanel } from './panel.ts';

/** Something that moves on the screen. The game is ahead of it, so it can end at any frame. */
export interface Animation {
  readonly frameMilliseconds: number;
  /** Whether the click that ends it should do nothing else. */
  readonly takesClick: boolean;
  draw(screen: TextScreen, layout: Layout): void;
  /** Goes to the next frame, or returns false if there is none. */
  advance(): boolean;
}

/** The source is in the hand. It was taken at one cell, and the pointer is now at another. */
export interface Drag {
  readonly from: Cell;
  readonly at: Cell;
  /** Where it would be dropped. */
  readonly over: Place | null;
}

/** Show me, while it runs. */
export interface Demonstration {
  /** What to do when the next move is due. */
  step(): void;
  /** It has taken the game out of the statistics. */
  hasUncounted: boolean;
}

export interface Advice {
  readonly move: Move;
  /** What its line leads to. A `guess` has not looked at the hidden cards. */
  readonly kind: 'win' | 'best' | 'promising' | 'guess';
  /** How many cards are home at the end of a best line. */
  readonly home?: number;
  /** The search that found the best line has also proved that none wins. */
  readonly isLost?: boolean;
}

/** Lives as long as the page. */
interface AppState {
  options: Options;
  locale: Locale;
  /** What a link or a caller asked for. It stands above the options, and is not saved. */
  askedLook: Partial<Look>;
  askedLanguage?: Options['language'];
  view: View;
  pointer: Cell | null;
  /** The item of the menu bar that Tab has reached. */
  barFocus: number | null;
  isAltHeld: boolean;
  readonly gestures: Recogniser;
  savedAt: number;
  /** When the next frame or demonstrated move is due. */
  due: number;
  /** When the clock was last read, or null while the page is hidden. */
  clockRead: number | null;
}

/** Lives until another game, or other rules, come to the table. All that is optional starts out undefined. */
export interface DealState {
  readonly sitting: Sitting;
  /** The solver's move for each position on the lines that it has found. */
  readonly advice: Map<string, Advice>;
  panel?: OpenPanel;
  /** The game that this one replaced. Undo brings it back until the first move. */
  previous?: Sitting;
  /** What the other Vegas games have won or lost. */
  carried?: number;
  /** Where the arrow keys are. */
  cursor?: Place;
  /** The key of the position that the last best line ends in. */
  bestEnd?: string;
  /** The game is known to be lost from this many moves on. */
  lostFrom?: number;
  demonstration?: Demonstration;
  /** A card has moved in this tab. One that only watches writes nothing, or it could undo another's move. */
  hasPlayedHere?: boolean;
  laidOutFor?: { readonly look: Look; readonly layout: Layout };
}

/** Lives until a card moves. */
export interface PositionState {
  animations: Animation[];
  /** What the status line says in place of its keys. */
  note?: Phrase;
  /** The player has just won, and the page has yet to show the dialog. */
  isWinNew?: boolean;
  /** This attempt had its result before this win. */
  isWonAgain?: boolean;
  hint?: Move;
  /** What the solver is at work for, if it is. */
  awaited?: 'deal' | 'advice';
  /** Where Restart came from, and so where Undo goes. */
  restartedFrom?: number;
  /** A refused move that supermoves would allow. */
  supermove?: { readonly source: Place; readonly receiver: Place };
  /** Whether the source was chosen as a pile, by a finger or a key. */
  isPileChosen?: boolean;
  drag?: Drag;
  lastClick?: TableClick;
  /** A card that the Listing view points at. It may be buried, so it is only drawn, never chosen. */
  spotlight?: Place;
}

export interface Shell {
  readonly host: Host;
  readonly vault: Vault | null;
  readonly app: AppState;
  game: DealState;
  position: PositionState;
}

export function freshDealState(sitting: Sitting, previous?: Sitting, cursor?: Place): DealState {
  return { sitting, advice: new Map(), previous, cursor };
}

export function freshPosition(): PositionState {
  return { animations: [] };
}
